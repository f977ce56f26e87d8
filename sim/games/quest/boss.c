// A boss wakes when its room is sealed, and makes the moves of its script. Its weakness dazes it,
// and only then does the sword bite, a few times; it then throws the hero off and starts again.
#include "quest.h"

#define PLAIN_TINT 0xFFFFFFFFU
#define ENRAGED_TINT 0xFFC8B8FFU
#define FLINCH_TINT 0xFF5050FFU
#define WAKING_RANGE RP_FIXED(230)
#define SHRUG_RANGE RP_FIXED(90)
#define WALL_DISTANCE RP_FIXED(170)
#define FAN_STEP rp_degrees(RP_FIXED(24))

enum { VOLLEY_TICKS = 36, STONE_TICKS = 24, SHRUG_TICKS = 12 };
enum { SPIRAL_TICKS = 10, SPIRAL_DEGREES = 22, WALL_TICKS = 80, WALL_CELLS = 9, GAP_CELLS = 3 };

static void mark_the_floor(rp_world *world, rp_actor actor) {
    quest_boss *boss = RP_GET(world, quest_boss, actor);
    boss->mark = rp_position(world, quest_player(world));
    rp_lifetime *life = RP_FIND(world, rp_lifetime, rp_spawn(world, "mark", boss->mark));
    if (life != NULL) {
        life->ticks = QUEST_LEAP_TICKS - boss->age;
    }
}

// Somewhere across the room from where it is.
static rp_vec2 far_place(rp_world *world, rp_actor actor) {
    rp_vec2 home = RP_GET(world, quest_foe, actor)->home;
    int side = rp_position(world, actor).x < home.x ? 1 : -1;
    rp_fixed across = rp_roll(world, RP_FIXED(60), RP_FIXED(190));
    rp_fixed down = rp_roll(world, 0, RP_FIXED(130));
    return (rp_vec2){home.x + side * across, home.y + down};
}

static void begin(rp_world *world, rp_actor actor, quest_move move) {
    quest_boss *boss = RP_GET(world, quest_boss, actor);
    boss->move = (int32_t)move;
    boss->age = move >= quest_move_fan ? -quest_paced_ticks(world, boss->warning_ticks) : 0;
    RP_GET(world, rp_body, actor)->velocity = (rp_vec2){0, 0};
    RP_GET(world, quest_hero, quest_player(world))->wind = (rp_vec2){0, 0};
    if (move >= quest_move_fan) {
        rp_sound(world, "windup", rp_position(world, actor));
    }
    if (move == quest_move_leap) {
        mark_the_floor(world, actor);
    } else if (move == quest_move_drift) {
        boss->mark = far_place(world, actor);
    } else if (move == quest_move_roll) {
        boss->mark =
            quest_along(quest_way_to_player(world, actor), quest_paced(world, boss->roll_speed));
    }
}

static void go_on(rp_world *world, rp_actor actor) {
    quest_boss *boss = RP_GET(world, quest_boss, actor);
    const int32_t *script = quest_is_enraged(world, actor) ? boss->rage : boss->script;
    if (boss->step >= QUEST_SCRIPT_MOVES || script[boss->step] == quest_move_sleep) {
        boss->step = 0;
    }
    begin(world, actor, (quest_move)script[boss->step++]);
}

static void put_out_lamps(rp_world *world, rp_actor actor) {
    rp_actor room = RP_GET(world, quest_foe, actor)->room;
    RP_EACH (lamp, world, quest_switch) {
        if (RP_GET(world, quest_boss, actor)->shuns_light &&
            RP_GET(world, quest_switch, lamp)->room == room) {
            quest_set_switch(world, lamp, false);
        }
    }
}

static void rouse(rp_world *world, rp_actor actor) {
    quest_figure *hero = RP_GET(world, quest_figure, quest_player(world));
    rp_vec2 way = quest_way_to_player(world, actor);
    RP_GET(world, quest_boss, actor)->step = 0;
    begin(world, actor, quest_move_rouse);
    quest_cue(world, "roar", rp_position(world, actor));
    put_out_lamps(world, actor);
    if (rp_vec2_shorter_than(way, SHRUG_RANGE)) {
        hero->push = quest_along(way, RP_TUNING(world, quest_tuning)->recoil_speed);
        hero->recoil = SHRUG_TICKS;
    }
}

static void fire(rp_world *world, rp_actor actor, int count, rp_angle first, rp_angle step) {
    const char *shot = rp_text(world, RP_GET(world, quest_boss, actor)->shot);
    for (int i = 0; i < count; i++) {
        quest_launch(world, shot, rp_position(world, actor), first + (rp_angle)i * step);
    }
    rp_sound(world, "spit", rp_position(world, actor));
}

// Every other ring is turned by half a gap.
static void fire_ring(rp_world *world, rp_actor actor) {
    const quest_boss *boss = RP_GET(world, quest_boss, actor);
    int count = boss->shots[quest_is_enraged(world, actor)];
    rp_angle step = rp_degrees(RP_FIXED(360) / rp_max(count, 1));
    fire(world, actor, count, (rp_angle)(boss->age / VOLLEY_TICKS % 2) * (step / 2), step);
}

