// A game for the tests alone: walk to the door. Its option plants one fault, and its level "gap"
// has a hole in the wall.
#include <reprise/reprise.h>
#include <stdlib.h>

enum { UP, DOWN, LEFT, RIGHT, USE };
enum { NONE, COUNTER, LATCH, NOISE, OVERFLOW, NO_SOUND, CRASH, HANG, SECOND_CRASH };
enum { ECHO_TICKS = 100 };
#define SPEED RP_FIXED(120)

#define STATE(F, A)                                      \
    F(INT, steps, "ticks of walking")                    \
    F(INT, pulls, "of the lever", RP_RANGE(0, 3))        \
    F(INT, used_at, "the tick of the last press of use") \
    F(INT, echo, "the x at which that was, from a while later")
RP_STRUCT(planted_state, STATE);

static int32_t steps_outside, x_outside, pulls_outside;

static void pull_lever(rp_world *world, int fault) {
    planted_state *state = RP_STATE(world, planted_state);
    state->pulls += state->pulls < 3 || fault == OVERFLOW;
    if (state->pulls < 3) {
        return;
    }
    rp_sound(world, fault == NO_SOUND ? "clank" : "", (rp_vec2){0, 0});
    if (fault == CRASH || (fault == SECOND_CRASH && ++pulls_outside == 2)) {
        abort();
    }
    for (volatile bool stuck = fault == HANG; stuck;) {
    }
}

static void keep_state_outside(rp_world *world, int fault, rp_vec2 at, bool walking) {
    planted_state *state = RP_STATE(world, planted_state);
    if (walking) {
        state->steps = fault == COUNTER ? ++steps_outside : state->steps + 1;
    }
    if (walking && fault == NOISE) {
        rp_emit(world, (rp_event){RP_EVENT_MOVE, .direction = (rp_angle)++steps_outside});
    }
    // No rollback reaches back as far as from the reading to the writing.
    if (fault == LATCH && rp_pressed(world, 0, USE)) {
        state->used_at = rp_now(world);
        x_outside = rp_floor(at.x);
    } else if (state->used_at > 0 && rp_now(world) == state->used_at + ECHO_TICKS) {
        state->echo = x_outside;
    }
}

static void walk(rp_world *world) {
    int fault = rp_option_value(world, 0);
    rp_actor player = rp_find(world, "player");
    rp_vec2 at = rp_position(world, player);
    rp_vec2 velocity = {rp_axis(world, 0, LEFT, RIGHT) * SPEED,
                        rp_axis(world, 0, UP, DOWN) * SPEED};
    const rp_tile *tile = rp_tile_at(world, rp_cell_at(rp_world_map(world), at));
    RP_GET(world, rp_body, player)->velocity = velocity;
    keep_state_outside(world, fault, at, velocity.x != 0 || velocity.y != 0);
    if (rp_tile_is(tile, "lever") && rp_pressed(world, 0, USE)) {
        pull_lever(world, fault);
    } else if (rp_tile_is(tile, "door")) {
        rp_finish_level(world);
    }
}

static void audit_walker(const rp_world *world, rp_audit *audit) {
    const rp_map *map = rp_world_map(world);
    rp_actor player = rp_find(world, "player");
    rp_audit_bodies(world, audit);
    rp_require(audit, rp_map_contains(map, rp_cell_at(map, rp_position(world, player))), player,
               "is outside the level");
}

const rp_game planted_game = {
    .id = "planted",
    .rules = 1,
    .players = 1,
    .max_actors = 4,
    .width = 640,
    .height = 480,
    .buttons = RP_LIST("up", "down", "left", "right", "use"),
    .options =
        (const rp_option[]){{"fault", RP_LIST("none", "counter", "latch", "noise", "overflow",
                                              "no_sound", "crash", "hang", "second_crash")},
                            {0}},
    .state = RP_FIELDS(STATE),
    .components = (const rp_component *const[]){&rp_body_component, &rp_collider_component, NULL},
    .scenes = (const rp_scene[]){{"walk", .update = walk}, {0}},
    .roles = (const rp_role[]){{"player", "body"}, {0}},
    .spent_cells = 32,
    .invariants = audit_walker,
};
