#include <stdio.h>

#include "canvas/gl.h"
#include "scene/internal.h"

// The w of `sun_way` is the size of a shadow texel in the world, or 0 for no shadows; of `sun`,
// that size in the shadow map; and of `zenith`, 1 if there is a panorama.
#define UNIFORMS                                                   \
    "layout(std140) uniform frame {\n"                             \
    "    mat4 camera, shadow;\n"                                   \
    "    vec4 eye, clip, rays[3];\n"                               \
    "    vec4 sun_way, sun, above, below, zenith, horizon, fog;\n" \
    "};\n"                                                         \
    "float haze_at(vec3 at) {\n"                                   \
    "    return (distance(at, eye.xyz) - fog.x) * fog.y;\n"        \
    "}\n"

#define INSTANCE                                                                  \
    "layout(location = 0) in vec3 position;\n"                                    \
    "layout(location = 4) in vec4 row_x;\n"                                       \
    "layout(location = 5) in vec4 row_y;\n"                                       \
    "layout(location = 6) in vec4 row_z;\n"                                       \
    "vec3 placed() {\n"                                                           \
    "    vec4 local = vec4(position, 1.0);\n"                                     \
    "    return vec3(dot(row_x, local), dot(row_y, local), dot(row_z, local));\n" \
    "}\n"

// A tiled texture is laid along the two axes that the surface is nearest to lying in, and measured
// from the world's origin, so that it runs on from one box to the next.
static const char surface_vertex[] = UNIFORMS INSTANCE
    "layout(location = 1) in vec3 normal_in;\n"
    "layout(location = 2) in vec2 uv_in;\n"
    "layout(location = 3) in vec4 color_in;\n"
    "layout(location = 7) in vec4 manner;\n"
    "layout(location = 8) in vec4 tint;\n"
    "layout(location = 9) in float plain;\n"
    "out vec3 at, in_shadow_map;\n"
    "out vec3 uv;\n"
    "out vec4 shaded, sunlit;\n"
    "flat out vec4 own;\n"
    "#ifdef LAMPS\n"
    "out vec3 normal, albedo;\n"
    "#else\n"
    "vec3 normal, albedo;\n"
    "#endif\n"
    "void main() {\n"
    "    mat3 axes = transpose(mat3(row_x.xyz, row_y.xyz, row_z.xyz));\n"
    "    vec3 sizes = vec3(length(axes[0]), length(axes[1]), length(axes[2]));\n"
    "    at = placed();\n"
    "    normal = normalize(axes * (normal_in / (sizes * sizes)));\n"
    "    uv = vec3(uv_in, plain);\n"
    "    if (manner.x > 0.0) {\n"
    "        vec3 along = at * axes / (sizes * manner.x);\n"
    "        vec3 facing = abs(normal_in);\n"
    "        uv.xy = facing.z >= max(facing.x, facing.y) ? along.xy\n"
    "           : vec2(facing.x > facing.y ? along.y : along.x, -along.z);\n"
    "    }\n"
    "    float glow = max(color_in.a, manner.y);\n"
    "    vec3 color = color_in.rgb * tint.rgb;\n"
    "    vec3 ambient = mix(below.rgb, above.rgb, normal.z * 0.5 + 0.5);\n"
    "    ambient *= 1.0 + 0.16 * dot(normal.xy, sun_way.xy) + 0.07 * abs(normal.x);\n"
    "    float facing_sun = clamp(dot(normal, sun_way.xyz), 0.0, 1.0);\n"
    "    albedo = color * (1.0 - glow);\n"
    "    shaded = vec4(albedo * ambient + color * glow, tint.a);\n"
    "    sunlit = vec4(albedo * sun.rgb * facing_sun * 0.75, manner.w);\n"
    "    own = vec4(tint.rgb, manner.z);\n"
    "    in_shadow_map = (shadow * vec4(at + normal * sun_way.w * 1.6, 1.0)).xyz * 0.5 + 0.5;\n"
    "    gl_Position = camera * vec4(at, 1.0);\n"
    "}\n";

