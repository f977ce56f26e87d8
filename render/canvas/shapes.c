// Everything that is drawn is a quad.
#include <math.h>

#include "canvas/internal.h"

enum { CIRCLE_SIDES = 32 };

rp_color rp_faded(rp_color color, float opacity) {
    float alpha = (float)(color & 0xFFU) * fminf(fmaxf(opacity, 0), 1);
    return (color & ~0xFFU) | (rp_color)lroundf(alpha);
}

rp_rect rp_letterbox(rp_rect area, float width, float height) {
    float scale = fminf(area.width / width, area.height / height);
    rp_point size = {roundf(width * scale), roundf(height * scale)};
    return (rp_rect){floorf(area.x + (area.width - size.x) / 2),
                     floorf(area.y + (area.height - size.y) / 2), size.x, size.y};
}

void rp_premultiply(unsigned char out[4], rp_color color, bool glow) {
    uint32_t alpha = color & 0xFFU;
    for (int channel = 0; channel < 3; channel++) {
        out[channel] = (unsigned char)((color >> (24 - 8 * channel) & 0xFFU) * alpha / 255);
    }
    out[3] = (unsigned char)(glow ? 0 : alpha);
}

void rp_add_quad(rp_canvas *canvas, const rp_atlas *atlas, const rp_point corners[4],
                 rp_rect source, rp_color color, bool glow) {
    if (atlas != (canvas->batch_is_glyphs ? NULL : canvas->atlas) ||
        canvas->quad_count == RP_BATCH_QUADS) {
        rp_flush(canvas);
        canvas->batch_is_glyphs = atlas == NULL;
        canvas->atlas = atlas != NULL ? atlas : canvas->atlas;
    }
    rp_vertex vertex;
    rp_premultiply(vertex.color, color, glow);
    for (int i = 0; i < 4; i++) {
        vertex.at = corners[i];
        vertex.texel = (rp_point){source.x + (i == 1 || i == 2 ? source.width : 0),
                                  source.y + (i >= 2 ? source.height : 0)};
        canvas->quads[canvas->quad_count].corners[i] = vertex;
    }
    canvas->quad_count++;
}

void rp_add_box(rp_canvas *canvas, const rp_atlas *atlas, rp_rect box, rp_rect source,
                rp_color color) {
    float right = box.x + box.width;
    float bottom = box.y + box.height;
    rp_point corners[] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    rp_add_quad(canvas, atlas, corners, source, color, false);
}

rp_rect rp_frame_at(const rp_atlas_picture *picture, int32_t age) {
    const rp_sprite_info *info = &picture->info;
    int32_t frame = rp_frames_over(info, picture->sheet, rp_max(age, 0));
    return picture->frames[info->loop ? frame % info->frames : rp_min(frame, info->frames - 1)];
}

void rp_draw_part(rp_canvas *canvas, const rp_atlas *atlas, int picture, int32_t age, rp_rect part,
                  rp_rect box) {
    if (picture >= 0) {
        rp_rect frame = rp_frame_at(&atlas->pictures[picture], age);
        rp_rect source = {frame.x + part.x * frame.width, frame.y + part.y * frame.height,
                          part.width * frame.width, part.height * frame.height};
        rp_add_box(canvas, atlas, box, source, RP_WHITE);
    }
}

void rp_draw_picture(rp_canvas *canvas, const rp_atlas *atlas, int picture, rp_stamp stamp) {
    if (picture < 0) {
        return;
    }
    const rp_sprite_info *info = &atlas->pictures[picture].info;
    float scale = stamp.scale != 0 ? stamp.scale : 1;
    rp_point size = rp_atlas_size(atlas, picture);
    size.x *= stamp.mirrored ? -scale : scale;
    size.y *= stamp.flipped ? -scale : scale;
    rp_point origin = rp_to_point(info->origin);
    float cosine = cosf(stamp.radians);
    float sine = sinf(stamp.radians);
    rp_point corners[4];
    for (int i = 0; i < 4; i++) {
        float x = ((i == 1 || i == 2 ? 1.0F : 0.0F) - origin.x) * size.x;
        float y = ((i >= 2 ? 1.0F : 0.0F) - origin.y) * size.y;
        corners[i] =
            (rp_point){stamp.at.x + x * cosine - y * sine, stamp.at.y + x * sine + y * cosine};
    }
    rp_add_quad(canvas, atlas, corners, rp_frame_at(&atlas->pictures[picture], stamp.age),
                stamp.tint != 0 ? stamp.tint : RP_WHITE, info->glow);
}

