// The 3D renderer. A frame is a list of things, which is then drawn from any number of cameras.
#ifndef REPRISE_RENDER_SCENE_INTERNAL_H
#define REPRISE_RENDER_SCENE_INTERNAL_H

#include <reprise/scene.h>

#include "canvas/internal.h"

// cglm aligns a 4x4 matrix to 16 bytes, or to 32 with AVX, whatever CGLM_ALL_UNALIGNED says, and
// calloc may give only 8. So what lives on the heap holds a matrix as its four columns.
#define RP_FITS_THE_HEAP(type) \
    _Static_assert(_Alignof(type) <= 8, #type " needs more alignment than calloc gives")

// A mesh in the graphics card.
typedef struct rp_drawable {
    unsigned vertex_array, buffers[2], texture;
    int index_count;
    vec3s centre, half; // of its bounding box
    uint32_t flags;     // of a ground
} rp_drawable;

// What the shaders know of one copy of a mesh.
typedef struct rp_instance_data {
    float rows[3][4];
    float tiling, unlit, flashing, cover; // `cover` is 0 for what only adds light
    unsigned char tint[4];
} rp_instance_data;

typedef struct rp_item {
    rp_instance_data instance;
    const rp_drawable *drawable;
    unsigned texture;
    uint32_t flags;
    float centre[3], half[3]; // of a box around it, along the world's axes
    int next;                 // in its batch, or -1
} rp_item;

// The opaque items that one call can draw.
typedef struct rp_batch {
    int first, last;
} rp_batch;

// An item that a camera sees, and a key to sort it by.
typedef struct rp_seen {
    uint16_t item, key;
} rp_seen;

// A sprite that faces the camera, or with a `length`, a beam.
typedef struct rp_billboard {
    vec3s at, length;
    rp_rect source, box; // in the atlas, and about `at`
    float radians;
    unsigned char color[4];
} rp_billboard;

typedef struct rp_billboard_vertex {
    vec3s at;
    rp_point texel;
    unsigned char color[4];
} rp_billboard_vertex;

typedef struct rp_window_item {
    rp_window_pane pane;
    rp_item item;
} rp_window_item;

enum { RP_MAX_ITEMS = 16384, RP_MAX_BATCHES = 512, RP_MAX_BILLBOARDS = 4096 };
enum { RP_MAX_LAMPS = 6, RP_MAX_WINDOWS = 4 };

typedef enum rp_program {
    // For models.
    RP_UNLIT_PROGRAM,
    RP_UNSHADOWED_PROGRAM,
    RP_SUNLIT_PROGRAM,
    RP_ONE_LAMP_PROGRAM,
    RP_THREE_LAMP_PROGRAM,
    RP_SIX_LAMP_PROGRAM,
    RP_CLIPPED_PROGRAMS, // the same again, for what a camera's clipping plane cuts through

    RP_SHADOW_PROGRAM = 2 * RP_CLIPPED_PROGRAMS,
    RP_PANE_PROGRAM,
    RP_SKY_PROGRAM,
    RP_BILLBOARD_PROGRAM,
    RP_SMOOTHING_PROGRAM,
    RP_COPY_PROGRAM,
    RP_VIGNETTE_PROGRAM, // a copy with the dark corners that smoothing gives
    RP_PROGRAMS
} rp_program;

// The shaders' uniform block, which is set once for each camera.
typedef struct rp_uniforms {
    vec4s camera[4], shadow[4]; // matrices
    vec4s eye, clip;
    vec4s rays[3];                                     // forward, and to the right and top edges
    vec4s sun_way, sun, above, below, zenith, horizon; // `w`: see shaders.c
    vec4s fog;                                         // where it starts, and 1 / its depth
} rp_uniforms;

// As the shaders have it. The `w` of `at` is 1 / its reach.
typedef struct rp_lamp {
    vec4s at, color;
} rp_lamp;

typedef struct rp_target_size {
    int width, height, samples;
} rp_target_size;

// The shaders and the pictures that are drawn into. The scenes of a canvas share one, which is made
// when first needed.
typedef struct rp_renderer {
    unsigned programs[RP_PROGRAMS];
    int lamps[RP_PROGRAMS], pane_color, pane_far; // where these uniforms are
    unsigned uniform_buffer, instance_buffer, billboard_array, billboard_buffer, empty_array, white;
    unsigned shadow_target, shadow_map;
    int shadow_size;
    unsigned target, attachments[2]; // with several samples to a pixel, or else with `rough`
    unsigned rough;
    unsigned smooth_target, smooth;
    rp_quality quality; // RP_AUTO_QUALITY only with a graphics card
    bool software;      // the processor draws, and has to keep up with the game
    rp_target_size wanted;
    int width, height, samples; // what the driver granted of that
    bool strained;              // a software renderer at low quality, on a split screen
    bool shrunk;                // it has fewer pixels than the viewport
    rp_instance_data instances[RP_MAX_ITEMS];
    rp_seen seen[RP_MAX_ITEMS], spare[RP_MAX_ITEMS];
    rp_billboard_vertex billboard_vertices[RP_MAX_BILLBOARDS * 4];
} rp_renderer;

typedef struct rp_ground_texture {
    char *file;
    unsigned texture;
} rp_ground_texture;

typedef struct rp_scene3d {
    rp_canvas *canvas;
    rp_renderer *renderer;
    rp_reader reader;
    const rp_content *content;
    const rp_atlas *atlas;
    rp_drawable *meshes; // numbered as content's are
    unsigned *textures;  // likewise
    rp_drawable *grounds;
    rp_ground_texture *ground_textures;
    int ground_count, ground_texture_count;

    // The frame.
    const rp_world *world;
    const rp_sky *sky;
    rp_uniforms uniforms;
    vec4s shadow_sphere;
    float sight; // multiplies the distances of the sky's fog
    rp_strings warnings;
    rp_item items[RP_MAX_ITEMS];
    rp_batch batches[RP_MAX_BATCHES];
    int transparent[RP_MAX_ITEMS]; // the items that show what is behind them
    rp_billboard billboards[RP_MAX_BILLBOARDS];
    rp_lamp lamps[RP_MAX_LAMPS];
    rp_window_item windows[RP_MAX_WINDOWS];
    int item_count, batch_count, transparent_count, billboard_count, window_count, lamp_count;
    int drawn; // items, counted once for each camera that sees them
} rp_scene3d;

RP_FITS_THE_HEAP(rp_drawable);
RP_FITS_THE_HEAP(rp_renderer);
RP_FITS_THE_HEAP(rp_scene3d);

// renderer.c
rp_renderer *rp_renderer_of(rp_canvas *canvas, rp_error *error);
void rp_renderer_fit(rp_renderer *renderer, rp_rect pixels, int rows);
void rp_renderer_begin(const rp_renderer *renderer);
void rp_renderer_show(const rp_renderer *renderer, rp_canvas *canvas, rp_rect pixels);

// shaders.c
bool rp_link_scene_programs(rp_renderer *renderer, rp_error *error);

// upload.c
rp_scene3d *rp_scene_create(rp_canvas *canvas, const rp_reader *reader, const rp_content *content,
                            const rp_atlas *atlas, rp_error *error);
void rp_scene_destroy(rp_scene3d *scene);
bool rp_scene_add_ground(rp_scene3d *scene, const rp_mesh *mesh, const char *texture,
                         uint32_t flags, rp_error *error);
void rp_scene_clear_grounds(rp_scene3d *scene);
unsigned rp_upload_texture(const rp_image *image);

// list.c
void rp_scene_begin(rp_scene3d *scene, const rp_world *world, const rp_lens *lens);
void rp_scene_add_grounds(rp_scene3d *scene);
void rp_scene_add_model(rp_scene3d *scene, const rp_model *model, rp_pose3 pose, vec3s stretch);
void rp_scene_add_window(rp_scene3d *scene, rp_window_pane pane);
void rp_scene_add_billboard(rp_scene3d *scene, int picture, vec3s at, rp_stamp stamp);
void rp_scene_add_beam(rp_scene3d *scene, int picture, vec3s from, vec3s to, float width,
                       rp_color tint);
vec4s rp_color_vector(rp_color color);

// frustum.c, which needs no OpenGL.

// What a camera sees through a part of the picture, given from -1 to 1 each way.
typedef struct rp_frustum {
    rp_lens lens;
    mat4s matrix;
    vec3s forward, right, up;
    rp_rect part;
    vec4s planes[7];
    int depth; // how many windows it looks through
} rp_frustum;

#define RP_WHOLE_PICTURE ((rp_rect){-1, -1, 2, 2})

rp_frustum rp_frustum_of(const rp_lens *lens, float aspect, float farthest, rp_rect part);
rp_frustum rp_sun_frustum(vec3s toward_sun, vec4s sphere, int texels);
bool rp_frustum_shows(const rp_frustum *frustum, const float centre[3], const float half[3]);

// Whether the box may come into sight as it moves along a way for ever, as its shadow does.
bool rp_frustum_shows_sweep(const rp_frustum *frustum, const float centre[3], const float half[3],
                            vec3s way);

// Whether any of a box is behind the clipping plane.
bool rp_frustum_clips(const rp_frustum *frustum, const float centre[3], const float half[3]);

// The part of a frustum's own that a box may cover; it is empty if the box is out of sight.
rp_rect rp_frustum_cover(const rp_frustum *frustum, const float centre[3], const float half[3]);

// shading.c
void rp_use_program_for(const rp_scene3d *scene, const rp_frustum *frustum, const rp_seen *seen,
                        int count);

// draw.c
void rp_draw_items(rp_scene3d *scene, const rp_item *like, const rp_instance_data *instances,
                   int count);
void rp_draw_casters(rp_scene3d *scene, const rp_frustum *sun, const rp_frustum *eye);
void rp_draw_opaque(rp_scene3d *scene, const rp_frustum *frustum, uint32_t left_out);
void rp_draw_transparent(rp_scene3d *scene, const rp_frustum *frustum, uint32_t left_out);
void rp_draw_billboards(rp_scene3d *scene, const rp_frustum *frustum);

// passes.c. `rows` of viewports, each as high as `pixels`, make the picture.
void rp_scene_draw(rp_scene3d *scene, const rp_lens *lens, rp_rect pixels, int rows);

#endif