// The number of lamps is fixed so that their loop is unrolled, which halves its cost in software.
static const char surface_fragment[] = UNIFORMS
    "uniform sampler2D picture;\n"
    "uniform sampler2DShadow shadow_map;\n"
    "in vec3 at, in_shadow_map;\n"
    "in vec3 uv;\n"
    "in vec4 shaded, sunlit;\n"
    "flat in vec4 own;\n"
    "#ifdef LAMPS\n"
    "in vec3 normal, albedo;\n"
    "uniform vec4 lamps[2 * LAMPS];\n"
    "#endif\n"
    "out vec4 result;\n"
    "void main() {\n"
    "    vec4 texel = max(texture(picture, uv.xy), uv.z);\n"
    "#ifdef CLIPPED\n"
    "    if (dot(clip, vec4(at, 1.0)) < 0.0) discard;\n"
    "#endif\n"
    "#ifdef UNLIT\n"
    "    vec3 color = shaded.rgb;\n"
    "#elif defined(UNSHADOWED)\n"
    "    vec3 color = shaded.rgb + sunlit.rgb;\n"
    "#else\n"
    "    vec3 spot = in_shadow_map - vec3(0.0, 0.0, sun.w * 0.25);\n"
    "    float light = texture(shadow_map, spot);\n"
    "#ifdef FINE\n"
    "    vec3 across = vec3(sun.w * 0.7, sun.w * 0.35, 0.0), down = vec3(-across.y, across.xz);\n"
    "    light = (light + texture(shadow_map, spot + across) + texture(shadow_map, spot - across)\n"
    "        + texture(shadow_map, spot + down) + texture(shadow_map, spot - down)) * 0.2;\n"
    "#endif\n"
    "    vec2 edge = abs(spot.xy - 0.5);\n"
    "    light = max(light, clamp(max(edge.x, edge.y) * 20.0 - 9.0, 0.0, 1.0));\n"
    "    vec3 color = shaded.rgb + sunlit.rgb * (sun_way.w > 0.0 ? light : 1.0);\n"
    "#endif\n"
    "#ifdef LAMPS\n"
    "    for (int i = 0; i < 2 * LAMPS; i += 2) {\n"
    "        vec3 way = (lamps[i].xyz - at) * lamps[i].w;\n"
    "        float left = max(1.0 - dot(way, way), 0.0);\n"
    "        float facing = clamp(dot(way, normal) * 8.0 + 0.3, 0.0, 1.0);\n"
    "        color += albedo * lamps[i + 1].rgb * (left * left * facing);\n"
    "    }\n"
    "#endif\n"
    "    color = mix(color * texel.rgb, own.rgb * texel.a, own.w);\n"
    "    color = mix(color, horizon.rgb * (sunlit.w * texel.a), clamp(haze_at(at), 0.0, 1.0));\n"
    "    result = vec4(color, texel.a * sunlit.w) * shaded.a;\n"
    "}\n";

static const char shadow_vertex[] =
    UNIFORMS INSTANCE "void main() {\n"
                      "    gl_Position = shadow * vec4(placed(), 1.0);\n"
                      "    gl_Position.z = max(gl_Position.z, -1.0);\n"
                      "}\n";

static const char shadow_fragment[] = "void main() {}\n";

// A pane gives its own depth, so that the near plane cannot cut it as the camera passes through.
static const char pane_vertex[] = UNIFORMS INSTANCE "out vec2 depth;\n"
                                                    "out vec3 at;\n"
                                                    "void main() {\n"
                                                    "    at = placed();\n"
                                                    "    gl_Position = camera * vec4(at, 1.0);\n"
                                                    "    depth = gl_Position.zw;\n"
                                                    "    gl_Position.z = -0.001;\n"
                                                    "}\n";

