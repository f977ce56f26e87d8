// A rival's whole mind: it presses the player's buttons, to head for the next node of its line.
#include "kart.h"

static const kart_line *line_of(const rp_world *world, const kart_rival *rival) {
    const kart_line *lines = kart_track_of(world)->lines;
    return lines[rival->line].count > 0 ? &lines[rival->line] : lines;
}

rp_vec2 kart_rival_target(const rp_world *world, const kart_rival *rival) {
    const kart_line *line = line_of(world, rival);
    return line->nodes[rival->node % line->count].at;
}

static uint64_t distance_squared(rp_vec2 at, rp_vec2 from, rp_vec2 to) {
    rp_vec2 stretch = rp_vec2_sub(to, from);
    rp_vec2 way = rp_vec2_sub(at, from);
    int64_t whole = (int64_t)(rp_vec2_length_squared(stretch) / RP_ONE);
    int64_t share = ((int64_t)way.x * stretch.x + (int64_t)way.y * stretch.y) / (whole + 1);
    share = share < 0 ? 0 : share;
    return rp_vec2_length_squared(
        rp_vec2_sub(way, rp_vec2_scale(stretch, share > RP_ONE ? RP_ONE : (rp_fixed)share)));
}

int32_t kart_nearest_stretch(const kart_line *line, rp_vec2 at) {
    int32_t nearest = 0;
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < line->count; i++) {
        uint64_t distance =
            distance_squared(at, line->nodes[i].at, line->nodes[(i + 1) % line->count].at);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void think(rp_world *world, rp_actor actor) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    const rp_transform *transform = RP_GET(world, rp_transform, actor);
    kart_rival *rival = RP_GET(world, kart_rival, actor);
    rp_vec2 way = rp_vec2_sub(kart_rival_target(world, rival), transform->position.xy);
    int32_t percent = tuning->rival_reach[rp_option_value(world, KART_SKILL)];
    if (rp_vec2_shorter_than(way, rp_mul_div(rival->reach, percent, 100))) {
        rival->node = (rival->node + 1) % line_of(world, rival)->count;
        way = rp_vec2_sub(kart_rival_target(world, rival), transform->position.xy);
    }
    rp_vec2 forward = rp_vec2_polar(transform->rotation, RP_ONE);
    rp_fixed facing =
        rp_div(rp_mul(way.x, forward.x) + rp_mul(way.y, forward.y), rp_vec2_length(way));
    uint32_t buttons = facing > tuning->rival_gas ? 1U << KART_GAS : 0;
    if (facing < tuning->rival_straight) {
        buttons |= 1U << (kart_cross(way, forward) > 0 ? KART_RIGHT : KART_LEFT);
    }
    RP_GET(world, kart_kart, actor)->buttons = buttons;
}

const rp_component kart_rival_component = {
    .name = "rival",
    RP_DESCRIBES(kart_rival, KART_RIVAL_FIELDS),
    .required = RP_LIST("racer"),
    .update = think,
};
