// What a track's features and its water do to a kart.
#include "kart.h"

enum {
    CRATE_REACH = 22, // units, and the kart's radius
    HEADROOM = 40,    // units above the ground at which a kart clears a hazard or a crate
};

static void break_crates(rp_world *world, rp_actor actor, const kart_feature *row) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    kart_state *state = RP_STATE(world, kart_state);
    rp_vec3 at = rp_position_3d(world, actor);
    for (int32_t crate = 0; crate < row->keys.count; crate++) {
        int32_t *back = &state->crate_back[row->first_crate + crate];
        rp_vec2 spot = kart_crate_spot(row, crate);
        if (state->clock >= *back && rp_vec2_shorter_than(rp_vec2_sub(at.xy, spot),
                                                          tuning->radius + RP_FIXED(CRATE_REACH))) {
            *back = state->clock + tuning->crate_ticks;
            rp_sound_3d(world, "crate", at);
            rp_effect_3d(world, "splinters", RP_VEC3(spot.x, spot.y, at.z + RP_FIXED(20)),
                         RP_GET(world, rp_transform, actor)->rotation);
            kart_draw_item(world, actor);
            return;
        }
    }
}

// A kart slides round a walker or a roller, so that neither can pin it. It ducks under a boom.
static void meet_hazard(rp_world *world, rp_actor actor, const kart_feature *feature,
                        rp_vec2 offset) {
    rp_fixed room = feature->keys.radius + RP_TUNING(world, kart_tuning)->radius;
    rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
    if (!rp_vec2_shorter_than(offset, room)) {
        return;
    }
    bool hit = kart_hit(world, actor);
    if (feature->keys.kind == kart_kind_geyser && hit) {
        RP_GET(world, kart_kart, actor)->velocity.z = feature->keys.speed;
    } else if (feature->keys.kind == kart_kind_walker || feature->keys.kind == kart_kind_roller) {
        rp_fixed length = rp_vec2_length(offset);
        at->xy = rp_vec2_add(at->xy, rp_vec2_scale(kart_way_of(offset, length), room - length));
    }
}

static void meet_ground(rp_world *world, rp_actor actor, const kart_feature *feature) {
    kart_kart *kart = RP_GET(world, kart_kart, actor);
    rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
    switch (feature->keys.kind) {
    case kart_kind_mud:
        kart->surface = kart_surface_mud;
        break;
    case kart_kind_ice:
        kart->surface = kart_surface_ice;
        break;
    case kart_kind_spring:
        rp_sound_3d(world, kart->velocity.z < feature->keys.speed / 2 ? "spring" : "", *at);
        kart->velocity.z = feature->keys.speed;
        break;
    default:
        at->xy = rp_vec2_add(at->xy, rp_vec2_scale(feature->way, rp_per_tick(feature->keys.speed)));
    }
}

static void meet(rp_world *world, rp_actor actor, const kart_feature *feature) {
    rp_vec3 at = rp_position_3d(world, actor);
    rp_fixed phase = kart_phase(feature, kart_track_ticks(world));
    rp_vec2 offset = kart_offset_from(feature, phase, at.xy);
    if (!kart_is_working(feature, phase)) {
        return;
    }
    if (feature->keys.kind != kart_kind_crates && feature->keys.kind < kart_kind_walker) {
        if (RP_GET(world, kart_kart, actor)->airborne == 0 &&
            rp_vec2_shorter_than(offset, feature->keys.radius)) {
            meet_ground(world, actor, feature);
        }
    } else if (at.z <
               rp_terrain_height(&kart_track_of(world)->ground, at.xy) + RP_FIXED(HEADROOM)) {
        if (feature->keys.kind != kart_kind_crates) {
            meet_hazard(world, actor, feature, offset);
        } else if (!kart_is_trial(world)) {
            break_crates(world, actor, feature);
        }
    }
}

void kart_meet_features(rp_world *world, rp_actor actor) {
    const kart_track *track = kart_track_of(world);
    kart_kart *kart = RP_GET(world, kart_kart, actor);
    rp_vec3 at = rp_position_3d(world, actor);
    kart->surface = kart_surface_firm;
    for (int32_t i = 0; i < track->feature_count; i++) {
        const kart_feature *feature = &track->features[i];
        if (kart_is_near(feature, at.xy) && feature->keys.kind > kart_kind_land) {
            meet(world, actor, feature);
        }
    }
    if (track->race.sea != 0 && at.z < track->race.sea_level + track->race.tide &&
        at.z < kart_sea_level(&track->race, kart_track_ticks(world))) {
        kart->surface = kart_surface_water;
    }
}
