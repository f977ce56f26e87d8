// Bosses. One leaps to its place, warns and strikes, for each of its attacks, and then lies open.
// It hurts only while it strikes. It rests across the arena from the hero, so that no one place
// wins.
#include "runner.h"

#define BOSS_WAKE RP_FIXED(250)
#define EDGE RP_FIXED(280)
#define RESTING_PLACE RP_FIXED(150)
#define HOVER RP_FIXED(160)
#define LEAP RP_FIXED(70)
#define SPOUT RP_FIXED(44)
#define CHARGE_SPEED RP_FIXED(5)
#define WAVE_SPEED RP_FIXED(4)
#define RAIN_SPEED RP_FIXED(4)
#define SLAM_GRAVITY RP_RATIO(3, 4)
#define RECOIL RP_FIXED(3)

enum { LEAP_TICKS = 48, REEL_TICKS = 40, DYING_TICKS = 100, SETTLE_TICKS = 70 };
enum { SHOTS = 3, LOB_TICKS = 45, VOLLEY_TICKS = 80, RAIN_TICKS = 26 };
enum { CALM_LOOK, WARNING_LOOK, STRIKING_LOOK, OPEN_LOOK };

// A boss's actor and rows, for one tick.
typedef struct fight {
    rp_world *world;
    rp_actor actor;
    runner_boss *boss;
    rp_vec2 *at;
    rp_vec2 hero;
} fight;

static fight fight_of(rp_world *world, rp_actor actor) {
    return (fight){world, actor, RP_GET(world, runner_boss, actor),
                   &RP_GET(world, rp_transform, actor)->position.xy,
                   rp_position(world, RP_FIRST(world, runner_hero))};
}

int32_t runner_boss_health(const rp_world *world, const runner_boss *boss) {
    return boss->health + runner_by_skill(world, -2, 0, 2);
}

runner_attack runner_boss_attack(const rp_world *world, const runner_boss *boss) {
    const int32_t *attacks =
        2 * boss->hits >= runner_boss_health(world, boss) ? boss->angry_attacks : boss->attacks;
    return boss->turn < RUNNER_MOST_ATTACKS ? (runner_attack)attacks[boss->turn]
                                            : runner_attack_rest;
}

static void enter(const fight *self, runner_phase phase, int look) {
    self->boss->phase = (int32_t)phase;
    self->boss->clock = 0;
    rp_show_sprite(self->world, self->actor, self->boss->looks[look]);
}

// Toward the middle, from where its attack began.
static int heading_of(const runner_boss *boss) {
    return boss->to.x < boss->home.x ? 1 : -1;
}

static void start_leap(const fight *self) {
    runner_boss *boss = self->boss;
    runner_attack attack = runner_boss_attack(self->world, boss);
    int far_side = self->hero.x < boss->home.x ? 1 : -1;
    rp_fixed across = far_side * (attack == runner_attack_rest ? RESTING_PLACE : EDGE);
    bool flies = attack == runner_attack_slam || attack == runner_attack_rain;
    if (attack == runner_attack_slam) {
        across = rp_clamp(self->hero.x - boss->home.x, -EDGE, EDGE);
    }
    boss->from = *self->at;
    boss->to = (rp_vec2){boss->home.x + across, boss->home.y - (flies ? HOVER : 0)};
    enter(self, runner_phase_leaping, CALM_LOOK);
}

static void leap(const fight *self) {
    const runner_boss *boss = self->boss;
    int32_t tick = rp_min(boss->clock, LEAP_TICKS);
    rp_vec2 way = rp_vec2_sub(boss->to, boss->from);
    rp_fixed arc = rp_mul_div(LEAP, 4 * tick * (LEAP_TICKS - tick), LEAP_TICKS * LEAP_TICKS);
    *self->at = (rp_vec2){boss->from.x + rp_mul_div(way.x, tick, LEAP_TICKS),
                          boss->from.y + rp_mul_div(way.y, tick, LEAP_TICKS) - arc};
    rp_set_sprite_flag(self->world, self->actor, RP_SPRITE_MIRRORED, heading_of(boss) < 0);
    if (tick < LEAP_TICKS) {
        return;
    }
    bool rests = runner_boss_attack(self->world, boss) == runner_attack_rest;
    enter(self, rests ? runner_phase_open : runner_phase_warning, rests ? OPEN_LOOK : WARNING_LOOK);
    rp_sound(self->world, rests ? "whistle" : "siren", *self->at);
}

