// What a kart runs into: other karts, scenery, the fence round the map and pads; and being hit.
#include "kart.h"

enum {
    TRUNK = 18,      // the radius of solid scenery
    PAD = 26,        // and of a pad
    LOUD_SPEED = 60, // units a second at which a bump is heard
    QUIET_TICKS = 12 // after one that was
};

// The direction of `apart`, and how much shorter than `room` it is.
static rp_fixed overlap(rp_vec2 apart, rp_fixed room, rp_vec2 *away) {
    rp_fixed length = rp_vec2_length(apart);
    *away = kart_way_of(apart, length);
    return room - length;
}

static void rebound(rp_world *world, rp_actor actor, rp_vec2 away, rp_fixed depth,
                    rp_fixed closing) {
    kart_kart *kart = RP_GET(world, kart_kart, actor);
    rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
    rp_fixed kick = rp_mul(rp_max(closing, 0), RP_ONE + RP_TUNING(world, kart_tuning)->bounce);
    at->xy = rp_vec2_add(at->xy, rp_vec2_scale(away, depth));
    kart->velocity.xy = rp_vec2_add(kart->velocity.xy, rp_vec2_scale(away, kick));
    if (kick > RP_FIXED(LOUD_SPEED) && rp_now(world) - kart->jolted_at > QUIET_TICKS) {
        kart->jolted_at = rp_now(world);
        rp_sound_3d(world, "bump", *at);
        rp_effect_3d(world, kart_player_of(world, actor) >= 0 ? "knock" : "sparks", *at,
                     rp_vec2_angle(away));
    }
}

static void stop_at(rp_world *world, rp_actor actor, rp_vec2 away, rp_fixed depth) {
    rebound(world, actor, away, depth,
            -kart_along(RP_GET(world, kart_kart, actor)->velocity.xy, away));
}

static void meet_thing(rp_world *world, rp_actor actor, int thing, rp_vec2 spot) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    kart_kart *kart = RP_GET(world, kart_kart, actor);
    rp_vec2 apart = rp_vec2_sub(rp_position(world, actor), spot);
    rp_fixed room = tuning->radius + RP_FIXED(thing == KART_PAD ? PAD : TRUNK);
    if (!rp_vec2_shorter_than(apart, room)) {
        return;
    }
    if (thing >= KART_TENT) {
        rp_vec2 away;
        rp_fixed depth = overlap(apart, room, &away);
        stop_at(world, actor, away, depth);
    } else if (thing == KART_PAD && kart->airborne == 0) {
        rp_sound_3d(world, kart->boost < tuning->boost_ticks - 1 ? "boost" : "",
                    rp_position_3d(world, actor));
        kart->boost = tuning->boost_ticks;
    }
}

void kart_bump_scenery(rp_world *world, rp_actor actor) {
    const kart_track *track = kart_track_of(world);
    const rp_terrain *ground = &track->ground;
    rp_vec2 at = rp_position(world, actor);
    rp_fixed fence = rp_terrain_end(ground) - RP_TUNING(world, kart_tuning)->radius;
    if (rp_abs(at.x) > fence) {
        stop_at(world, actor, (rp_vec2){-rp_sign(at.x) * RP_ONE, 0}, rp_abs(at.x) - fence);
    }
    if (rp_abs(at.y) > fence) {
        stop_at(world, actor, (rp_vec2){0, -rp_sign(at.y) * RP_ONE}, rp_abs(at.y) - fence);
    }
    int32_t column = rp_clamp((at.x - ground->start) / ground->cell, 0, ground->points - 2);
    int32_t row = rp_clamp((at.y - ground->start) / ground->cell, 0, ground->points - 2);
    for (int corner = 0; corner < 4; corner++) {
        rp_cell point = {column + corner % 2, row + corner / 2};
        int thing = track->things[point.y * ground->points + point.x];
        if (thing != KART_NOTHING) {
            meet_thing(world, actor, thing, rp_terrain_point(ground, point.x, point.y).xy);
        }
    }
}

static bool is_solid(const rp_world *world, rp_actor actor) {
    const kart_kart *kart = RP_GET(world, kart_kart, actor);
    return !kart->ghost && kart->carried == 0;
}

// Karts weigh the same, so each takes half.
static void bump_pair(rp_world *world, rp_actor one, rp_actor other) {
    rp_fixed room = 2 * RP_TUNING(world, kart_tuning)->radius;
    rp_vec3 apart = rp_vec3_sub(rp_position_3d(world, one), rp_position_3d(world, other));
    if (rp_abs(apart.x) >= room || !rp_vec3_shorter_than(apart, room) || !is_solid(world, one) ||
        !is_solid(world, other)) {
        return;
    }
    rp_vec2 away;
    rp_fixed depth = overlap(apart.xy, room, &away);
    rp_fixed closing = kart_along(rp_vec2_sub(RP_GET(world, kart_kart, other)->velocity.xy,
                                              RP_GET(world, kart_kart, one)->velocity.xy),
                                  away);
    rebound(world, one, away, depth / 2, closing / 2);
    rebound(world, other, (rp_vec2){-away.x, -away.y}, depth / 2, closing / 2);
}

bool kart_hit(rp_world *world, rp_actor actor) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    kart_kart *kart = RP_GET(world, kart_kart, actor);
    rp_vec3 at = rp_position_3d(world, actor);
    if (kart->mercy > 0 || kart->carried > 0) {
        return false;
    }
    kart->mercy = tuning->mercy_ticks;
    kart->jolted_at = rp_now(world);
    if (kart->cloche > 0) {
        kart->cloche = 0;
        rp_sound_3d(world, "shatter", at);
        rp_effect_3d(world, "shards", at, 0);
        return true;
    }
    kart->spinning = tuning->spin_ticks;
    kart->mercy += tuning->spin_ticks;
    kart->boost = kart->drift = kart->charge = 0;
    rp_sound_3d(world, "hit", at);
    rp_effect_3d(world, kart_player_of(world, actor) >= 0 ? "wallop" : "stars", at, 0);
    return true;
}

void kart_bump_karts(rp_world *world) {
    RP_EACH (one, world, kart_kart) {
        RP_EACH (other, world, kart_kart) {
            if (other == one) {
                break;
            }
            bump_pair(world, one, other);
        }
    }
}
