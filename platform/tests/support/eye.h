// What the window shows.
#ifndef REPRISE_TESTS_EYE_H
#define REPRISE_TESTS_EYE_H

#include "support/rig.h"

// The size is in points, each of which is `density` pixels across.
void resize_window(int width, int height, int density);

// The last frame, from the top left. It lasts until three more have been taken.
typedef struct picture {
    int width, height;
    const unsigned char *rgb;
} picture;
picture take_picture(void);

// 0xRRGGBB
uint32_t pixel_at(picture seen, int x, int y);

// The least box around all pixels of a colour.
rp_rect box_of_color(picture seen, uint32_t color);

// The same, where each channel may be out by `slack`.
bool is_near_color(uint32_t found, uint32_t wanted, int slack);
rp_rect box_near_color(picture seen, uint32_t color, int slack);

// The least box around the pixels in which `seen` differs from both others; empty if none does.
rp_rect box_of_change(picture seen, picture other, picture another);

#define ASSERT_BOX(box, ...) assert_box(box, (rp_rect){__VA_ARGS__}, __LINE__)
void assert_box(rp_rect found, rp_rect wanted, int line); // to within a pixel

#endif