static const char pane_fragment[] =
    UNIFORMS "uniform vec4 color;\n"
             "uniform float least_depth;\n"
             "in vec2 depth;\n"
             "in vec3 at;\n"
             "out vec4 result;\n"
             "void main() {\n"
             "    float z = depth.x / depth.y * 0.5 + 0.5;\n"
             "    gl_FragDepth = clamp(z - fwidth(z) - 0.000002, least_depth, 1.0);\n"
             "    if (dot(clip, vec4(at, 1.0)) < 0.0) discard;\n"
             "    result = color;\n"
             "}\n";

static const char screen_vertex[] =
    "out vec2 spot;\n"
    "void main() {\n"
    "    spot = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);\n"
    "    gl_Position = vec4(spot, 1.0, 1.0);\n"
    "}\n";

static const char sky_fragment[] = UNIFORMS
    "uniform sampler2D picture;\n"
    "in vec2 spot;\n"
    "out vec4 result;\n"
    "void main() {\n"
    "    vec3 way = normalize(rays[0].xyz + rays[1].xyz * spot.x + rays[2].xyz * spot.y);\n"
    "    float height = clamp(way.z, 0.0, 1.0), low = 1.0 - height;\n"
    "    vec3 color = mix(zenith.rgb, horizon.rgb, low * low * low);\n"
    "    float near_sun = max(dot(way, sun_way.xyz), 0.0);\n"
    "    float halo = near_sun / (40.0 - 39.0 * near_sun);\n"
    "    color += sun.rgb * (halo * 0.45 + smoothstep(0.9990, 0.9993, near_sun)) * min(height * "
    "12.0, 1.0);\n"
    "    vec2 uv = vec2(-atan(way.y, way.x) * 0.3183099, 1.0 - height / length(way.xy));\n"
    "    vec4 far = textureLod(picture, vec2(uv.x, clamp(uv.y, 0.004, 0.996)), 0.0);\n"
    "    far *= zenith.w * clamp(height * 30.0, 0.0, 1.0) * clamp(uv.y * 8.0, 0.0, 1.0);\n"
    "    result = vec4(color * (1.0 - far.a) + far.rgb, 1.0);\n"
    "}\n";

static const char billboard_vertex[] =
    UNIFORMS "layout(location = 0) in vec3 position;\n"
             "layout(location = 1) in vec2 texel_in;\n"
             "layout(location = 2) in vec4 color_in;\n"
             "out float haze, before_clip;\n"
             "out vec2 texel;\n"
             "out vec4 color;\n"
             "void main() {\n"
             "    before_clip = dot(clip, vec4(position, 1.0));\n"
             "    texel = texel_in;\n"
             "    color = color_in;\n"
             "    haze = haze_at(position);\n"
             "    gl_Position = camera * vec4(position, 1.0);\n"
             "}\n";

static const char billboard_fragment[] =
    "uniform sampler2D picture;\n"
    "in float haze, before_clip;\n"
    "in vec2 texel;\n"
    "in vec4 color;\n"
    "out vec4 result;\n"
    "void main() {\n"
    "    result = textureLod(picture, texel / vec2(textureSize(picture, 0)), 0.0) * color;\n"
    "    result *= (1.0 - clamp(haze, 0.0, 1.0)) * step(0.0, before_clip);\n"
    "}\n";

#define VIGNETTE "(1.0 - 0.11 * dot(spot, spot))"

// With one sample to a pixel, edges are found by their contrast and blurred along their length. It
// reads whole texels, which cost a software renderer a quarter of what filtered ones do.
static const char smoothing_fragment[] =
    "uniform sampler2D picture;\n"
    "in vec2 spot;\n"
    "out vec4 result;\n"
    "void main() {\n"
    "    vec2 size = vec2(textureSize(picture, 0));\n"
    "    vec2 at = (spot * 0.5 + 0.5) * size;\n"
    "    vec3 color = texelFetch(picture, ivec2(at), 0).rgb;\n"
    "    vec2 along = vec2(-dFdy(color.g), dFdx(color.g));\n"
    "    float contrast = length(along);\n"
    "    along *= 1.2 / (contrast + 0.0001);\n"
    "    vec3 ends = texelFetch(picture, ivec2(clamp(at + along, vec2(0.0), size - 0.5)), 0).rgb\n"
    "              + texelFetch(picture, ivec2(clamp(at - along, vec2(0.0), size - 0.5)), 0).rgb;\n"
    "    color = mix(color, ends * 0.5, 0.62 * contrast / (contrast + 0.04));\n"
    "    result = vec4(color * " VIGNETTE ", 1.0);\n"
    "}\n";

