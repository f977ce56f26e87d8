// A track's features, its water and its weather.
#include "artist.h"

#define PATCH_LIFT 1.4F // units above the ground, and above the paint
#define PATCH_STEP 32.0F
#define LEAST_PIXELS 2.5F // that a thing must be high to be drawn

// The sea's mesh repeats its texture 32 times.
#define SEA_TILE 360.0F
#define SEA_SIDE (32 * SEA_TILE)

static vec2s spot_on(const kart_feature *feature, float along, float aside) {
    vec2s way = kart_flat(feature->way);
    vec2s at = glms_vec2_muladds(way, along, kart_flat(feature->keys.at));
    return glms_vec2_muladds((vec2s){{-way.y, way.x}}, aside, at);
}

static rp_mesh_vertex patch_vertex(const kart_track *track, const kart_feature *feature,
                                   vec2s share, rp_color tint) {
    float radius = rp_to_float(feature->keys.radius);
    float length = rp_to_float(feature->length);
    float across = share.y * GLM_PIf;
    float reach = radius * sinf(across);
    vec2s at = spot_on(feature, glm_lerp(-reach, length + reach, share.x), -radius * cosf(across));
    vec3s normal = rp_dir_to_vec3(rp_terrain_normal(&track->ground, kart_fixed(at)));
    rp_mesh_vertex vertex = kart_vertex(kart_on_ground(track, at, PATCH_LIFT), normal, tint, 1);
    vertex.uv[0] = at.x / 190;
    vertex.uv[1] = at.y / 190;
    vertex.glow = feature->keys.kind == kart_kind_ice ? 110 : 0;
    return vertex;
}

// In strips that follow the ground.
static bool build_patch(rp_view *view, const rp_world *world, const kart_feature *feature,
                        const char *texture, rp_color tint, rp_error *error) {
    enum { MOST_PIECES = 96 };
    kart_sheet sheet = kart_open_sheet(view, world, rp_name_of(texture), error);
    float width = 2 * rp_to_float(feature->keys.radius);
    int rows = rp_clamp((int)(width / PATCH_STEP), 8, MOST_PIECES);
    int columns =
        rp_clamp((int)((rp_to_float(feature->length) + width) / PATCH_STEP), 1, MOST_PIECES);
    for (int piece = 0; piece < rows * columns; piece++) {
        rp_mesh_vertex corners[4];
        for (int i = 0; i < 4; i++) {
            rp_cell at = {piece / rows + (i == 1 || i == 2), piece % rows + (i >= 2)};
            vec2s share = {{(float)at.x / (float)columns, (float)at.y / (float)rows}};
            corners[i] = patch_vertex(kart_track_of(world), feature, share, tint);
        }
        kart_add_polygon(&sheet, corners, 4);
    }
    return kart_close_sheet(&sheet);
}

bool kart_build_patches(rp_view *view, const rp_world *world, rp_error *error) {
    const kart_track *track = kart_track_of(world);
    bool ok = true;
    for (int32_t i = 0; ok && i < track->feature_count; i++) {
        const kart_feature *feature = &track->features[i];
        int32_t kind = feature->keys.kind;
        if (kind == kart_kind_mud || kind == kart_kind_ice) {
            ok = build_patch(view, world, feature, RP_WORDS(kart_kind)[kind], RP_WHITE, error);
        } else if (kind == kart_kind_belt) {
            ok = build_patch(view, world, feature, "road", 0x404050FFU, error);
        }
    }
    return ok;
}

static float phase_of(const rp_easel *easel, const kart_feature *feature) {
    float phase = rp_to_float(kart_phase(feature, kart_track_ticks(easel->world) - 1)) +
                  easel->blend / (float)feature->keys.ticks;
    return fminf(phase, 0.9999F);
}

static rp_pose3 standing_at(const rp_easel *easel, vec2s at, float lift, float rotation) {
    return (rp_pose3){kart_on_ground(kart_track_of(easel->world), at, lift),
                      rp_turn_of(rotation, 0, 0)};
}

static float heading_of(const kart_feature *feature) {
    return atan2f((float)feature->way.y, (float)feature->way.x);
}

