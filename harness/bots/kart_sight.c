#include "kart_sight.h"

#include "eye.h"

enum {
    FARTHEST = 1100, // units at which it makes a thing out; the fog starts at 900
    TALL = 30,       // units above the ground of what it looks for
    HILL_PROBES = 8,
    FASTEST = 20,       // units a tick; what goes farther has started again
    GUESSED_TICKS = 20, // that it takes a boost or a spin to have left
    AIMING_RANGE = 520,
};

static bool is_visible(const rp_world *world, int player, rp_vec2 spot) {
    const rp_terrain *ground = &kart_track_of(world)->ground;
    rp_actor camera = rp_find(world, kart_cameras[player]);
    rp_vec3 eye = rp_position_3d(world, camera);
    if (!rp_vec2_shorter_than(rp_vec2_sub(spot, eye.xy), RP_FIXED(FARTHEST))) {
        return false;
    }
    rp_vec3 top = RP_VEC3(spot.x, spot.y, rp_terrain_height(ground, spot) + RP_FIXED(TALL));
    bool visible = rp_bot_frames(world, camera, top);
    for (int i = 1; i < HILL_PROBES && visible; i++) {
        rp_vec3 on =
            rp_vec3_add(eye, rp_vec3_scale(rp_vec3_sub(top, eye), RP_RATIO(i, HILL_PROBES)));
        visible = on.z > rp_terrain_height(ground, on.xy);
    }
    return visible;
}

static void note_motion(kart_sighting *seen, const kart_feature *feature, rp_vec2 at,
                        int32_t ticks) {
    rp_vec2 moved = rp_vec2_sub(at, seen->at);
    rp_vec2 drift = {moved.x / ticks, moved.y / ticks};
    rp_angle turned = rp_vec2_angle(rp_vec2_sub(at, feature->keys.at)) -
                      rp_vec2_angle(rp_vec2_sub(seen->at, feature->keys.at));
    seen->drift = rp_vec2_shorter_than(drift, RP_FIXED(FASTEST)) ? drift : seen->drift;
    seen->turn = (int32_t)turned / ticks;
}

// `before` is the tick of the last look.
static void note_feature(kart_sight *self, const rp_world *world, int player, int32_t number,
                         int32_t before) {
    const kart_feature *feature = &self->track->features[number];
    const kart_state *state = RP_STATE(world, kart_state);
    kart_sighting *seen = &self->features[number];
    int32_t kind = feature->keys.kind;
    rp_fixed phase = kart_phase(feature, kart_track_ticks(world));
    bool moves = kind >= kart_kind_walker && kind != kart_kind_geyser;
    rp_vec2 ahead = rp_vec2_add(self->at, rp_vec2_polar(self->rotation, RP_FIXED(FARTHEST / 2)));
    rp_vec2 at = moves ? kart_moving_part(feature, phase)
                       : rp_vec2_sub(ahead, kart_offset_from(feature, phase, ahead));
    if (!is_visible(world, player, kind == kart_kind_sweeper ? feature->keys.at : at)) {
        return;
    }
    if (moves && seen->seen_at == before && before > 0) {
        note_motion(seen, feature, at, self->now - before);
    }
    seen->seen_at = self->now;
    seen->at = at;
    seen->blows = kind == kart_kind_geyser && kart_is_working(feature, phase);
    seen->bubbles = kind == kart_kind_geyser && !seen->blows && phase >= KART_BUBBLES_FROM;
    seen->crates = 0;
    for (int32_t i = 0; kind == kart_kind_crates && i < feature->keys.count; i++) {
        seen->crates |= (uint32_t)(state->clock >= state->crate_back[feature->first_crate + i])
                        << i;
    }
}

static void note_own_kart(kart_sight *self, const rp_world *world, int player) {
    rp_actor actor = rp_player_actor(world, player);
    const kart_kart *kart = RP_GET(world, kart_kart, actor);
    self->kart = (kart_kart){.velocity = kart->velocity,
                             .spin = kart->spin,
                             .ramp = kart->ramp,
                             .revs = kart->revs,
                             .drift = kart->drift,
                             .rough = kart->rough,
                             .surface = kart->surface,
                             .item = kart->item,
                             .airborne = kart->airborne > 0,
                             .carried = kart->carried > 0,
                             .boost = kart->boost > 0 ? GUESSED_TICKS : 0,
                             .spinning = kart->spinning > 0 ? GUESSED_TICKS : 0};
    self->at = rp_position(world, actor);
    self->rotation = RP_GET(world, rp_transform, actor)->rotation;
    self->passed = RP_GET(world, kart_racer, actor)->passed;
    self->item_held = rp_max(RP_STATE(world, kart_state)->clock - kart->item_at, 0);
    rp_actor target = kart_in_sights(world, actor, self->at, rp_vec2_polar(self->rotation, RP_ONE),
                                     RP_FIXED(AIMING_RANGE));
    self->has_target =
        target != RP_NO_ACTOR && is_visible(world, player, rp_position(world, target));
}

void kart_look(kart_sight *self, const rp_world *world, int player) {
    if (self->level != RP_CORE(world)->level) {
        *self = (kart_sight){RP_CORE(world)->level, .tuning = RP_TUNING(world, kart_tuning),
                             .track = kart_track_of(world)};
    }
    int32_t before = self->now;
    self->now = rp_now(world);
    self->racing = rp_in_scene(world, "race");
    if (!self->racing) {
        bool shows_one =
            rp_in_scene(world, "countdown") &&
            self->tuning->countdown_ticks - rp_scene_ticks(world) <= RP_TICKS_PER_SECOND;
        self->beeped_at = shows_one * (self->beeped_at > 0 ? self->beeped_at : self->now);
        return;
    }
    note_own_kart(self, world, player);
    for (int32_t i = 0; i < self->track->feature_count; i++) {
        note_feature(self, world, player, i, before);
    }
    self->pool_count = 0;
    RP_EACH (shot, world, kart_shot) {
        if (RP_GET(world, kart_shot, shot)->item == kart_item_honey &&
            self->pool_count < KART_MOST_POOLS &&
            is_visible(world, player, rp_position(world, shot))) {
            self->pools[self->pool_count++] = rp_position(world, shot);
        }
    }
}
