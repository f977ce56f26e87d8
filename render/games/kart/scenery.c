// The gantry, the crowd, the pads, and whatever grows beside a track.
#include "artist.h"

// Beyond these many units they are too small to be worth their triangles.
#define CROWD_SIGHT 1300.0F
#define SCENERY_SIGHT 1700.0F
#define SHRINKING 400.0F

static void draw_gantry(const rp_easel *easel, const kart_track *track) {
    const rp_world *world = easel->world;
    vec2s ends[2];
    kart_start_line(track, ends);
    float width = glms_vec2_distance(ends[0], ends[1]) + 110;
    rp_pose3 pose = {kart_on_ground(track, glms_vec2_lerp(ends[0], ends[1], 0.5F), 0),
                     rp_turn_of(rp_to_radians(kart_gate_heading(track->gates)), 0, 0)};
    rp_draw_instance(easel, (rp_instance){"banner", .pose = pose, .stretch = {{1, width, 1}}});
    for (int side = -1; side <= 1; side += 2) {
        vec3s foot = rp_pose3_out(pose, (vec3s){{0, (float)side * width / 2, 0}});
        rp_draw_instance(easel, (rp_instance){"post", .pose.at = foot});
    }
    int32_t left = RP_TUNING(world, kart_tuning)->countdown_ticks - rp_scene_ticks(world);
    for (int i = 0; i < 3; i++) {
        rp_color light = left <= (3 - i) * RP_TICKS_PER_SECOND ? 0xFF3828FFU : KART_INK;
        light = rp_in_scene(world, "countdown") ? light : 0x48F070FFU;
        rp_pose3 lamp = {rp_pose3_out(pose, (vec3s){{-4, (float)(1 - i) * 30, 111}}), pose.turn};
        rp_draw_instance(easel, (rp_instance){"signal", .pose = lamp, .tint = light});
    }
}

static rp_pose3 lying_at(const kart_track *track, vec2s at, rp_vec2 way) {
    rp_space space = {.axes = rp_axes_standing(rp_terrain_normal(&track->ground, kart_fixed(at)),
                                               rp_direction_of(way.x, way.y, 0))};
    return (rp_pose3){kart_on_ground(track, at, 2), rp_space_pose3(&space).turn};
}

void kart_draw_chevron(const rp_easel *easel, vec2s at, rp_vec2 way, float size, rp_color tint) {
    rp_draw_instance(easel, (rp_instance){"chevron",
                                          .pose = lying_at(kart_track_of(easel->world), at, way),
                                          .stretch = {{size, size, 1}}, .tint = tint,
                                          .flags = RP_MODEL_SHADOWLESS});
}

// It points along the line that passes nearest, which may be on a shortcut.
static rp_vec2 way_of_pad(const kart_track *track, rp_vec2 at) {
    const kart_node *nearest = track->lines->nodes;
    for (const kart_line *line = track->lines; line < track->lines + KART_LINES; line++) {
        for (const kart_node *node = line->nodes;
             line->count > 0 && node < line->nodes + line->count; node++) {
            if (rp_vec2_length_squared(rp_vec2_sub(node->at, at)) <
                rp_vec2_length_squared(rp_vec2_sub(nearest->at, at)) / 2) {
                nearest = node;
            }
        }
    }
    return nearest->way;
}

static void draw_pad(const rp_easel *easel, const kart_track *track, rp_vec2 at) {
    rp_vec2 way = way_of_pad(track, at);
    for (int i = 0; i < 4; i++) {
        bool lit = rp_now(easel->world) / 5 % 4 == i;
        kart_draw_chevron(easel,
                          glms_vec2_muladds(kart_flat(way), (float)i * 22 - 30, kart_flat(at)), way,
                          1, lit ? 0xFFF8B0FFU : 0xFF9018FFU);
    }
    rp_draw_billboard(easel, "glow", kart_on_ground(track, kart_flat(at), 10),
                      (rp_stamp){.scale = 3, .tint = 0xFF901870U});
}

