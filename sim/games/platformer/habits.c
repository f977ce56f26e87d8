// The foes that do more than walk: a function for each habit.
#include "platformer.h"

enum { FOE_WARNING_TICKS = 36, LOB_TICKS = 70, LONGEST_PHASE = 18000 };
#define HOP RP_FIXED(620)
#define LONGEST_DIVE RP_FIXED(260)
#define DROP_GAIN RP_FIXED(0.4) // pixels a tick, each tick

// A foe in the tick that it is taking. `apart` leads to the hero, if it `senses` one.
typedef struct turn {
    rp_world *world;
    rp_actor actor;
    platformer_foe *foe;
    rp_vec2 *at;
    rp_vec2 apart;
    bool senses;
} turn;

static void enter_phase(rp_world *world, rp_actor actor, platformer_phase phase) {
    platformer_foe *foe = RP_GET(world, platformer_foe, actor);
    foe->phase = (int32_t)phase;
    foe->clock = 0;
    if (foe->looks[phase] != 0) {
        rp_show_sprite(world, actor, foe->looks[phase]);
    }
}

static bool has_lasted(const turn *self, platformer_phase phase, int32_t ticks) {
    return self->foe->phase == (int32_t)phase && self->foe->clock >= RP_FIXED(ticks);
}

static bool is_in_reach(const turn *self) {
    return self->senses && rp_abs(self->apart.x) <= self->foe->reach.x &&
           rp_abs(self->apart.y) <= self->foe->reach.y;
}

// Goes from rest to a warning once it is `ready`, and returns true as that ends and it acts.
static bool warns_then_acts(const turn *self, bool ready) {
    if (self->foe->phase == platformer_phase_rest && ready) {
        self->foe->aim = self->apart;
        rp_set_sprite_flag(self->world, self->actor, RP_SPRITE_MIRRORED, self->apart.x > 0);
        enter_phase(self->world, self->actor, platformer_phase_warn);
    }
    bool acts = has_lasted(self, platformer_phase_warn, FOE_WARNING_TICKS);
    if (acts) {
        enter_phase(self->world, self->actor, platformer_phase_act);
    }
    return acts;
}

static int heading_of(const platformer_foe *foe) {
    return foe->aim.x > 0 ? 1 : -1;
}

static void hop(const turn *self, rp_body *body) {
    platformer_foe *foe = self->foe;
    if (warns_then_acts(self, has_lasted(self, platformer_phase_rest, foe->period) &&
                                  is_in_reach(self))) {
        body->velocity = (rp_vec2){heading_of(foe) * foe->speed, -HOP};
        rp_sound(self->world, "croak", *self->at);
    } else if (foe->phase == platformer_phase_act && rp_on_ground(body)) {
        body->velocity.x = 0;
        enter_phase(self->world, self->actor, platformer_phase_rest);
    }
}

static void charge(const turn *self, rp_body *body) {
    platformer_foe *foe = self->foe;
    if (warns_then_acts(self, is_in_reach(self))) {
        rp_sound(self->world, "bleat", *self->at);
    }
    bool stopped = (body->met & (RP_LEFT_SIDE | RP_RIGHT_SIDE)) != 0 ||
                   platformer_faces_drop(self->world, self->actor, heading_of(foe));
    if (foe->phase == platformer_phase_act && stopped) {
        rp_effect(self->world, "dust", platformer_feet(self->world, self->actor),
                  PLATFORMER_UPWARD);
        enter_phase(self->world, self->actor, platformer_phase_recover);
    } else if (has_lasted(self, platformer_phase_recover, foe->period)) {
        enter_phase(self->world, self->actor, platformer_phase_rest);
    }
    rp_fixed speed = rp_mul(foe->speed, platformer_pace(self->world));
    body->velocity.x = foe->phase == platformer_phase_act ? heading_of(foe) * speed : 0;
}

// It dips to where the hero is heading, rises as far beyond, and flies home along the roof.
static void swoop(const turn *self) {
    platformer_foe *foe = self->foe;
    if (warns_then_acts(self, is_in_reach(self) && self->apart.y > 0)) {
        const rp_body *hero = RP_GET(self->world, rp_body, rp_find(self->world, "player"));
        rp_fixed lead =
            rp_div(rp_per_tick(hero->velocity.x) * (foe->period / 2), platformer_pace(self->world));
        foe->aim.x = rp_clamp(self->apart.x + lead, -LONGEST_DIVE, LONGEST_DIVE);
        rp_set_sprite_flag(self->world, self->actor, RP_SPRITE_MIRRORED, foe->aim.x > 0);
        rp_sound(self->world, "squeak", *self->at);
    }
    rp_fixed share = rp_min(foe->clock / foe->period, RP_ONE);
    if (foe->phase == platformer_phase_act) {
        self->at->x = foe->home.x + rp_mul(2 * foe->aim.x, share);
        self->at->y = foe->home.y + rp_mul(foe->aim.y, platformer_arc(share));
    } else if (foe->phase == platformer_phase_recover) {
        self->at->x = foe->home.x + rp_mul(2 * foe->aim.x, RP_ONE - share);
        rp_set_sprite_flag(self->world, self->actor, RP_SPRITE_MIRRORED, foe->aim.x < 0);
    }
    if (has_lasted(self, platformer_phase_act, foe->period)) {
        enter_phase(self->world, self->actor, platformer_phase_recover);
    } else if (has_lasted(self, platformer_phase_recover, foe->period)) {
        enter_phase(self->world, self->actor, platformer_phase_rest);
    }
}

