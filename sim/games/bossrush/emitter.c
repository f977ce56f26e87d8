#include "bossrush.h"

// The number of the volley that is due now or next.
static int32_t next_volley(const bossrush_emitter *emitter) {
    return (rp_max(emitter->age - emitter->delay, 0) + emitter->interval - 1) / emitter->interval;
}

rp_angle bossrush_heading(const rp_world *world, rp_actor actor) {
    const bossrush_emitter *emitter = RP_GET(world, bossrush_emitter, actor);
    rp_angle turn = emitter->angle + emitter->spin * (uint32_t)next_volley(emitter);
    bool mirrored = bossrush_is_mirrored(world, actor);
    if (!emitter->aim) {
        return mirrored ? RP_HALF_TURN - turn : turn;
    }
    rp_angle aim = rp_vec2_angle(rp_vec2_sub(bossrush_target(world), rp_position(world, actor)));
    return mirrored ? aim - turn : aim + turn;
}

// A fan is centred on the heading, and a ring starts from it.
static rp_angle fan_out(const bossrush_emitter *emitter, int32_t shot) {
    if (emitter->spread == RP_FIXED(360)) {
        return rp_degrees(rp_mul_div(emitter->spread, shot, emitter->count));
    }
    int32_t gaps = emitter->count - 1;
    return gaps == 0 ? 0 : rp_degrees(rp_mul_div(emitter->spread, 2 * shot - gaps, 2 * gaps));
}

static rp_fixed stray(rp_world *world, rp_fixed most) {
    return most > 0 ? rp_roll(world, -most, most) : 0;
}

static rp_vec2 muzzle_of(const rp_world *world, rp_actor actor, int32_t shot) {
    const bossrush_emitter *emitter = RP_GET(world, bossrush_emitter, actor);
    int32_t volley = next_volley(emitter);
    rp_vec2 offset = {emitter->muzzle.x + emitter->stride.x * shot + emitter->march.x * volley,
                      emitter->muzzle.y + emitter->stride.y * shot + emitter->march.y * volley};
    offset.x = bossrush_is_mirrored(world, actor) ? -offset.x : offset.x;
    return rp_vec2_add(rp_position(world, actor), offset);
}

static void fire(rp_world *world, rp_actor actor) {
    const bossrush_emitter *emitter = RP_GET(world, bossrush_emitter, actor);
    rp_angle heading = bossrush_heading(world, actor);
    bool mirrored = bossrush_is_mirrored(world, actor);
    rp_sound(world, rp_text(world, emitter->sound), muzzle_of(world, actor, 0));
    rp_effect(world, rp_text(world, emitter->effect), muzzle_of(world, actor, 0), heading);
    for (int32_t i = 0; emitter->shot != 0 && i < emitter->count; i++) {
        rp_vec2 at = muzzle_of(world, actor, i);
        at.x += stray(world, emitter->scatter.x);
        at.y += stray(world, emitter->scatter.y);
        rp_angle turn = fan_out(emitter, i) + rp_degrees(stray(world, emitter->jitter));
        rp_actor shot = rp_spawn(world, rp_text(world, emitter->shot), at);
        if (emitter->lasting && RP_HAS(world, bossrush_shot, shot)) {
            RP_GET(world, bossrush_shot, shot)->lasting = true;
        }
        if (RP_HAS(world, rp_move, shot)) {
            RP_GET(world, rp_move, shot)->velocity =
                rp_vec2_polar(mirrored ? heading - turn : heading + turn, emitter->speed);
            bossrush_face_shot(world, shot);
        }
    }
}

static void suit_skill(rp_world *world, rp_actor actor) {
    bossrush_emitter *emitter = RP_GET(world, bossrush_emitter, actor);
    int32_t change = emitter->leeway * (BOSSRUSH_NORMAL - bossrush_skill(world));
    emitter->interval = rp_clamp(emitter->interval + change, 1, BOSSRUSH_MOST_TICKS);
}

static void update_emitter(rp_world *world, rp_actor actor) {
    bossrush_emitter *emitter = RP_GET(world, bossrush_emitter, actor);
    if (!bossrush_is_at_work(world, actor, emitter->opening ? BOSSRUSH_OPEN : BOSSRUSH_ACTING)) {
        return;
    }
    int32_t volley = next_volley(emitter);
    if (emitter->age == emitter->delay + volley * emitter->interval &&
        (emitter->volleys == 0 || volley < emitter->volleys)) {
        fire(world, actor);
    }
    emitter->age++;
}

const rp_component bossrush_emitter_component = {
    .name = "emitter",
    RP_DESCRIBES(bossrush_emitter, BOSSRUSH_EMITTER),
    .start = suit_skill,
    .update = update_emitter,
};