static void send_wave(const fight *self, int heading) {
    rp_vec2 from = {self->at->x + heading * SPOUT / 2, self->boss->home.y - RP_FIXED(2)};
    runner_throw(self->world, self->boss->wave, from, (rp_vec2){heading * WAVE_SPEED, 0});
}

// Each attack says whether it is over.

static bool cross(const fight *self, rp_fixed speed) {
    int heading = heading_of(self->boss);
    self->at->x += heading * speed;
    return (self->at->x - self->boss->home.x) * heading >= EDGE;
}

static bool rain(const fight *self) {
    if (self->boss->clock % RAIN_TICKS == RAIN_TICKS / 2) {
        runner_throw(self->world, self->boss->drop, *self->at, (rp_vec2){0, 0});
        rp_sound(self->world, "lob", *self->at);
    }
    return cross(self, RAIN_SPEED);
}

static bool lob(const fight *self) {
    int32_t clock = self->boss->clock;
    if (clock % LOB_TICKS == 1 && clock < SHOTS * LOB_TICKS) {
        rp_vec2 from = {self->at->x, self->at->y - SPOUT};
        runner_lobbed *drop = runner_throw(self->world, self->boss->drop, from, (rp_vec2){0, 0});
        if (drop != NULL) {
            runner_aim(drop, self->hero.x - from.x);
        }
        rp_sound(self->world, "lob", from);
    }
    return clock >= SHOTS * LOB_TICKS;
}

static bool volley(const fight *self) {
    int32_t clock = self->boss->clock;
    if (clock % VOLLEY_TICKS == 1 && clock < SHOTS * VOLLEY_TICKS) {
        send_wave(self, heading_of(self->boss));
        rp_sound(self->world, "flame", *self->at);
    }
    return clock >= SHOTS * VOLLEY_TICKS;
}

static bool slam(const fight *self) {
    rp_fixed floor = self->boss->home.y;
    int32_t clock = rp_min(self->boss->clock, SETTLE_TICKS);
    if (self->at->y < floor) {
        self->at->y = rp_min(self->at->y + SLAM_GRAVITY * clock, floor);
        if (self->at->y == floor) {
            send_wave(self, -1);
            send_wave(self, 1);
            rp_sound(self->world, "smash", *self->at);
            rp_effect(self->world, "quake", *self->at, RUNNER_UPWARD);
        }
    }
    return clock == SETTLE_TICKS;
}

static bool strike(const fight *self) {
    switch (runner_boss_attack(self->world, self->boss)) {
    case runner_attack_charge:
        return cross(self, CHARGE_SPEED);
    case runner_attack_lob:
        return lob(self);
    case runner_attack_slam:
        return slam(self);
    case runner_attack_volley:
        return volley(self);
    case runner_attack_rain:
        return rain(self);
    default:
        return true;
    }
}

static void set_arena(const fight *self, rp_vec2 arena) {
    rp_name tune = RP_CORE(self->world)->music;
    RP_CORE(self->world)->music = self->boss->tune;
    self->boss->tune = tune;
    RP_STATE(self->world, runner_state)->fight_at = arena;
}

static void die(const fight *self) {
    int32_t clock = self->boss->clock;
    rp_vec2 at = {self->at->x + RP_FIXED(clock * 7 % 60 - 30),
                  self->at->y - RP_FIXED(clock * 11 % 50)};
    if (clock % 10 == 0) {
        rp_sound(self->world, "pop", at);
        rp_effect(self->world, "pop", at, RUNNER_UPWARD);
    }
    if (clock >= DYING_TICKS) {
        enter(self, runner_phase_beaten, OPEN_LOOK);
        set_arena(self, (rp_vec2){0, 0});
        rp_set_sprite_flag(self->world, self->actor, RP_SPRITE_HIDDEN, true);
        rp_effect(self->world, "quake", *self->at, RUNNER_UPWARD);
        RP_CORE(self->world)->score += RP_TUNING(self->world, runner_tuning)->boss_points;
    }
}