static void patrol(const turn *self) {
    platformer_foe *foe = self->foe;
    foe->clock = rp_wrap(foe->clock, RP_FIXED(foe->period));
    rp_fixed share = platformer_swing(foe->clock / foe->period);
    rp_vec2 to = rp_vec2_add(foe->home, rp_vec2_scale(foe->reach, share));
    rp_set_sprite_flag(self->world, self->actor, RP_SPRITE_MIRRORED, to.x > self->at->x);
    *self->at = to;
}

void platformer_fire(rp_world *world, rp_name shot, rp_vec2 from, rp_vec2 velocity) {
    rp_actor actor = shot != 0 ? rp_spawn(world, rp_text(world, shot), from) : RP_NO_ACTOR;
    rp_move *move = RP_FIND(world, rp_move, actor);
    if (move != NULL) {
        move->velocity = velocity;
        rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, velocity.x > 0);
    }
}

// The shot comes down, level with the thrower, where the hero was.
static void lob(const turn *self) {
    platformer_foe *foe = self->foe;
    if (warns_then_acts(self, has_lasted(self, platformer_phase_rest, foe->period) &&
                                  is_in_reach(self))) {
        rp_fixed across = foe->aim.x / LOB_TICKS * RP_TICKS_PER_SECOND;
        platformer_fire(self->world, foe->shot, *self->at, (rp_vec2){across, -foe->speed});
        rp_sound(self->world, "throw", *self->at);
    } else if (has_lasted(self, platformer_phase_act, FOE_WARNING_TICKS / 2)) {
        enter_phase(self->world, self->actor, platformer_phase_rest);
    }
}

static void drop(const turn *self) {
    platformer_foe *foe = self->foe;
    const rp_map *map = rp_world_map(self->world);
    warns_then_acts(self, is_in_reach(self) && self->apart.y > 0);
    if (foe->phase != platformer_phase_act) {
        return;
    }
    self->at->y += rp_min(rp_mul(foe->clock, DROP_GAIN), map->tile_size / 2);
    rp_cell tip = rp_cell_at(map, platformer_feet(self->world, self->actor));
    if (rp_tile_at(self->world, tip)->solid || tip.y >= map->rows) {
        rp_sound(self->world, "shatter", *self->at);
        rp_effect(self->world, rp_text(self->world, foe->defeat), *self->at, PLATFORMER_UPWARD);
        foe->away = foe->returns;
        platformer_retire(self->world, self->actor, true);
    }
}

// Hopping and charging need a body, without which the foe only stands there.
static void move_on_foot(const turn *self) {
    rp_body *body = RP_FIND(self->world, rp_body, self->actor);
    if (body == NULL) {
        return;
    }
    body->gravity = RP_TUNING(self->world, platformer_tuning)->gravity;
    if (self->at->y > rp_map_size(rp_world_map(self->world)).y) {
        platformer_retire(self->world, self->actor, true);
    } else if (self->foe->habit == platformer_habit_hop) {
        hop(self, body);
    } else {
        charge(self, body);
    }
}

static void update_foe(rp_world *world, rp_actor actor) {
    platformer_foe *foe = RP_GET(world, platformer_foe, actor);
    if (foe->habit == platformer_habit_none) {
        return;
    }
    turn self = {world, actor, foe, &RP_GET(world, rp_transform, actor)->position.xy};
    self.senses = platformer_senses_hero(world, actor, &self.apart);
    if (!self.senses && foe->phase == platformer_phase_rest &&
        foe->habit != platformer_habit_patrol) {
        return;
    }
    foe->clock = rp_min(foe->clock + platformer_pace(world), RP_FIXED(LONGEST_PHASE));
    switch (foe->habit) {
    case platformer_habit_swoop:
        swoop(&self);
        break;
    case platformer_habit_patrol:
        patrol(&self);
        break;
    case platformer_habit_lob:
        lob(&self);
        break;
    case platformer_habit_drop:
        drop(&self);
        break;
    default:
        move_on_foot(&self);
    }
}

static void start_foe(rp_world *world, rp_actor actor) {
    if (RP_HAS(world, rp_body, actor)) {
        platformer_stand_in_cell(world, actor);
    }
    RP_GET(world, platformer_foe, actor)->home = rp_position(world, actor);
}

void platformer_reset_foe(rp_world *world, rp_actor actor) {
    platformer_foe *foe = RP_GET(world, platformer_foe, actor);
    rp_body *body = RP_FIND(world, rp_body, actor);
    if (body != NULL) {
        *body = (rp_body){.top_fall = body->top_fall, .fences = body->fences};
    }
    RP_GET(world, rp_transform, actor)->position.xy = foe->home;
    foe->away = 0;
    enter_phase(world, actor, platformer_phase_rest);
    platformer_retire(world, actor, false);
}

// None comes back onto the hero.
void platformer_return_foes(rp_world *world) {
    RP_EACH_PRESENT (actor, world, platformer_foe) {
        platformer_foe *foe = RP_GET(world, platformer_foe, actor);
        if (foe->away > 1) {
            foe->away--;
        } else if (foe->away == 1) {
            rp_vec2 apart = rp_vec2_sub(rp_position(world, rp_find(world, "player")), foe->home);
            if (!rp_vec2_shorter_than(apart, 2 * rp_world_map(world)->tile_size)) {
                platformer_reset_foe(world, actor);
                rp_effect(world, "dust", foe->home, PLATFORMER_UPWARD);
            }
        }
    }
}

const rp_component platformer_foe_component = {
    .name = "foe",
    RP_DESCRIBES(platformer_foe, PLATFORMER_FOE),
    .required = RP_LIST("collider"),
    .start = start_foe,
    .update = update_foe,
};