static void draw_crates(const rp_easel *easel, const kart_feature *row) {
    const kart_state *state = RP_STATE(easel->world, kart_state);
    for (int32_t i = 0; !kart_is_trial(easel->world) && i < row->keys.count; i++) {
        int32_t back = state->crate_back[row->first_crate + i];
        float size = back > 0 ? fminf((float)(state->clock - back + 6) / 10, 1) : 1;
        float time = kart_time(easel) * 0.04F + (float)i;
        rp_pose3 pose =
            standing_at(easel, kart_flat(kart_crate_spot(row, i)), 26 + 4 * sinf(2 * time), time);
        if (size > 0) {
            kart_draw_mesh(easel, "crate", kart_joint(pose, GLMS_VEC3_ZERO, 0, 0.3F, 0.2F),
                           size * 0.9F);
        }
    }
}

// Its arrows are green if they go the way of the race, and red if not.
static void draw_belt(const rp_easel *easel, const kart_feature *belt) {
    enum { SPACING = 90 };
    const kart_line *line = kart_track_of(easel->world)->lines;
    const kart_node *node = &line->nodes[kart_nearest_stretch(line, belt->keys.at)];
    rp_color tint = kart_along(belt->way, node->way) > 0 ? 0x50F070FFU : 0xFF4038FFU;
    float moved = fmodf(kart_drawn_ticks(easel) * rp_to_float(belt->keys.speed) / 60, SPACING);
    for (int along = 0; along < rp_floor(belt->length); along += SPACING) {
        kart_draw_chevron(easel, spot_on(belt, (float)along + moved - SPACING / 2.0F, 0), belt->way,
                          rp_to_float(belt->keys.radius) / 44, tint);
    }
}

// A sock at each corner on the windward side rises before the gust comes.
static void draw_socks(const rp_easel *easel, const kart_feature *gust) {
    float phase = phase_of(easel, gust);
    float from = rp_to_float(KART_GUSTS_FROM);
    float filled =
        fmaxf(glm_smoothstep(from - 0.2F, from, phase), 1 - glm_smoothstep(0, 0.1F, phase));
    for (int side = -1; side <= 1; side += 2) {
        vec2s at = spot_on(gust, 20, (float)side * rp_to_float(gust->keys.radius) * 0.8F);
        rp_pose3 pose = standing_at(easel, at, 0, heading_of(gust));
        float flutter = 0.1F * filled * sinf(kart_time(easel) * 0.7F);
        kart_draw_mesh(easel, "pole", pose, 1);
        kart_draw_mesh(easel, "sock",
                       kart_joint(pose, (vec3s){{0, 0, 112}}, flutter, 1.35F * (filled - 1), 0), 1);
    }
}

static void draw_springs(const rp_easel *easel, const kart_feature *spring) {
    float radius = rp_to_float(spring->keys.radius);
    int gaps = (int)(rp_to_float(spring->length) / radius / 1.3F);
    for (int i = 0; i <= gaps; i++) {
        float along = rp_to_float(spring->length) * (float)i / (float)rp_max(gaps, 1);
        float tall = radius * (0.9F + 0.2F * sinf(kart_time(easel) * 0.15F + (float)i * 2));
        rp_draw_instance(
            easel,
            (rp_instance){"cap", .pose = standing_at(easel, spot_on(spring, along, 0), 0, (float)i),
                          .stretch = {{radius, radius, tall}}});
    }
}

// A walker waddles, and turns round at each end. A roller grows as it comes, and shrinks as it
// goes.
static void draw_mover(const rp_easel *easel, const kart_feature *mover) {
    float phase = phase_of(easel, mover);
    float radius = rp_to_float(mover->keys.radius);
    vec2s at = kart_flat(kart_moving_part(mover, (rp_fixed)(phase * RP_ONE)));
    rp_pose3 pose = standing_at(easel, at, 0, heading_of(mover));
    if (mover->keys.kind == kart_kind_walker) {
        float step = sinf(kart_time(easel) * 0.3F + (float)mover->keys.phase);
        float turned = glm_smoothstep(0.47F, 0.53F, phase) + glm_smoothstep(0.94F, 1, phase);
        pose = kart_joint(pose, (vec3s){{0, 0, 3 * fabsf(step)}}, turned * GLM_PIf, 0, 0.1F * step);
    } else {
        float rolled = phase * rp_to_float(mover->length) / radius;
        radius *= glm_clamp(fminf(phase, 1 - phase) / rp_to_float(KART_ROLLER_END), 0.01F, 1);
        pose = kart_joint(pose, (vec3s){{0, 0, radius}}, 0, -rolled, 0);
    }
    kart_draw_mesh(easel, rp_text(easel->world, mover->keys.mesh), pose, radius);
}