static void begin_again(const fight *self, int32_t after_ticks) {
    if (self->boss->clock >= after_ticks) {
        self->boss->turn = 0;
        start_leap(self);
    }
}

static void wake(const fight *self) {
    if (rp_abs(self->hero.x - self->boss->home.x) < BOSS_WAKE &&
        RP_STATE(self->world, runner_state)->fight_at.x == 0) {
        set_arena(self, self->boss->home);
        begin_again(self, 0);
    }
}

static void update_boss(rp_world *world, rp_actor actor) {
    fight self = fight_of(world, actor);
    runner_boss *boss = self.boss;
    if (boss->phase == runner_phase_beaten || !rp_in_scene(world, "run")) {
        return;
    }
    boss->clock += boss->phase != runner_phase_asleep;
    switch (boss->phase) {
    case runner_phase_asleep:
        wake(&self);
        break;
    case runner_phase_leaping:
        leap(&self);
        break;
    case runner_phase_warning:
        if (boss->clock >= runner_by_skill(world, 60, 45, 30)) {
            enter(&self, runner_phase_striking, STRIKING_LOOK);
        }
        break;
    case runner_phase_striking:
        if (strike(&self)) {
            boss->turn = rp_min(boss->turn + 1, RUNNER_MOST_ATTACKS);
            start_leap(&self);
        }
        break;
    case runner_phase_open:
        begin_again(&self, runner_by_skill(world, 240, 180, 130));
        break;
    default:
        if (boss->hits >= runner_boss_health(world, boss)) {
            die(&self);
        } else {
            begin_again(&self, REEL_TICKS);
        }
    }
}

void runner_touch_boss(const runner_body *body, rp_actor actor, rp_vec2 at) {
    runner_boss *boss = RP_FIND(body->world, runner_boss, actor);
    if (boss == NULL || boss->phase == runner_phase_striking) {
        runner_hurt(body, at);
    } else if (boss->phase == runner_phase_open && runner_is_ball(body->hero)) {
        fight self = fight_of(body->world, actor);
        rp_fixed recoil = rp_min(RECOIL, body->tuning->speed_cap);
        boss->hits = rp_min(boss->hits + 1, runner_boss_health(body->world, boss));
        enter(&self, runner_phase_reeling, WARNING_LOOK);
        runner_take_off(body);
        body->hero->jumping = false;
        body->hero->velocity = (rp_vec2){body->at->x < at.x ? -recoil : recoil, -recoil};
        rp_sound(body->world, "clang", at);
        rp_effect(body->world, "pop", at, RUNNER_UPWARD);
    }
}

// A boss that has taken its last hit stays beaten, and on easy any keeps its wounds.
void runner_reset_bosses(rp_world *world) {
    RP_EACH (actor, world, runner_boss) {
        fight self = fight_of(world, actor);
        runner_boss *boss = self.boss;
        if (boss->phase == runner_phase_asleep || boss->phase == runner_phase_beaten) {
            continue;
        }
        if (boss->hits >= runner_boss_health(world, boss)) {
            boss->clock = DYING_TICKS;
            die(&self);
            continue;
        }
        set_arena(&self, (rp_vec2){0, 0});
        boss->hits = runner_by_skill(world, boss->hits, 0, 0);
        *self.at = boss->home;
        enter(&self, runner_phase_asleep, CALM_LOOK);
    }
}

static void start_boss(rp_world *world, rp_actor actor) {
    RP_GET(world, runner_boss, actor)->home = rp_position(world, actor);
}

const rp_component runner_boss_component = {
    .name = "boss",
    RP_DESCRIBES(runner_boss, RUNNER_BOSS_FIELDS),
    .required = RP_LIST("sprite", "zone"),
    .start = start_boss,
    .update = update_boss,
};