// Two arms of shots turn about it, and three from half health.
static void fire_spiral(rp_world *world, rp_actor actor) {
    int arms = quest_is_enraged(world, actor) ? 3 : 2;
    int32_t turns = RP_GET(world, quest_boss, actor)->age / SPIRAL_TICKS;
    fire(world, actor, arms, (rp_angle)turns * rp_degrees(RP_FIXED(SPIRAL_DEGREES)),
         rp_degrees(RP_FIXED(360) / arms));
}

// A row of shots comes at the hero from the side with more room. Its gap is two or three cells
// away, toward the middle.
static void fire_wall(rp_world *world, rp_actor actor) {
    const quest_room *room = RP_FIND(world, quest_room, RP_GET(world, quest_foe, actor)->room);
    rp_vec2 hero = rp_position(world, quest_player(world));
    rp_vec2 middle = room != NULL ? quest_room_box(world, room).centre : hero;
    rp_fixed size = rp_world_map(world)->tile_size;
    int down = hero.y > middle.y ? 1 : -1;
    rp_fixed gap = hero.x + (hero.x > middle.x ? -size : size) * rp_roll(world, 2, 3);
    for (int i = -WALL_CELLS; i <= WALL_CELLS; i++) {
        rp_vec2 at = {middle.x + i * size, hero.y - down * WALL_DISTANCE};
        if (2 * rp_abs(at.x - gap) > GAP_CELLS * size &&
            !quest_is_tall(rp_tile_at(world, rp_cell_at(rp_world_map(world), at)))) {
            quest_launch(world, rp_text(world, RP_GET(world, quest_boss, actor)->shot), at,
                         rp_atan2(down, 0));
        }
    }
    quest_cue(world, "slam", rp_position(world, actor));
}

