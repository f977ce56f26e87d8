// How a rival keeps clear of a track's hazards: it moves its line a lane or two to one side. It
// takes no notice of honey, which would otherwise be of no use to a player.
#include "kart.h"

enum {
    LOOK_EVERY = 6, // ticks
    LANE = 44,      // units
    PROBE_STEP = 40,
    BERTH = 14, // units that it leaves beyond its own radius
    SLOWEST = 150
};

rp_vec2 kart_lane_point(const kart_line *line, int32_t node, int32_t lane) {
    const kart_node *on = kart_node_of(line, node);
    return rp_vec2_add(on->at, (rp_vec2){-on->way.y * lane * LANE, on->way.x * lane * LANE});
}

static bool is_dangerous(const rp_world *world, rp_vec2 at, int32_t ticks) {
    const kart_track *track = kart_track_of(world);
    rp_fixed room = RP_TUNING(world, kart_tuning)->radius + RP_FIXED(BERTH);
    for (const kart_feature *feature = track->features;
         feature < track->features + track->feature_count; feature++) {
        if (feature->keys.kind < kart_kind_walker || !kart_is_near(feature, at)) {
            continue;
        }
        rp_fixed phase = kart_phase(feature, kart_track_ticks(world) + ticks);
        if (kart_is_working(feature, phase) &&
            rp_vec2_shorter_than(kart_offset_from(feature, phase, at),
                                 feature->keys.radius + room)) {
            return true;
        }
    }
    return false;
}

// Its own line may leave the road, over a leap or a shortcut. Another lane may not.
static bool is_clear(const rp_world *world, rp_actor actor, const kart_line *line, int32_t lane,
                     int32_t horizon) {
    int32_t speed = rp_max(rp_floor(RP_GET(world, kart_kart, actor)->revs), SLOWEST);
    int32_t node = RP_GET(world, kart_rival, actor)->node;
    rp_vec2 at = rp_position(world, actor);
    for (int32_t units = PROBE_STEP; units * RP_TICKS_PER_SECOND <= horizon * speed;
         units += PROBE_STEP) {
        rp_vec2 way = rp_vec2_sub(kart_lane_point(line, node, lane), at);
        node += rp_vec2_shorter_than(way, RP_FIXED(2 * PROBE_STEP));
        at = rp_vec2_add(at, rp_vec2_limit(way, RP_FIXED(PROBE_STEP)));
        if ((lane != 0 && rp_terrain_is_off_track(&kart_track_of(world)->ground, at)) ||
            is_dangerous(world, at, units * RP_TICKS_PER_SECOND / speed)) {
            return false;
        }
    }
    return true;
}

// With no clear lane, it keeps to its line and takes its chance.
void kart_choose_lane(rp_world *world, rp_actor actor, const kart_line *line) {
    kart_rival *rival = RP_GET(world, kart_rival, actor);
    int32_t horizon =
        RP_TUNING(world, kart_tuning)->rival_foresight[rp_option_value(world, KART_SKILL)];
    if (horizon == 0 ||
        (rp_now(world) + RP_GET(world, kart_racer, actor)->entry) % LOOK_EVERY != 0) {
        return;
    }
    int32_t side = rival->lane < 0 ? -1 : 1;
    const int32_t lanes[] = {0, rival->lane, side, 2 * side, -side, -2 * side};
    rival->lane = 0;
    for (size_t i = 0; i < sizeof lanes / sizeof *lanes; i++) {
        if (is_clear(world, actor, line, lanes[i], horizon)) {
            rival->lane = lanes[i];
            return;
        }
    }
}
