// What must always hold, and how near the end of a level is.
#include "kart.h"

// Karts are pushed apart after they have met the scenery, so one may be a little way into it.
static void audit_kart(const rp_world *world, rp_audit *audit, rp_actor actor) {
    const kart_track *track = kart_track_of(world);
    const rp_terrain *ground = &track->ground;
    rp_fixed radius = RP_TUNING(world, kart_tuning)->radius;
    rp_vec3 at = rp_position_3d(world, actor);
    rp_cell point = {
        rp_clamp((at.x - ground->start + ground->cell / 2) / ground->cell, 0, ground->points - 1),
        rp_clamp((at.y - ground->start + ground->cell / 2) / ground->cell, 0, ground->points - 1)};
    rp_vec2 apart = rp_vec2_sub(at.xy, rp_terrain_point(ground, point.x, point.y).xy);
    rp_require(audit, rp_max(rp_abs(at.x), rp_abs(at.y)) <= rp_terrain_end(ground), actor,
               "is outside the fence");
    rp_require(audit, at.z >= rp_terrain_height(ground, at.xy) - radius, actor,
               "is under the ground");
    rp_require(audit,
               RP_GET(world, kart_kart, actor)->carried > 0 ||
                   track->things[point.y * ground->points + point.x] < KART_TENT ||
                   !rp_vec2_shorter_than(apart, radius / 2),
               actor, "is inside the scenery");
}

void kart_audit(const rp_world *world, rp_audit *audit) {
    const kart_track *track = kart_track_of(world);
    uint32_t places = 0;
    int32_t finishers = 0;
    RP_EACH (actor, world, kart_racer) {
        const kart_racer *racer = RP_GET(world, kart_racer, actor);
        uint32_t place = 1U << (uint32_t)racer->place % 32;
        int32_t laps = rp_max(racer->passed - 1, 0) / track->gate_count;
        audit_kart(world, audit, actor);
        rp_require(audit, (places & place) == 0, actor, "shares its place with another");
        rp_require(audit, laps == racer->lap - (racer->finished == 0), actor,
                   "is on a lap that its checkpoints do not add up to");
        places |= place;
        finishers += racer->finished > 0;
    }
    rp_require(audit, finishers == RP_STATE(world, kart_state)->finishers, RP_NO_ACTOR,
               "the count of finishers is wrong");
}

enum { A_CHECKPOINT = 1000, GRAIN = 32 };

static rp_vec2 way_to_gate(const rp_world *world, rp_actor player) {
    const kart_racer *racer = RP_GET(world, kart_racer, player);
    rp_vec2 gate = kart_gate_middle(kart_next_gate(kart_track_of(world), racer));
    return rp_vec2_sub(racer->finished > 0 ? rp_position(world, player) : gate,
                       rp_position(world, player));
}

// Where its speed will have taken it in half a second.
static int32_t outlook(const rp_world *world) {
    rp_actor player = rp_find(world, "player");
    rp_vec2 way = way_to_gate(world, player);
    rp_vec2 velocity = RP_GET(world, kart_kart, player)->velocity.xy;
    const kart_racer *racer = RP_GET(world, kart_racer, player);
    if (RP_TUNING(world, kart_tuning)->ranks_along_line) {
        rp_vec2 onward = kart_node_of(kart_track_of(world)->lines, racer->footing + 2)->way;
        return (rp_floor(kart_along(velocity, onward)) / 2 + racer->along % GRAIN) * 1000 / GRAIN;
    }
    int32_t left = rp_floor(rp_vec2_length(way));
    int32_t closing =
        rp_floor(velocity.x) * rp_floor(way.x) + rp_floor(velocity.y) * rp_floor(way.y);
    return left > 0 ? (closing / left / 2 - left % GRAIN) * 1000 / GRAIN : 0;
}

rp_progress kart_progress(const rp_world *world) {
    rp_actor player = rp_find(world, "player");
    const kart_racer *racer = RP_GET(world, kart_racer, player);
    bool by_line = RP_TUNING(world, kart_tuning)->ranks_along_line && racer->finished == 0;
    int32_t near = by_line ? racer->along : -rp_floor(rp_vec2_length(way_to_gate(world, player)));
    return (rp_progress){racer->passed * A_CHECKPOINT + near / GRAIN,
                         RP_GET(world, rp_transform, player)->rotation / (RP_QUARTER_TURN / 2),
                         RP_STATE(world, kart_state)->closes_at > 0 && racer->finished == 0,
                         outlook};
}
