// The grid, checkpoints, laps and places.
#include "kart.h"

enum { GRID_FIRST = 70, GRID_STEP = 48, GRID_ASIDE = 44 };

bool kart_passes(const kart_gate *gate, rp_vec2 from, rp_vec2 to) {
    rp_vec2 across = rp_vec2_sub(gate->right, gate->left);
    rp_vec2 move = rp_vec2_sub(to, from);
    return kart_cross(across, rp_vec2_sub(from, gate->left)) <= 0 &&
           kart_cross(across, rp_vec2_sub(to, gate->left)) > 0 &&
           kart_cross(move, rp_vec2_sub(gate->left, from)) >= 0 &&
           kart_cross(move, rp_vec2_sub(gate->right, from)) <= 0;
}

// A kart that its level leaves at the origin gets the next place on the grid.
void kart_line_up(rp_world *world) {
    const kart_track *track = kart_track_of(world);
    int slot = 0;
    RP_EACH (actor, world, kart_racer) {
        rp_transform *transform = RP_GET(world, rp_transform, actor);
        rp_vec3 *at = &transform->position;
        if (at->x == 0 && at->y == 0) {
            rp_vec2 offset = {RP_FIXED(-GRID_FIRST - slot * GRID_STEP),
                              RP_FIXED(slot % 2 ? -GRID_ASIDE : GRID_ASIDE)};
            transform->rotation = kart_gate_heading(track->gates);
            at->xy = rp_vec2_add(kart_gate_middle(track->gates),
                                 rp_vec2_rotate(offset, transform->rotation));
            slot++;
        }
        at->z = rp_terrain_height(&track->ground, at->xy);
        RP_GET(world, kart_racer, actor)->was = at->xy;
    }
}

static void end_lap(rp_world *world, rp_actor actor, kart_racer *racer) {
    const kart_race *race = &kart_track_of(world)->race;
    kart_state *state = RP_STATE(world, kart_state);
    racer->lap_ticks[racer->lap - 1] = state->clock - racer->lap_began;
    racer->lap_began = state->clock;
    if (racer->lap >= race->laps) {
        racer->finished = state->clock;
        racer->place = ++state->finishers;
        return;
    }
    racer->lap++;
    if (!RP_HAS(world, kart_rival, actor)) {
        bool last = racer->lap == race->laps;
        rp_sound_3d(world, last ? "last_lap" : "lap", rp_position_3d(world, actor));
        RP_CORE(world)->music =
            last && race->last_lap != 0 ? race->last_lap : RP_CORE(world)->music;
    }
}

// Only the next checkpoint counts, and only forward, so a lap takes all of them in order.
static void pass_gates(rp_world *world, rp_actor actor) {
    const kart_track *track = kart_track_of(world);
    kart_racer *racer = RP_GET(world, kart_racer, actor);
    rp_vec2 at = rp_position(world, actor);
    while (racer->finished == 0 && kart_passes(kart_next_gate(track, racer), racer->was, at)) {
        bool lapped = racer->passed > 0 && racer->passed % track->gate_count == 0;
        racer->passed++;
        if (lapped) {
            end_lap(world, actor, racer);
            break;
        }
    }
    racer->was = at;
}

// Checkpoints count first, and then nearness to the next.
static int64_t progress_of(const rp_world *world, const kart_racer *racer) {
    rp_vec2 gate = kart_gate_middle(kart_next_gate(kart_track_of(world), racer));
    return ((int64_t)racer->passed << 40) -
           (int64_t)(rp_vec2_length_squared(rp_vec2_sub(gate, racer->was)) >> 24);
}

void kart_rank(rp_world *world) {
    kart_racer *racers[KART_MOST_KARTS];
    int64_t progress[KART_MOST_KARTS];
    int count = 0;
    RP_EACH (actor, world, kart_racer) {
        kart_racer *racer = RP_GET(world, kart_racer, actor);
        if (racer->finished == 0 && count < KART_MOST_KARTS) {
            progress[count] = progress_of(world, racer);
            racers[count++] = racer;
        }
    }
    for (int i = 0; i < count; i++) {
        racers[i]->place = RP_STATE(world, kart_state)->finishers + 1;
        for (int j = 0; j < count; j++) {
            racers[i]->place += progress[j] > progress[i] || (progress[j] == progress[i] && j < i);
        }
    }
}

const rp_component kart_racer_component = {
    .name = "racer",
    RP_DESCRIBES(kart_racer, KART_RACER_FIELDS),
    .required = RP_LIST("kart"),
    .update = pass_gates,
};
