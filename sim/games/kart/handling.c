// What a kart's buttons do to it. Each tick it is turned and pushed, then moved, then dragged.
#include "kart.h"

enum {
    DRIFT_LOCK = 30, // of the steering, that starts a drift
    SLIDE_TICKS = 7, // that its picture takes to swing round
    MOST_CHARGE = 3600
};

// To the left.
static int32_t steering_of(const kart_kart *kart) {
    if (kart->stick != 0 && kart->spinning == 0) {
        return -kart->stick;
    }
    return KART_FULL_LOCK * (kart_holds(kart, KART_LEFT) - kart_holds(kart, KART_RIGHT));
}

static bool is_bogged(const kart_kart *kart) {
    return kart->rough || kart->surface == kart_surface_mud || kart->surface == kart_surface_water;
}

int kart_drift_stage(const kart_tuning *tuning, const kart_kart *kart) {
    int stage = 0;
    while (kart->drift != 0 && stage < KART_DRIFT_STAGES &&
           kart->charge >= tuning->drift_charge[stage]) {
        stage++;
    }
    return stage;
}

// Steering out of a drift charges it half as fast, so that weaving down a straight gains little.
static void drift(const kart_tuning *tuning, kart_kart *kart, int32_t steering) {
    bool held = kart_holds(kart, KART_DRIFT);
    if (!held || kart->revs < tuning->drift_speed) {
        int stage = held ? 0 : kart_drift_stage(tuning, kart);
        kart->boost = rp_max(kart->boost, stage > 0 ? tuning->drift_boost[stage - 1] : 0);
        kart->drift = kart->charge = 0;
    } else if (kart->drift == 0) {
        kart->drift = rp_abs(steering) >= DRIFT_LOCK ? rp_sign(steering) : 0;
    } else if (!is_bogged(kart)) {
        int32_t gain = steering * kart->drift > -KART_FULL_LOCK / 2 ? 2 : 1;
        kart->charge = rp_min(kart->charge + gain, MOST_CHARGE);
    }
    kart->slide += (RP_FIXED(kart->drift) - kart->slide) / SLIDE_TICKS;
}

// A drift always turns its own way, and the steering says only how tightly.
static rp_fixed turning_of(const kart_tuning *tuning, const kart_kart *kart, int32_t steering) {
    rp_fixed full = rp_per_tick(tuning->turn_push);
    if (kart->drift != 0) {
        int32_t inward = KART_FULL_LOCK + steering * kart->drift;
        int32_t span = tuning->drift_turn[1] - tuning->drift_turn[0];
        return kart->drift * full * (tuning->drift_turn[0] + span * inward / (2 * KART_FULL_LOCK)) /
               100;
    }
    rp_fixed pace = rp_min(kart->revs / KART_FULL_SPEED, RP_ONE);
    return rp_mul(full * steering / KART_FULL_LOCK, RP_ONE - rp_mul(tuning->understeer, pace));
}

static rp_fixed push_of(const kart_tuning *tuning, kart_kart *kart) {
    rp_fixed push = kart->boost > 0 ? tuning->boost_push : 0;
    kart->boost -= kart->boost > 0;
    if (!kart_holds(kart, KART_GAS)) {
        kart->ramp = rp_max(kart->ramp - tuning->unwind, 0);
        return push;
    }
    push += tuning->least_push +
            rp_mul_div(tuning->most_push - tuning->least_push, kart->ramp, tuning->ramp_ticks);
    kart->ramp = rp_min(kart->ramp + 1, tuning->ramp_ticks);
    return push;
}

static rp_fixed grip_of(const kart_tuning *tuning, const kart_kart *kart) {
    if (kart->surface == kart_surface_ice) {
        return tuning->ice_grip;
    }
    return kart->drift != 0 ? tuning->drift_grip : RP_ONE;
}

kart_stroke kart_push(const kart_tuning *tuning, kart_kart *kart, rp_angle *rotation) {
    bool brakes = kart_holds(kart, KART_BRAKE);
    bool backs = brakes && !kart_holds(kart, KART_GAS) &&
                 kart_along(kart->velocity.xy, rp_vec2_polar(*rotation, RP_ONE)) <= 0;
    int32_t steering = steering_of(kart);
    drift(tuning, kart, steering);
    kart->spin += turning_of(tuning, kart, backs ? -steering : steering);
    *rotation +=
        (rp_angle)((int64_t)kart->spin * KART_ANGLE_OF_RADIAN / RP_ONE / RP_TICKS_PER_SECOND);
    kart->spin = rp_mul(kart->spin, tuning->turn_drag);

    kart_stroke stroke = {rp_vec2_polar(*rotation, RP_ONE), grip_of(tuning, kart),
                          kart_holds(kart, KART_GAS) || kart->boost > 0 || backs,
                          kart->boost > 0 && tuning->boost_skims};
    rp_fixed push = push_of(tuning, kart);
    if (brakes) {
        push -= backs ? tuning->reverse_push : tuning->brake_push;
    }
    rp_vec2 gain = rp_vec2_scale(stroke.forward, rp_per_tick(rp_mul(push, stroke.grip)));
    kart->velocity.xy = rp_vec2_add(kart->velocity.xy, gain);
    return stroke;
}

// Less grip takes as much from the drag as from the push. So the top speed stays, and the kart is
// slower to go where it points.
void kart_drag(const kart_tuning *tuning, kart_kart *kart, kart_stroke stroke) {
    rp_fixed kept = stroke.driven ? tuning->gas_drag : tuning->coast_drag;
    kept = is_bogged(kart) && !stroke.skims ? tuning->rough_drag : kept;
    rp_vec2 *velocity = &kart->velocity.xy;
    *velocity = rp_vec2_scale(*velocity, RP_ONE - rp_mul(RP_ONE - kept, stroke.grip));
    if (!stroke.driven && kart->airborne == 0) {
        rp_vec2 left = {-stroke.forward.y, stroke.forward.x};
        rp_fixed lost = rp_mul(kart_along(*velocity, left), rp_mul(tuning->side_grip, stroke.grip));
        *velocity = rp_vec2_sub(*velocity, rp_vec2_scale(left, lost));
    }
}