void rp_draw_quad(rp_canvas *canvas, const rp_atlas *atlas, int picture, int frame,
                  const rp_point corners[4], rp_color tint) {
    if (picture >= 0) {
        rp_add_quad(canvas, atlas, corners, atlas->pictures[picture].frames[frame], tint, false);
    }
}

void rp_draw_panel(rp_canvas *canvas, const rp_atlas *atlas, int picture, rp_rect box, int corner,
                   rp_color tint) {
    if (picture < 0) {
        return;
    }
    rp_rect from = atlas->pictures[picture].frames[0];
    float in = (float)corner;
    float out = in * rp_to_float(atlas->pictures[picture].info.scale);
    const float from_x[] = {from.x, from.x + in, from.x + from.width - in, from.x + from.width};
    const float from_y[] = {from.y, from.y + in, from.y + from.height - in, from.y + from.height};
    const float to_x[] = {box.x, box.x + out, box.x + box.width - out, box.x + box.width};
    const float to_y[] = {box.y, box.y + out, box.y + box.height - out, box.y + box.height};
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            rp_rect part = {to_x[x], to_y[y], to_x[x + 1] - to_x[x], to_y[y + 1] - to_y[y]};
            rp_rect source = {from_x[x], from_y[y], from_x[x + 1] - from_x[x],
                              from_y[y + 1] - from_y[y]};
            if (part.width > 0 && part.height > 0) {
                rp_add_box(canvas, atlas, part, source, tint);
            }
        }
    }
}

void rp_draw_rect(rp_canvas *canvas, rp_rect box, rp_color color) {
    rp_add_box(canvas, canvas->atlas, box, canvas->atlas->regions[RP_WHITE_REGION], color);
}

void rp_draw_line(rp_canvas *canvas, rp_point from, rp_point to, float width, rp_color color) {
    float length = hypotf(to.x - from.x, to.y - from.y);
    if (length == 0) {
        return;
    }
    rp_point side = {(from.y - to.y) / length * width / 2, (to.x - from.x) / length * width / 2};
    rp_point corners[] = {{from.x - side.x, from.y - side.y},
                          {to.x - side.x, to.y - side.y},
                          {to.x + side.x, to.y + side.y},
                          {from.x + side.x, from.y + side.y}};
    rp_add_quad(canvas, canvas->atlas, corners, canvas->atlas->regions[RP_WHITE_REGION], color,
                false);
}

void rp_draw_outline(rp_canvas *canvas, rp_rect box, float width, rp_color color) {
    float inner = box.height - 2 * width;
    rp_draw_rect(canvas, (rp_rect){box.x, box.y, box.width, width}, color);
    rp_draw_rect(canvas, (rp_rect){box.x, box.y + box.height - width, box.width, width}, color);
    rp_draw_rect(canvas, (rp_rect){box.x, box.y + width, width, inner}, color);
    rp_draw_rect(canvas, (rp_rect){box.x + box.width - width, box.y + width, width, inner}, color);
}

void rp_draw_circle(rp_canvas *canvas, rp_point centre, float radius, float width, rp_color color) {
    rp_point from = {centre.x + radius, centre.y};
    for (int side = 1; side <= CIRCLE_SIDES; side++) {
        float angle = (float)side * (6.2831853F / CIRCLE_SIDES);
        rp_point to = {centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
        rp_draw_line(canvas, from, to, width, color);
        from = to;
    }
}
