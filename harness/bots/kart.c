// Follows the track's first line some way ahead, and turns aside for pads.
#include <kart/kart.h>

#include "bot.h"

enum { LOOK_AHEAD = 250, PAD_CELLS = 5, SLACK_DEGREES = 4, PAD_DEGREES = 22 };

static int32_t bearing(const rp_transform *kart, rp_vec2 target) {
    return (int32_t)(rp_vec2_angle(rp_vec2_sub(target, kart->position.xy)) - kart->rotation);
}

static int32_t degrees(int whole) {
    return (int32_t)rp_degrees(RP_FIXED(whole));
}

static rp_vec2 target_of(const kart_track *track, const rp_transform *kart) {
    const rp_terrain *ground = &track->ground;
    const kart_line *line = &track->lines[0];
    rp_vec2 at = kart->position.xy;
    rp_vec2 target = at;
    for (int i = 1, from = kart_nearest_stretch(line, at);
         i <= line->count && rp_vec2_shorter_than(rp_vec2_sub(target, at), RP_FIXED(LOOK_AHEAD));
         i++) {
        target = line->nodes[(from + i) % line->count].at;
    }
    for (int i = 0; i < KART_SIDE * KART_SIDE; i++) {
        rp_vec2 pad = rp_terrain_point(ground, i % KART_SIDE, i / KART_SIDE).xy;
        if (track->things[i] == KART_PAD &&
            rp_vec2_shorter_than(rp_vec2_sub(pad, at), PAD_CELLS * ground->cell) &&
            rp_abs(bearing(kart, pad)) < degrees(PAD_DEGREES)) {
            return pad;
        }
    }
    return target;
}

static rp_frame think(rp_bot_view *view) {
    rp_world *world = rp_bot_rehearse(view);
    for (int i = 0; i < view->late_count; i++) {
        rp_play_step(view->scratch, &view->late[i]);
    }
    rp_actor player = rp_find(world, "player");
    const rp_transform *kart = RP_GET(world, rp_transform, player);
    // Left alone, a spin of a radian a second turns it by nearly ten degrees more.
    int32_t swing = (int32_t)rp_degrees(RP_GET(world, kart_kart, player)->spin * 9);
    int32_t error = bearing(kart, target_of(kart_track_of(world), kart)) - swing;
    rp_frame frame = {{{1U << KART_GAS}}};
    if (rp_in_scene(world, "race") && rp_abs(error) > degrees(SLACK_DEGREES)) {
        frame.player[0].buttons |= 1U << (error > 0 ? KART_LEFT : KART_RIGHT);
    }
    return frame;
}

const rp_bot kart_bot = {&kart_game, think};
