// What a kart runs into: other karts, scenery, the fence round the map, and pads.
#include "kart.h"

enum {
    TRUNK = 18,      // the radius of solid scenery
    PAD = 26,        // and of a pad
    LOUD_SPEED = 60, // units a second at which a bump is heard
    QUIET_TICKS = 12 // after one that was
};

static rp_fixed speed_along(rp_vec2 velocity, rp_vec2 way) {
    return rp_mul(velocity.x, way.x) + rp_mul(velocity.y, way.y);
}

// The direction of `apart`, and how much shorter than `room` it is.
static rp_fixed overlap(rp_vec2 apart, rp_fixed room, rp_vec2 *away) {
    rp_fixed length = rp_vec2_length(apart);
    *away = length > 0 ? (rp_vec2){rp_div(apart.x, length), rp_div(apart.y, length)}
                       : (rp_vec2){RP_ONE, 0};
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
        rp_effect_3d(world, actor == rp_find(world, "player") ? "knock" : "sparks", *at,
                     rp_vec2_angle(away));
    }
}

static void stop_at(rp_world *world, rp_actor actor, rp_vec2 away, rp_fixed depth) {
    rebound(world, actor, away, depth,
            -speed_along(RP_GET(world, kart_kart, actor)->velocity.xy, away));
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
    int32_t column = rp_clamp((at.x - ground->start) / ground->cell, 0, KART_SIDE - 2);
    int32_t row = rp_clamp((at.y - ground->start) / ground->cell, 0, KART_SIDE - 2);
    for (int corner = 0; corner < 4; corner++) {
        rp_cell point = {column + corner % 2, row + corner / 2};
        int thing = track->things[point.y * KART_SIDE + point.x];
        if (thing != KART_NOTHING) {
            meet_thing(world, actor, thing, rp_terrain_point(ground, point.x, point.y).xy);
        }
    }
}

// Karts weigh the same, so each takes half.
static void bump_pair(rp_world *world, rp_actor one, rp_actor other) {
    rp_fixed room = 2 * RP_TUNING(world, kart_tuning)->radius;
    rp_vec3 apart = rp_vec3_sub(rp_position_3d(world, one), rp_position_3d(world, other));
    if (!rp_vec3_shorter_than(apart, room)) {
        return;
    }
    rp_vec2 away;
    rp_fixed depth = overlap(apart.xy, room, &away);
    rp_fixed closing = speed_along(rp_vec2_sub(RP_GET(world, kart_kart, other)->velocity.xy,
                                               RP_GET(world, kart_kart, one)->velocity.xy),
                                   away);
    rebound(world, one, away, depth / 2, closing / 2);
    rebound(world, other, (rp_vec2){-away.x, -away.y}, depth / 2, closing / 2);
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