// They hop, and turn to watch the player.
static void draw_fans(const rp_easel *easel, vec3s at, uint32_t luck) {
    static const rp_color skins[] = {0xFF6058FFU, 0xFFD048FFU, 0xA8E868FFU, 0xC890F8FFU,
                                     KART_CREAM};
    vec3s way = glms_vec3_sub(rp_easel_lens(easel)->pose.at, at);
    for (uint32_t i = 0; i < (rp_pixels_high(easel, at, 30) > 16 ? 2 : 1); i++, luck /= 32) {
        float hop = 9 * fabsf(sinf(kart_time(easel) * 0.14F + (float)(luck % 7)));
        vec3s spot = {{(float)i * 28 - 14, (float)(luck % 29) - 14, hop}};
        rp_pose3 pose = {glms_vec3_add(at, spot), rp_turn_of(atan2f(way.y, way.x), 0, 0)};
        rp_draw_instance(easel, (rp_instance){"fan", .pose = pose, .tint = skins[luck % 5]});
    }
}

// Each has its own range of sight, and shrinks away toward the end of it, so that none pops up.
static void draw_growth(const rp_easel *easel, rp_name mesh, vec3s at, uint32_t luck, float size,
                        float keenness) {
    float distance = glms_vec3_distance(at, rp_easel_lens(easel)->pose.at);
    float sight = SCENERY_SIGHT * keenness * size * (1 + (float)(luck / 8192 % 8) / 10);
    size *= fminf((sight - distance) / SHRINKING, 1) * (0.85F + (float)(luck / 512 % 16) / 32);
    if (mesh != 0 && size > 0) {
        rp_draw_instance(easel, (rp_instance){rp_text(easel->world, mesh),
                                              .pose = {at, rp_turn_of((float)(luck % 61), 0, 0)},
                                              .stretch = {{size, size, size}}});
    }
}

static void draw_beyond_fence(const rp_easel *easel, const kart_track *track, float keenness) {
    enum { COUNT = 72 };
    for (int i = 0; i < COUNT; i++) {
        uint32_t luck = kart_scatter(i + 1);
        vec2s way = {{cosf((float)i * 2 * GLM_PIf / COUNT), sinf((float)i * 2 * GLM_PIf / COUNT)}};
        float out = rp_to_float(rp_terrain_end(&track->ground)) + 110 + (float)(luck % 420);
        vec2s at = glms_vec2_scale(way, out / fmaxf(fabsf(way.x), fabsf(way.y)));
        draw_growth(easel, track->race.scenery[0], kart_on_ground(track, at, -6), luck, 1.5F,
                    keenness);
    }
}

static void draw_thing(const rp_easel *easel, const kart_track *track, int column, int row,
                       float keenness) {
    int point = row * track->ground.points + column;
    int thing = track->things[point];
    rp_vec3 spot = rp_terrain_point(&track->ground, column, row);
    vec3s at = rp_to_vec3(spot);
    const rp_pose3 *lens = &rp_easel_lens(easel)->pose;
    vec3s way = glms_vec3_sub(at, lens->at);
    // What is this far behind the camera does not even cast a shadow into the picture.
    if (glms_vec3_dot(way, glms_quat_rotatev(lens->turn, GLMS_XUP)) < -SHRINKING) {
        return;
    }
    if (thing == KART_PAD) {
        draw_pad(easel, track, spot.xy);
    } else if (thing == KART_FAN && glms_vec3_norm(way) < CROWD_SIGHT * keenness * keenness) {
        draw_fans(easel, at, kart_scatter(point));
    } else if (thing >= KART_TENT) {
        rp_name mesh =
            thing == KART_TENT ? rp_name_of("tent") : track->race.scenery[thing - KART_SCENERY];
        draw_growth(easel, mesh, at, kart_scatter(point), 1, keenness);
    }
}

void kart_draw_scenery(const rp_easel *easel) {
    const kart_track *track = kart_track_of(easel->world);
    const rp_terrain *ground = &track->ground;
    vec3s eye = rp_easel_lens(easel)->pose.at;
    float cell = rp_to_float(ground->cell);
    float keenness = kart_is_coarse(easel) ? KART_COARSE_SIGHT : 1;
    int reach = (int)(2 * SCENERY_SIGHT * keenness / cell);
    rp_cell middle = {(int)((eye.x - rp_to_float(ground->start)) / cell),
                      (int)((eye.y - rp_to_float(ground->start)) / cell)};
    draw_gantry(easel, track);
    if (track->race.shore == 0) {
        draw_beyond_fence(easel, track, keenness);
    }
    for (int row = rp_max(middle.y - reach, 0); row < rp_min(middle.y + reach, ground->points);
         row++) {
        for (int column = rp_max(middle.x - reach, 0);
             column < rp_min(middle.x + reach, ground->points); column++) {
            if (track->things[row * ground->points + column] != KART_NOTHING) {
                draw_thing(easel, track, column, row, keenness);
            }
        }
    }
}
