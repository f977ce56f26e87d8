// A rival's mind: it presses the player's buttons, to head for the next node of its line.
#include "kart.h"

enum {
    THINKING_TICKS = 30,  // before it uses an item
    PATIENCE_TICKS = 360, // for which it waits for a target
    AIMING_RANGE = 520,
    OVERSHOOT = 500,                // units past a node within which it goes on to the next
    CRAWL = 220,                    // units a second to which it brakes for a sharp turn
    SHARP = RP_ONE * 7 / 10,        // the d.f below which a turn is sharp
    OVERTURNED = RP_ONE * 96 / 100, // and below which a drift has gone too far
};

static const kart_line *line_of(const rp_world *world, const kart_rival *rival) {
    const kart_line *lines = kart_track_of(world)->lines;
    return lines[rival->line].count > 0 ? &lines[rival->line] : lines;
}

rp_vec2 kart_rival_target(const rp_world *world, const kart_rival *rival) {
    return kart_lane_point(line_of(world, rival), rival->node, rival->lane);
}

void kart_hand_over(rp_world *world, rp_actor actor) {
    const kart_line *line = &kart_track_of(world)->lines[0];
    RP_ADD(world, kart_rival, actor)->node =
        (kart_nearest_stretch(line, rp_position(world, actor)) + 1) % line->count;
}

static bool is_item_due(const rp_world *world, rp_actor actor, bool in_bend) {
    const kart_kart *kart = RP_GET(world, kart_kart, actor);
    const rp_transform *transform = RP_GET(world, rp_transform, actor);
    int32_t held = RP_STATE(world, kart_state)->clock - kart->item_at;
    if (kart->item == kart_item_none || held < THINKING_TICKS) {
        return false;
    }
    if (kart->item != kart_item_conker && kart->item != kart_item_honey) {
        return kart->item != kart_item_chilli || (!in_bend && kart->boost == 0);
    }
    rp_vec2 way =
        rp_vec2_polar(transform->rotation, kart->item == kart_item_conker ? RP_ONE : -RP_ONE);
    return held > PATIENCE_TICKS || kart_in_sights(world, actor, transform->position.xy, way,
                                                   RP_FIXED(AIMING_RANGE)) != RP_NO_ACTOR;
}

// It is the same all through a race: a rival never looks at the places.
static int32_t nerve_of(const rp_world *world, const kart_rival *rival) {
    return rival->nerve + kart_track_of(world)->race.nerve +
           RP_TUNING(world, kart_tuning)->rival_nerve[rp_option_value(world, KART_SKILL)];
}

// A timid one dabs the brake to keep its speed down, but enjoys a boost.
static bool is_too_fast(const rp_world *world, const kart_rival *rival, const kart_kart *kart) {
    rp_fixed slack = RP_FIXED(KART_FULL_SPEED) - RP_TUNING(world, kart_tuning)->timid_speed;
    int32_t fear = rp_min(-nerve_of(world, rival), 100);
    return fear > 0 && kart->boost == 0 &&
           !rp_vec2_shorter_than(kart->velocity.xy, RP_FIXED(KART_FULL_SPEED) - slack / 100 * fear);
}

// It makes up its mind as a bend begins.
static void judge_bend(rp_world *world, kart_rival *rival) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    int32_t degrees = kart_node_of(line_of(world, rival), rival->node - 1)->bend;
    int32_t least = rival->bend * degrees > 0 ? tuning->rival_bend / 2 : tuning->rival_bend;
    int32_t bend = rp_abs(degrees) >= least ? rp_sign(degrees) : 0;
    if (bend != rival->bend) {
        rival->bend = bend;
        rival->drifts = rp_roll(world, 1, 100) <= nerve_of(world, rival);
    }
}

// `side` is the way that it steers. It lets go of a drift that has turned it too far.
static bool wants_drift(const kart_rival *rival, const kart_kart *kart, int side, rp_fixed facing) {
    if (kart->drift == 0) {
        return rival->drifts && side != 0 && side == rival->bend &&
               kart->surface != kart_surface_ice;
    }
    return side == kart->drift || (rival->bend == kart->drift && facing > OVERTURNED);
}

static bool has_missed_a_gate(const rp_world *world, rp_actor actor, const kart_rival *rival) {
    const kart_racer *racer = RP_GET(world, kart_racer, actor);
    int32_t gates = kart_track_of(world)->gate_count;
    int32_t ahead =
        rp_wrap(kart_node_of(line_of(world, rival), rival->node - 1)->gate - racer->passed, gates);
    return racer->finished == 0 && racer->passed > 0 && ahead >= 2 && ahead < gates - 1;
}

static uint32_t further_buttons(rp_world *world, rp_actor actor, int side, rp_fixed facing) {
    kart_rival *rival = RP_GET(world, kart_rival, actor);
    const kart_kart *kart = RP_GET(world, kart_kart, actor);
    judge_bend(world, rival);
    bool brakes = kart->airborne == 0 && (is_too_fast(world, rival, kart) ||
                                          (facing < SHARP && kart->revs > RP_FIXED(CRAWL)));
    uint32_t taps = (uint32_t)is_item_due(world, actor, rival->bend != 0) << KART_ITEM |
                    (uint32_t)has_missed_a_gate(world, actor, rival) << KART_RESCUE;
    return (uint32_t)brakes << KART_BRAKE |
           (uint32_t)wants_drift(rival, kart, side, facing) << KART_DRIFT |
           (taps & ~kart->buttons_before);
}

// One that has been knocked past its node does not turn back for it.
static bool has_overshot(const rp_world *world, const kart_rival *rival, rp_vec2 way) {
    return RP_TUNING(world, kart_tuning)->rival_bend > 0 &&
           rp_vec2_shorter_than(way, RP_FIXED(OVERSHOOT)) &&
           kart_along(way, kart_node_of(line_of(world, rival), rival->node)->way) < 0;
}

static void think(rp_world *world, rp_actor actor) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    const rp_transform *transform = RP_GET(world, rp_transform, actor);
    kart_rival *rival = RP_GET(world, kart_rival, actor);
    kart_choose_lane(world, actor, line_of(world, rival));
    rp_vec2 way = rp_vec2_sub(kart_rival_target(world, rival), transform->position.xy);
    int32_t percent = tuning->rival_reach[rp_option_value(world, KART_SKILL)];
    if (rp_vec2_shorter_than(way, rp_mul_div(rival->reach, percent, 100)) ||
        has_overshot(world, rival, way)) {
        rival->node = (rival->node + 1) % line_of(world, rival)->count;
        way = rp_vec2_sub(kart_rival_target(world, rival), transform->position.xy);
    }
    rp_vec2 forward = rp_vec2_polar(transform->rotation, RP_ONE);
    rp_fixed facing =
        rp_div(rp_mul(way.x, forward.x) + rp_mul(way.y, forward.y), rp_vec2_length(way));
    uint32_t buttons = facing > tuning->rival_gas ? 1U << KART_GAS : 0;
    int side = 0;
    if (facing < tuning->rival_straight) {
        side = kart_cross(way, forward) > 0 ? -1 : 1;
        buttons |= 1U << (side < 0 ? KART_RIGHT : KART_LEFT);
    }
    if (tuning->rival_bend > 0) {
        buttons |= further_buttons(world, actor, side, facing);
    }
    RP_GET(world, kart_kart, actor)->buttons = buttons;
    RP_GET(world, kart_kart, actor)->stick = 0;
}

const rp_component kart_rival_component = {
    .name = "rival",
    RP_DESCRIBES(kart_rival, KART_RIVAL_FIELDS),
    .required = RP_LIST("racer"),
    .update = think,
};
