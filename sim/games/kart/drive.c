// How a kart moves: each tick it is pushed, then moved, then dragged.
#include "kart.h"

// 2^32 / 2 pi.
#define ANGLE_OF_RADIAN 683565276

enum {
    CLEARANCE = 3,       // units above the ground at which it is in the air
    HARD_LANDING = 12,   // ticks of flight that end with a jolt
    LEAN_TICKS = 4,      // that it takes to lie with the ground
    REV_TICKS = 8,       // that the engine takes to follow the speed
    ENGINE_NOTES = 18,   // loops, from engine_a up
    SPEED_OF_A_NOTE = 30 // units a second
};

static bool holds(const kart_kart *kart, int button) {
    return (kart->buttons >> button & 1U) != 0;
}

static void steer(const kart_tuning *tuning, kart_kart *kart, rp_transform *transform) {
    kart->spin +=
        (holds(kart, KART_LEFT) - holds(kart, KART_RIGHT)) * rp_per_tick(tuning->turn_push);
    transform->rotation +=
        (rp_angle)((int64_t)kart->spin * ANGLE_OF_RADIAN / RP_ONE / RP_TICKS_PER_SECOND);
    kart->spin = rp_mul(kart->spin, tuning->turn_drag);
}

static rp_fixed push_of(const kart_tuning *tuning, kart_kart *kart) {
    rp_fixed push = kart->boost > 0 ? tuning->boost_push : 0;
    kart->boost -= kart->boost > 0;
    if (!holds(kart, KART_GAS)) {
        kart->ramp = rp_max(kart->ramp - tuning->unwind, 0);
        return push;
    }
    push += tuning->least_push +
            rp_mul_div(tuning->most_push - tuning->least_push, kart->ramp, tuning->ramp_ticks);
    kart->ramp = rp_min(kart->ramp + 1, tuning->ramp_ticks);
    return push;
}

// One wheel on the road is enough, so that the kerbs can be used.
static bool is_rough(const rp_terrain *ground, rp_vec2 at, rp_fixed radius) {
    for (int wheel = 0; wheel < 4; wheel++) {
        rp_vec2 offset = {wheel % 2 ? radius : -radius, wheel / 2 ? radius : -radius};
        if (!rp_terrain_is_off_track(ground, rp_vec2_add(at, offset))) {
            return false;
        }
    }
    return true;
}

// On the ground it rises as fast as the ground does, and so flies off the top of a ramp.
static void ride(rp_world *world, kart_kart *kart, rp_vec3 *at, rp_vec2 from) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    const rp_terrain *ground = &kart_track_of(world)->ground;
    rp_fixed height = rp_terrain_height(ground, at->xy);
    at->z += rp_per_tick(kart->velocity.z);
    if (at->z <= height) {
        rp_fixed most = rp_per_tick(tuning->steepest_launch);
        at->z = height;
        kart->velocity.z =
            rp_clamp(height - rp_terrain_height(ground, from), -most, most) * RP_TICKS_PER_SECOND;
    }
    kart->velocity.z -= rp_per_tick(tuning->gravity);
    if (at->z > height + RP_FIXED(CLEARANCE)) {
        kart->airborne++;
        return;
    }
    if (kart->airborne >= HARD_LANDING) {
        kart->jolted_at = rp_now(world);
        rp_sound_3d(world, "land", *at);
        rp_effect_3d(world, "land", *at, 0);
    }
    kart->airborne = 0;
}

// Slopes are gentle, so a slope serves as its own angle.
static void ease(rp_angle *angle, rp_fixed slope, int ticks) {
    int64_t wanted = (int64_t)rp_clamp(slope, -RP_ONE / 2, RP_ONE / 2) * ANGLE_OF_RADIAN / RP_ONE;
    *angle += (rp_angle)((wanted - (int32_t)*angle) / ticks);
}

static void lean(const rp_terrain *ground, const kart_kart *kart, rp_transform *transform,
                 rp_vec2 forward) {
    enum { PROBE = 16, NOSE_DIVE_SPEED = 700 };
    rp_vec3 at = transform->position;
    rp_vec2 ahead = {forward.x * PROBE, forward.y * PROBE};
    rp_fixed nose = kart->velocity.z / NOSE_DIVE_SPEED;
    rp_fixed side = 0;
    if (kart->airborne == 0) {
        nose = (at.z - rp_terrain_height(ground, rp_vec2_sub(at.xy, ahead))) / PROBE;
        side =
            (rp_terrain_height(ground, (rp_vec2){at.x - ahead.y, at.y + ahead.x}) - at.z) / PROBE;
    }
    ease(&transform->pitch, nose, LEAN_TICKS);
    ease(&transform->roll, side, LEAN_TICKS);
}

static void rev(rp_world *world, rp_actor actor, kart_kart *kart, rp_fixed speed) {
    rp_hum *hum = RP_FIND(world, rp_hum, actor);
    int32_t before = rp_min(rp_floor(kart->revs) / SPEED_OF_A_NOTE, ENGINE_NOTES - 1);
    kart->revs += (rp_max(speed, 0) - kart->revs) / REV_TICKS;
    int32_t note = rp_min(rp_floor(kart->revs) / SPEED_OF_A_NOTE, ENGINE_NOTES - 1);
    if (hum != NULL && note != before) {
        char name[] = "engine_a";
        name[sizeof name - 2] = (char)('a' + note);
        hum->sound = rp_asset_name(world, RP_ASSET_SOUND, name);
    }
}

static void drive(rp_world *world, rp_actor actor) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    const rp_terrain *ground = &kart_track_of(world)->ground;
    kart_kart *kart = RP_GET(world, kart_kart, actor);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_vec3 *at = &transform->position;
    rp_vec2 from = at->xy;
    bool driven = holds(kart, KART_GAS) || kart->boost > 0;

    steer(tuning, kart, transform);
    rp_vec2 forward = rp_vec2_polar(transform->rotation, RP_ONE);
    rp_vec2 gain = rp_vec2_scale(forward, rp_per_tick(push_of(tuning, kart)));
    kart->velocity.xy = rp_vec2_add(kart->velocity.xy, gain);
    at->xy = rp_vec2_add(from, rp_vec2_per_tick(kart->velocity.xy));
    kart_bump_scenery(world, actor);
    ride(world, kart, at, from);

    kart->rough = kart->airborne == 0 && is_rough(ground, at->xy, tuning->radius);
    rp_fixed drag = driven ? tuning->gas_drag : tuning->coast_drag;
    kart->velocity.xy = rp_vec2_scale(kart->velocity.xy, kart->rough ? tuning->rough_drag : drag);

    rp_fixed speed = rp_mul(kart->velocity.x, forward.x) + rp_mul(kart->velocity.y, forward.y);
    kart->wheels += rp_per_tick(speed);
    lean(ground, kart, transform, forward);
    rev(world, actor, kart, speed);
}

static void drive_all(rp_world *world) {
    enum { GRID_REVS = 200 };
    bool waiting = rp_in_scene(world, "countdown");
    RP_EACH_AWAKE (actor, world, kart_kart) {
        kart_kart *kart = RP_GET(world, kart_kart, actor);
        if (waiting) {
            rev(world, actor, kart, holds(kart, KART_GAS) ? RP_FIXED(GRID_REVS) : 0);
        } else {
            drive(world, actor);
        }
    }
    kart_bump_karts(world);
}

const rp_component kart_kart_component = {
    .name = "kart",
    RP_DESCRIBES(kart_kart, KART_FIELDS),
    .required = RP_LIST("model"),
    .update_all = drive_all,
};
