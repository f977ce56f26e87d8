// Things that are dangerous by turns: diving turtles, crocodiles, trains and the heron.
#include "crossing.h"

#define JAWS RP_FIXED(32)
// A train waits this far outside the field.
#define SIDING RP_FIXED(8)

bool crossing_has_dived(const rp_world *world, rp_actor actor) {
    const crossing_cycle *cycle = RP_FIND(world, crossing_cycle, actor);
    return cycle != NULL && cycle->threat == crossing_threat_dive &&
           cycle->phase == CROSSING_DANGER;
}

rp_box crossing_threat_box(const rp_world *world, rp_actor actor, rp_fixed x) {
    const crossing_lane *lane = RP_FIND(world, crossing_lane, actor);
    if (lane == NULL) {
        return rp_actor_box(world, actor);
    }
    rp_box box = crossing_box_near(world, actor, x);
    if (RP_GET(world, crossing_cycle, actor)->threat == crossing_threat_snap) {
        box.centre.x += (lane->leftward ? -1 : 1) * (box.half.x - JAWS / 2);
        box.half.x = JAWS / 2;
    }
    return box;
}

// A train hits any part of a frog. Jaws and a beak take one that has landed with its middle there.
crossing_fate crossing_meet_threats(const rp_world *world, rp_actor frog) {
    rp_box own = rp_actor_box(world, frog);
    bool landed = RP_GET(world, crossing_frog, frog)->hop_ticks == 0;
    RP_EACH (actor, world, crossing_cycle) {
        const crossing_cycle *cycle = RP_GET(world, crossing_cycle, actor);
        if (cycle->phase != CROSSING_DANGER || cycle->threat == crossing_threat_dive) {
            continue;
        }
        rp_box box = crossing_threat_box(world, actor, own.centre.x);
        rp_vec2 apart = rp_vec2_sub(own.centre, box.centre);
        if (cycle->threat == crossing_threat_pass) {
            if (rp_box_overlap(own, box, RP_ALL_SIDES).side != RP_NO_SIDE) {
                return crossing_fate_run_over;
            }
        } else if (landed && rp_abs(apart.x) < box.half.x && rp_abs(apart.y) < box.half.y) {
            return crossing_fate_bitten;
        }
    }
    return crossing_fate_alive;
}

void crossing_spare(rp_world *world, rp_vec2 at) {
    RP_EACH (actor, world, crossing_cycle) {
        crossing_cycle *cycle = RP_GET(world, crossing_cycle, actor);
        if (cycle->threat == crossing_threat_strike &&
            rp_vec2_shorter_than(rp_vec2_sub(rp_position(world, actor), at), JAWS)) {
            cycle->phase = CROSSING_CALM;
            cycle->age = 0;
        }
    }
}

// It crosses the whole field in its time of danger, the way of its row.
static void run_train(rp_world *world, rp_actor actor) {
    const crossing_cycle *cycle = RP_GET(world, crossing_cycle, actor);
    rp_box box = rp_actor_box(world, actor);
    rp_fixed width = RP_CORE(world)->arena.x;
    int64_t way = (int64_t)width + 2 * ((int64_t)box.half.x + SIDING);
    int32_t age = cycle->phase == CROSSING_DANGER ? cycle->age : 0;
    rp_fixed x =
        (rp_fixed)(way * age / rp_max(cycle->ticks[CROSSING_DANGER], 1)) - box.half.x - SIDING;
    bool leftward = rp_cell_at(rp_world_map(world), box.centre).y % 2 != 0;
    RP_GET(world, rp_transform, actor)->position.x = leftward ? width - x : x;
    rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, leftward);
}

// Until its warning it keeps over the frog that is furthest on, and with none about it waits.
static void stalk(rp_world *world, rp_actor actor) {
    rp_actor prey = RP_NO_ACTOR;
    RP_EACH (frog, world, crossing_frog) {
        if (crossing_is_alive(world, frog) &&
            (prey == RP_NO_ACTOR || rp_position(world, frog).y < rp_position(world, prey).y)) {
            prey = frog;
        }
    }
    if (prey != RP_NO_ACTOR) {
        RP_GET(world, rp_transform, actor)->position.xy = rp_position(world, prey);
    } else {
        RP_GET(world, crossing_cycle, actor)->age = 0;
    }
}

static void show_phase(rp_world *world, rp_actor actor) {
    const crossing_cycle *cycle = RP_GET(world, crossing_cycle, actor);
    crossing_lane *lane = RP_FIND(world, crossing_lane, actor);
    rp_name look = cycle->looks[cycle->phase];
    if (lane != NULL) {
        lane->driving = look;
    }
    rp_show_sprite(world, actor, look);
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, look == 0);
}

static void update_cycle(rp_world *world, rp_actor actor) {
    crossing_cycle *cycle = RP_GET(world, crossing_cycle, actor);
    rp_vec2 at = rp_position(world, actor);
    if (cycle->threat == crossing_threat_lurk &&
        rp_tile_at(world, rp_cell_at(rp_world_map(world), at))->solid) {
        rp_destroy(world, actor);
        return;
    }
    if (cycle->threat == crossing_threat_strike && cycle->phase == CROSSING_CALM) {
        stalk(world, actor);
    }
    if (++cycle->age >= cycle->ticks[cycle->phase]) {
        cycle->phase = (cycle->phase + 1) % CROSSING_PHASES;
        cycle->age = 0;
        bool heard = rp_in_scene(world, "trip") || rp_in_scene(world, "pause");
        rp_sound(world, heard ? rp_text(world, cycle->sounds[cycle->phase]) : "", at);
    }
    if (cycle->threat == crossing_threat_pass) {
        run_train(world, actor);
    }
    show_phase(world, actor);
}

// The further right it starts, the more of its calm is over, so that neighbours take turns.
static void start_cycle(rp_world *world, rp_actor actor) {
    crossing_cycle *cycle = RP_GET(world, crossing_cycle, actor);
    int32_t column = rp_cell_at(rp_world_map(world), rp_position(world, actor)).x;
    cycle->age =
        cycle->ticks[CROSSING_CALM] * rp_clamp(column, 0, CROSSING_SIDE - 1) / CROSSING_SIDE;
    show_phase(world, actor);
}

const rp_component crossing_cycle_component = {
    .name = "cycle",
    RP_DESCRIBES(crossing_cycle, CROSSING_CYCLE),
    .required = RP_LIST("collider"),
    .start = start_cycle,
    .update = update_cycle,
};
