// The owner's side of a canvas: frames, spaces and atlases, in the OpenGL that WebGL2 also has. A
// batch ends only when the atlas or the space changes, or for text in a game's own font.
#ifndef REPRISE_SURFACE_H
#define REPRISE_SURFACE_H

#include <reprise/canvas.h>
#include <reprise/sheets.h>

typedef struct rp_atlas rp_atlas;

static inline bool rp_rect_contains(rp_rect box, rp_point at) {
    return at.x >= box.x && at.x < box.x + box.width && at.y >= box.y && at.y < box.y + box.height;
}

// The largest rectangle of a size's shape that fits in the middle of `area`, on whole pixels.
rp_rect rp_letterbox(rp_rect area, float width, float height);

typedef void (*rp_gl_function)(void);
typedef rp_gl_function rp_gl_loader(const char *name);

// Needs a current OpenGL 3.3 context. The pixel font is read from the common/ folder of `assets`.
// The reader is kept, to read games' fonts with.
rp_canvas *rp_canvas_create(rp_gl_loader *loader, const rp_reader *reader, const char *assets,
                            rp_error *error);
void rp_canvas_destroy(rp_canvas *canvas);

// A frame clears a target of so many pixels. Ending it returns the number of draw calls.
void rp_canvas_begin(rp_canvas *canvas, int width, int height);
int rp_canvas_end(rp_canvas *canvas);

// From here on, `shown` in drawing coordinates fills `pixels` of the target and is clipped to it.
void rp_canvas_set_space(rp_canvas *canvas, rp_rect pixels, rp_rect shown);

// Draws into memory instead of the window, for the rest of the canvas's life. If no 3D view has
// been made yet, 3D gets its best quality even from a software renderer.
bool rp_canvas_go_offscreen(rp_canvas *canvas, int width, int height, rp_error *error);

// How finely 3D is drawn; docs/3d.md says what each is.
typedef enum rp_quality {
    RP_AUTO_QUALITY,
    RP_LOW_QUALITY,
    RP_MEDIUM_QUALITY,
    RP_HIGH_QUALITY,
    RP_QUALITIES
} rp_quality;

// It applies from the next frame on.
bool rp_set_3d_quality(rp_canvas *canvas, rp_quality quality, rp_error *error);

// Writes the last frame as RGBA, from the bottom row up.
void rp_canvas_read(const rp_canvas *canvas, unsigned char *pixels);

// Appends the last frame as a PNG.
void rp_canvas_capture(rp_canvas *canvas, rp_buffer *png);

// Packs pictures into one texture, with a copy of the font so that text does not end a batch.
rp_atlas *rp_atlas_create(rp_canvas *canvas, const rp_reader *reader, const rp_picture *pictures,
                          int count, rp_error *error);
void rp_atlas_destroy(rp_atlas *atlas);

// A picture's position in the list that made the atlas, or -1.
int rp_atlas_find(const rp_atlas *atlas, const char *name);

// The size at which a frame is drawn.
rp_point rp_atlas_size(const rp_atlas *atlas, int picture);

// A picture of -1 draws nothing.
void rp_draw_picture(rp_canvas *canvas, const rp_atlas *atlas, int picture, rp_stamp stamp);

// Fills a box with a part of a picture's frame, given in shares of the frame's size.
void rp_draw_part(rp_canvas *canvas, const rp_atlas *atlas, int picture, int32_t age, rp_rect part,
                  rp_rect box);

// Lays a picture's frame on four corners, which go clockwise from its own top left.
void rp_draw_quad(rp_canvas *canvas, const rp_atlas *atlas, int picture, int frame,
                  const rp_point corners[4], rp_color tint);

// Stretches a picture's first frame over a box, all but `corner` of its pixels at each edge.
void rp_draw_panel(rp_canvas *canvas, const rp_atlas *atlas, int picture, rp_rect box, int corner,
                   rp_color tint);

// Reads the fonts/ folder of some content's game, in place of what was read for that game before,
// and chooses it. A failure changes nothing. Creating a view does this.
bool rp_canvas_load_fonts(rp_canvas *canvas, const rp_content *content, rp_error *error);

// From here on text is in a game's fonts, if it is not NULL, and then in the pixel font. With
// `others_too`, other games' fonts give what those lack, as a list of titles needs. Drawing a view
// leaves its game chosen so.
void rp_canvas_choose_fonts(rp_canvas *canvas, const rp_game *game, bool others_too);

// Whether the fonts have every character. Any other is drawn as a question mark.
bool rp_font_covers(const rp_canvas *canvas, const char *text);

#endif
