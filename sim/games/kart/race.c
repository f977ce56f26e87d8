// The grid, checkpoints, laps and places.
#include "kart.h"

enum { GRID_FIRST = 70, GRID_STEP = 48, GRID_ASIDE = 44 };

// A kart that its level leaves at the origin gets the next place on the grid.
void kart_line_up(rp_world *world) {
    const kart_track *track = kart_track_of(world);
    int slot = 0;
    int entry = 0;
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
        kart_racer *racer = RP_GET(world, kart_racer, actor);
        racer->was = at->xy;
        racer->entry = rp_min(entry++, KART_MOST_KARTS - 1);
        racer->footing = track->gates->node;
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
    bool driven = RP_GET(world, kart_kart, actor)->carried == 0;
    while (driven && racer->finished == 0 &&
           kart_passes(kart_next_gate(track, racer), racer->was, at)) {
        bool lapped = racer->passed > 0 && racer->passed % track->gate_count == 0;
        racer->passed++;
        if (lapped) {
            end_lap(world, actor, racer);
            break;
        }
    }
    racer->was = at;
}

// Only the nodes between its last checkpoint and its next count, so a road may cross itself.
static void locate(const kart_track *track, const kart_kart *kart, kart_racer *racer) {
    const kart_line *line = track->lines;
    int32_t first = track->gates[rp_wrap(racer->passed - 1, track->gate_count)].node;
    int32_t last = first + rp_wrap(kart_next_gate(track, racer)->node - first, line->count) + 1;
    int32_t nearest = first;
    uint64_t least = UINT64_MAX;
    for (int32_t i = first; i <= last; i++) {
        uint64_t distance =
            rp_vec2_length_squared(rp_vec2_sub(kart_node_of(line, i)->at, racer->was));
        nearest = distance < least ? i : nearest;
        least = distance < least ? distance : least;
    }
    const kart_node *node = kart_node_of(line, nearest);
    rp_fixed past = kart_along(rp_vec2_sub(racer->was, node->at), node->way);
    racer->along = rp_wrap(node->along - line->nodes[first].along, line->length) + rp_floor(past);
    if (!kart->rough && kart->airborne == 0 && kart->carried == 0) {
        racer->footing = rp_wrap(nearest - (past < 0 || nearest == last), line->count);
    }
}

// Checkpoints count first, and then the way along the road, or else nearness to the next.
static int64_t progress_of(rp_world *world, rp_actor actor, kart_racer *racer) {
    const kart_track *track = kart_track_of(world);
    int64_t gates = (int64_t)racer->passed << 40;
    locate(track, RP_GET(world, kart_kart, actor), racer);
    if (RP_TUNING(world, kart_tuning)->ranks_along_line) {
        return gates + racer->along;
    }
    rp_vec2 gate = kart_gate_middle(kart_next_gate(track, racer));
    return gates - (int64_t)(rp_vec2_length_squared(rp_vec2_sub(gate, racer->was)) >> 24);
}

void kart_rank(rp_world *world) {
    kart_racer *racers[KART_MOST_KARTS];
    int64_t progress[KART_MOST_KARTS];
    int count = 0;
    RP_EACH (actor, world, kart_racer) {
        kart_racer *racer = RP_GET(world, kart_racer, actor);
        if (racer->finished == 0 && count < KART_MOST_KARTS) {
            progress[count] = progress_of(world, actor, racer);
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