static void bounce(rp_world *world, rp_actor actor) {
    quest_boss *boss = RP_GET(world, quest_boss, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    boss->mark.x *= (body->met & (RP_LEFT_SIDE | RP_RIGHT_SIDE)) != 0 ? -1 : 1;
    boss->mark.y *= (body->met & (RP_TOP_SIDE | RP_BOTTOM_SIDE)) != 0 ? -1 : 1;
    body->velocity = boss->mark;
    if (body->met != 0) {
        quest_cue(world, "thud", rp_position(world, actor));
    }
}

static void leap(rp_world *world, rp_actor actor) {
    const quest_boss *boss = RP_GET(world, quest_boss, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    if (boss->age < QUEST_LEAP_TICKS) {
        body->velocity = rp_vec2_scale(rp_vec2_sub(boss->mark, rp_position(world, actor)),
                                       RP_RATIO(RP_TICKS_PER_SECOND, QUEST_LEAP_TICKS - boss->age));
        body->velocity = rp_vec2_limit(body->velocity, RP_FIXED(1000));
    } else if (boss->age == QUEST_LEAP_TICKS) {
        body->velocity = (rp_vec2){0, 0};
        quest_cue(world, "slam", rp_position(world, actor));
        fire_ring(world, actor);
    }
}

static void make_move(rp_world *world, rp_actor actor) {
    const quest_boss *boss = RP_GET(world, quest_boss, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    rp_vec2 way = quest_way_to_player(world, actor);
    rp_fixed speed = quest_paced(world, boss->speed);
    int wings = quest_is_enraged(world, actor) ? 2 : 1;
    if (boss->move == quest_move_stalk) {
        body->velocity = quest_along(way, speed);
    } else if (boss->move == quest_move_drift) {
        rp_vec2 left = rp_vec2_sub(boss->mark, rp_position(world, actor));
        body->velocity = rp_vec2_limit(rp_vec2_scale(left, RP_FIXED(4)), 2 * speed);
    } else if (boss->move == quest_move_fan && boss->age % VOLLEY_TICKS == 0) {
        fire(world, actor, 2 * wings + 1, rp_vec2_angle(way) - (rp_angle)wings * FAN_STEP,
             FAN_STEP);
    } else if (boss->move == quest_move_ring && boss->age % VOLLEY_TICKS == 0) {
        fire_ring(world, actor);
    } else if (boss->move == quest_move_spiral && boss->age % SPIRAL_TICKS == 0) {
        fire_spiral(world, actor);
    } else if (boss->move == quest_move_wall && boss->age % WALL_TICKS == 0) {
        fire_wall(world, actor);
    } else if (boss->move == quest_move_gale) {
        RP_GET(world, quest_hero, quest_player(world))->wind = quest_along(way, -speed);
    } else if (boss->move == quest_move_roll) {
        bounce(world, actor);
    } else if (boss->move == quest_move_leap) {
        leap(world, actor);
    } else if (boss->move == quest_move_rain && boss->age % STONE_TICKS == 0 && boss->stone != 0) {
        rp_spawn(world, rp_text(world, boss->stone), rp_position(world, quest_player(world)));
        rp_effect(world, "thud", rp_position(world, actor), 0);
    }
}

static bool is_in_the_air(const quest_boss *boss) {
    return boss->move == quest_move_leap && boss->age >= 0 && boss->age < QUEST_LEAP_TICKS;
}

static quest_pose pose_of(const quest_boss *boss) {
    static const quest_pose calm[] = {quest_pose_asleep, quest_pose_warning, quest_pose_dazed,
                                      quest_pose_open,   quest_pose_moving,  quest_pose_moving};
    if (boss->move < quest_move_fan) {
        return calm[boss->move];
    }
    bool travels = is_in_the_air(boss) || (boss->move == quest_move_roll && boss->age >= 0);
    return travels ? quest_pose_attacking : quest_pose_warning;
}

static void show(rp_world *world, rp_actor actor) {
    const quest_boss *boss = RP_GET(world, quest_boss, actor);
    rp_sprite *sprite = RP_GET(world, rp_sprite, actor);
    bool behind = quest_way_to_player(world, actor).y > 0 && !is_in_the_air(boss);
    rp_show_sprite(world, actor, boss->looks[pose_of(boss)]);
    sprite->layer = behind ? QUEST_BEHIND_HERO : QUEST_OVER_HERO;
    sprite->tint = quest_is_enraged(world, actor) ? ENRAGED_TINT : PLAIN_TINT;
    sprite->tint = RP_GET(world, rp_health, actor)->mercy % 8 > 3 ? FLINCH_TINT : sprite->tint;
    RP_GET(world, rp_hazard, actor)->damage = boss->move > quest_move_reel && !is_in_the_air(boss);
}

static void doze(rp_world *world, rp_actor actor) {
    const quest_boss *boss = RP_GET(world, quest_boss, actor);
    const quest_room *room = RP_FIND(world, quest_room, RP_GET(world, quest_foe, actor)->room);
    bool arena = room != NULL && room->ambush && room->framed;
    if (!(arena ? room->sealed : quest_sees_player(world, actor, WAKING_RANGE))) {
        return;
    }
    if (boss->tune != 0 && RP_CORE(world)->music != boss->tune) {
        RP_STATE(world, quest_state)->tune = RP_CORE(world)->music;
        RP_CORE(world)->music = boss->tune;
    }
    rouse(world, actor);
}

// A slower pace lengthens its rests, and adds no shots.
static int32_t length_of_move(const rp_world *world, const quest_boss *boss) {
    int32_t ticks = boss->ticks[boss->move];
    return boss->move < quest_move_fan ? quest_paced_ticks(world, ticks) : ticks;
}

static void update_boss(rp_world *world, rp_actor actor) {
    quest_boss *boss = RP_GET(world, quest_boss, actor);
    bool dazed = quest_is_dazed(world, actor);
    rp_actor room = RP_GET(world, quest_foe, actor)->room;
    if (boss->move == quest_move_sleep) {
        doze(world, actor);
    } else if (dazed != (boss->move == quest_move_reel)) {
        boss->taken = 0;
        dazed ? begin(world, actor, quest_move_reel) : rouse(world, actor);
    } else if (!dazed && boss->shuns_light && quest_all_on(world, room)) {
        quest_daze(world, actor);
    } else if (!dazed && boss->age >= length_of_move(world, boss)) {
        go_on(world, actor);
    } else if (!dazed) {
        if (boss->age >= 0) {
            make_move(world, actor);
        }
        boss->age++;
    }
    show(world, actor);
}

static void count_wound(rp_world *world, rp_actor actor, const rp_message *message) {
    quest_boss *boss = RP_GET(world, quest_boss, actor);
    if (message->type != RP_MESSAGE_HURT) {
        return;
    }
    if (RP_GET(world, rp_health, actor)->points == 0) {
        quest_clear_the_air(world);
        RP_CORE(world)->music =
            boss->tune != 0 ? RP_STATE(world, quest_state)->tune : RP_CORE(world)->music;
    } else if (++boss->taken >= boss->wounds) {
        quest_end_daze(world, actor);
    }
}

void quest_lull_boss(rp_world *world, rp_actor actor) {
    if (rp_option_value(world, QUEST_SKILL) != quest_skill_easy) {
        rp_set_health(world, actor, RP_GET(world, rp_health, actor)->most);
    }
    RP_GET(world, rp_transform, actor)->position.xy = RP_GET(world, quest_foe, actor)->home;
    quest_end_daze(world, actor);
    begin(world, actor, quest_move_sleep);
    show(world, actor);
}

const rp_component quest_boss_component = {
    .name = "boss",
    RP_DESCRIBES(quest_boss, QUEST_BOSS),
    .required = RP_LIST("sprite", "body", "foe", "hazard"),
    .update = update_boss,
    .receive = count_wound,
};