static const char copy_fragment[] =
    "uniform sampler2D picture;\n"
    "in vec2 spot;\n"
    "out vec4 result;\n"
    "void main() {\n"
    "    result = vec4(textureLod(picture, spot * 0.5 + 0.5, 0.0).rgb, 1.0);\n"
    "#ifdef DARK_CORNERS\n"
    "    result.rgb *= " VIGNETTE ";\n"
    "#endif\n"
    "}\n";

bool rp_link_scene_programs(rp_renderer *renderer, rp_error *error) {
    static const struct {
        const char *defines, *vertex, *fragment;
    } sources[RP_PROGRAMS] = {
        [RP_UNLIT_PROGRAM] = {"#define UNLIT\n", surface_vertex, surface_fragment},
        [RP_UNSHADOWED_PROGRAM] = {"#define UNSHADOWED\n", surface_vertex, surface_fragment},
        [RP_SUNLIT_PROGRAM] = {"", surface_vertex, surface_fragment},
        [RP_ONE_LAMP_PROGRAM] = {"#define LAMPS 1\n", surface_vertex, surface_fragment},
        [RP_THREE_LAMP_PROGRAM] = {"#define LAMPS 3\n", surface_vertex, surface_fragment},
        [RP_SIX_LAMP_PROGRAM] = {"#define LAMPS 6\n", surface_vertex, surface_fragment},
        [RP_SHADOW_PROGRAM] = {"", shadow_vertex, shadow_fragment},
        [RP_PANE_PROGRAM] = {"", pane_vertex, pane_fragment},
        [RP_SKY_PROGRAM] = {"", screen_vertex, sky_fragment},
        [RP_BILLBOARD_PROGRAM] = {"", billboard_vertex, billboard_fragment},
        [RP_SMOOTHING_PROGRAM] = {"", screen_vertex, smoothing_fragment},
        [RP_COPY_PROGRAM] = {"", screen_vertex, copy_fragment},
        [RP_VIGNETTE_PROGRAM] = {"#define DARK_CORNERS\n", screen_vertex, copy_fragment},
    };
    for (int i = 0; i < RP_PROGRAMS; i++) {
        char defines[128];
        bool clipped = i >= RP_CLIPPED_PROGRAMS && i < RP_SHADOW_PROGRAM;
        int source = clipped ? i - RP_CLIPPED_PROGRAMS : i;
        (void)snprintf(defines, sizeof defines, "%s%s%s", sources[source].defines,
                       clipped ? "#define CLIPPED\n" : "",
                       renderer->quality != RP_LOW_QUALITY ? "#define FINE\n" : "");
        glDeleteProgram(renderer->programs[i]);
        if (!rp_link_program(&renderer->programs[i], defines, sources[source].vertex,
                             sources[source].fragment, error)) {
            return false;
        }
        GLuint program = renderer->programs[i];
        GLuint block = glGetUniformBlockIndex(program, "frame");
        if (block != GL_INVALID_INDEX) {
            glUniformBlockBinding(program, block, 0);
        }
        glUseProgram(program);
        glUniform1i(glGetUniformLocation(program, "shadow_map"), 1);
        renderer->lamps[i] = glGetUniformLocation(program, "lamps");
    }
    renderer->pane_color = glGetUniformLocation(renderer->programs[RP_PANE_PROGRAM], "color");
    renderer->pane_far = glGetUniformLocation(renderer->programs[RP_PANE_PROGRAM], "least_depth");
    return true;
}
