// Where a sprite's frames are in its picture and how long each lasts, and a plan for putting every
// frame into one texture. The plan needs no OpenGL, so `check` makes the same one as the window.
#ifndef REPRISE_SHEETS_H
#define REPRISE_SHEETS_H

#include <reprise/image.h>

// The keys of a sprite that find its frames in a grid.
#define RP_SHEET_GRID_FIELDS(F, A)                                                           \
    F(INT, columns, "of frames in the picture", RP_RANGE(1, RP_MAX_IMAGE_SIDE))              \
    F(INT, rows, "of frames in the picture", RP_RANGE(1, RP_MAX_IMAGE_SIDE))                 \
    A(INT, size, 2, "a frame's width and height, in pixels", RP_RANGE(1, RP_MAX_IMAGE_SIDE)) \
    F(INT, margin, "pixels round the edge of the picture", RP_RANGE(0, RP_MAX_IMAGE_SIDE))   \
    F(INT, spacing, "pixels between frames", RP_RANGE(0, RP_MAX_IMAGE_SIDE))                 \
    F(INT, first, "the cell of its first frame, from 0, row by row",                         \
      RP_RANGE(0, RP_MAX_IMAGE_PIXELS))
RP_STRUCT(rp_sheet_grid, RP_SHEET_GRID_FIELDS);

typedef struct rp_sheet_frame {
    int x, y, width, height; // in the picture
    int left, top; // of that part in the whole frame, whose clear edges may be trimmed off
    int32_t end;   // the sprite's age, in ticks, at which the next frame shows
} rp_sheet_frame;

// A grid, unless Aseprite's data gives each frame.
typedef struct rp_sheet {
    rp_sheet_grid grid;           // what is not given is 0
    const rp_sheet_frame *frames; // NULL for a grid
    const char *file;             // that they are from
    int width, height;            // of a whole one
    rp_color clear;               // a colour of the picture that is not drawn, or 0
} rp_sheet;

// A sprite, or any other picture that is drawn like one.
typedef struct rp_picture {
    const char *name, *file;
    rp_sprite_info info;
    const rp_sheet *sheet; // NULL for frames side by side; it lasts as long as its content
} rp_picture;

rp_picture rp_picture_of(const rp_content *content, int sprite);

// The age at which a frame first shows; for the one after the last, the length of them all.
int32_t rp_frame_start(const rp_sprite_info *info, const rp_sheet *sheet, int frame);

// How many frames are over by an age, as if it looped.
int32_t rp_frames_over(const rp_sprite_info *info, const rp_sheet *sheet, int32_t age);

// Each frame's edge pixels are repeated into a border, so that filtering never reads a neighbour.
enum { RP_ATLAS_BORDER = 1, RP_LARGEST_ATLAS = 8192 };

typedef struct rp_planned_frame {
    rp_image image; // borrowed
    rp_sheet_frame from;
    int x, y, width, height; // in the texture, inside the border
} rp_planned_frame;

// It starts zeroed.
typedef struct rp_atlas_plan {
    rp_planned_frame *frames;
    int count;
    int width, height; // of the texture
    int64_t area;      // of the frames
    int64_t pixels;    // of the `images`, whose frames may be a small part of them
    rp_image *images;  // those that it has read, one for each of `files`
    rp_strings files;
} rp_atlas_plan;

// These add frames: a whole image, whose pixels must outlive the plan, or those of a picture.
void rp_plan_image(rp_atlas_plan *plan, const rp_image *image);
bool rp_plan_picture(rp_atlas_plan *plan, const rp_reader *reader, const rp_picture *picture,
                     rp_error *error);

// Gives every frame its place, in a texture of at most `largest` each way.
bool rp_arrange_plan(rp_atlas_plan *plan, int largest, rp_error *error);
void rp_plan_free(rp_atlas_plan *plan);

#endif