static void draw_feature(const rp_easel *easel, const kart_feature *feature, rp_pose3 pose) {
    switch (feature->keys.kind) {
    case kart_kind_crates:
        draw_crates(easel, feature);
        break;
    case kart_kind_belt:
        draw_belt(easel, feature);
        break;
    case kart_kind_gust:
        draw_socks(easel, feature);
        break;
    case kart_kind_spring:
        draw_springs(easel, feature);
        break;
    case kart_kind_sweeper:
        kart_draw_mesh(easel, "hub", pose, 1);
        pose.turn = rp_turn_of(heading_of(feature) + 2 * GLM_PIf * phase_of(easel, feature), 0, 0);
        rp_draw_instance(easel, (rp_instance){"boom", .pose = pose,
                                              .stretch = {{rp_to_float(feature->length), 1, 1}}});
        break;
    case kart_kind_geyser:
        kart_draw_mesh(easel, "vent", pose, rp_to_float(feature->keys.radius));
        break;
    default:
        draw_mover(easel, feature);
    }
}

// It keeps under the camera by whole tiles, and drifts.
static void draw_sea(const rp_easel *easel, const kart_race *race) {
    vec3s eye = rp_easel_lens(easel)->pose.at;
    float drift = fmodf(kart_time(easel) * 0.25F, SEA_TILE);
    vec3s at = {{roundf(eye.x / SEA_TILE) * SEA_TILE + drift,
                 roundf(eye.y / SEA_TILE) * SEA_TILE + 14 * sinf(kart_time(easel) * 0.02F),
                 rp_to_float(kart_sea_level(race, kart_track_ticks(easel->world)))}};
    // Being blended puts it after the ground, which hides most of it.
    rp_draw_instance(easel, (rp_instance){"sea",
                                          rp_text(easel->world, race->sea),
                                          {at},
                                          {{SEA_SIDE, SEA_SIDE, 1}},
                                          race->sea_tint,
                                          RP_MODEL_BLENDED | RP_MODEL_UNLIT});
}

void kart_draw_features(const rp_easel *easel) {
    const kart_track *track = kart_track_of(easel->world);
    for (int32_t i = 0; i < track->feature_count; i++) {
        const kart_feature *feature = &track->features[i];
        rp_pose3 start = standing_at(easel, kart_flat(feature->keys.at), 0, 0);
        if (feature->keys.kind >= kart_kind_crates &&
            rp_pixels_high(easel, start.at, 30 + rp_to_float(feature->length) / 30) >
                LEAST_PIXELS) {
            draw_feature(easel, feature, start);
        }
    }
    if (track->race.sea != 0) {
        draw_sea(easel, &track->race);
    }
}

static void decorate_feature(rp_view *view, const rp_world *world, const kart_feature *feature) {
    const kart_track *track = kart_track_of(world);
    rp_fixed phase = kart_phase(feature, kart_track_ticks(world));
    bool working = kart_is_working(feature, phase);
    int32_t now = rp_now(world);
    if (feature->keys.kind == kart_kind_geyser && phase >= KART_BUBBLES_FROM &&
        now % (working ? 2 : 4) == 0) {
        rp_view_effect_3d(view, working ? "steam" : "bubbles",
                          kart_on_ground(track, kart_flat(feature->keys.at), 6), 0);
    } else if (feature->keys.kind == kart_kind_gust && working) {
        uint32_t luck = kart_scatter(now);
        float aside = ((float)(luck % 201) / 100 - 1) * rp_to_float(feature->keys.radius);
        vec3s at =
            kart_on_ground(track, spot_on(feature, 70, aside), 16 + (float)(luck / 256 % 60));
        rp_view_effect_3d(view, "wind", at, heading_of(feature));
    }
}

void kart_decorate_features(rp_view *view, const rp_world *world) {
    const kart_track *track = kart_track_of(world);
    for (int32_t i = 0; i < track->feature_count; i++) {
        decorate_feature(view, world, &track->features[i]);
    }
    if (track->race.weather != 0) {
        rp_actor player = rp_player_actor(world, rp_now(world) % rp_players(world));
        rp_pose3 pose = rp_pose3_of(RP_GET(world, rp_transform, player));
        rp_view_effect_3d(view, rp_text(world, track->race.weather),
                          rp_pose3_out(pose, (vec3s){{380, 0, 130}}), 0);
    }
}
