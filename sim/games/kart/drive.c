// A kart's tick: how it rides the ground, what it meets, and its engine's note.
#include "kart.h"

enum {
    CLEARANCE = 3,       // units above the ground at which it is in the air
    HARD_LANDING = 12,   // ticks of flight that end with a jolt
    LEAN_TICKS = 4,      // that it takes to lie with the ground
    REV_TICKS = 8,       // that the engine takes to follow the speed
    ENGINE_NOTES = 18,   // loops, from engine_a up
    SPEED_OF_A_NOTE = 30 // units a second
};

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
    int64_t wanted =
        (int64_t)rp_clamp(slope, -RP_ONE / 2, RP_ONE / 2) * KART_ANGLE_OF_RADIAN / RP_ONE;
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
    rp_fixed octave = RP_TUNING(world, kart_tuning)->engine_octave;
    rp_hum *hum = RP_FIND(world, rp_hum, actor);
    int32_t before = rp_min(rp_floor(kart->revs) / SPEED_OF_A_NOTE, ENGINE_NOTES - 1);
    kart->revs += (rp_max(speed, 0) - kart->revs) / REV_TICKS;
    int32_t note = rp_min(rp_floor(kart->revs) / SPEED_OF_A_NOTE, ENGINE_NOTES - 1);
    if (hum != NULL && octave > 0) {
        hum->faster = rp_min(rp_div(kart->revs, octave), RP_HUM_FASTEST);
    } else if (hum != NULL && note != before) {
        char name[] = "engine_a";
        name[sizeof name - 2] = (char)('a' + note);
        hum->sound = rp_asset_name(world, RP_ASSET_SOUND, name);
    }
}

// Tells a player of each step of a drift, and of the boost that ends it.
static kart_stroke push(rp_world *world, rp_actor actor, kart_kart *kart) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    int32_t boost = kart->boost;
    int32_t drift = kart->drift;
    int stage = kart_drift_stage(tuning, kart);
    if (kart->revved > 0 && kart->revved <= tuning->start_ticks) {
        kart->boost = tuning->boost_ticks;
    }
    kart->revved = 0;
    kart_stroke stroke = kart_push(tuning, kart, &RP_GET(world, rp_transform, actor)->rotation);
    if (kart->boost > boost) {
        kart_tell(world, actor, "boost");
    } else if (kart->drift != 0 && drift == 0) {
        kart_tell(world, actor, "skid");
    } else if (kart_drift_stage(tuning, kart) > stage) {
        kart_tell(world, actor, RP_LIST("charge_1", "charge_2", "charge_3")[stage]);
    }
    return stroke;
}

static void drive(rp_world *world, rp_actor actor, kart_kart *kart) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    const rp_terrain *ground = &kart_track_of(world)->ground;
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_vec3 *at = &transform->position;
    rp_vec2 from = at->xy;

    kart_use_item(world, actor);
    kart_stroke stroke = push(world, actor, kart);
    kart->spinning -= kart->spinning > 0;
    kart->mercy -= kart->mercy > 0;
    kart->cloche -= kart->cloche > 0;
    at->xy = rp_vec2_add(from, rp_vec2_per_tick(kart->velocity.xy));
    kart_meet_features(world, actor);
    kart_bump_scenery(world, actor);
    ride(world, kart, at, from);
    kart->rough = kart->airborne == 0 && is_rough(ground, at->xy, tuning->radius);
    kart_drag(tuning, kart, stroke);

    rp_fixed speed = kart_along(kart->velocity.xy, stroke.forward);
    kart->wheels += rp_per_tick(speed);
    lean(ground, kart, transform, stroke.forward);
    rev(world, actor, kart, speed);
    kart_watch_over(world, actor);
}

static void wait_on_grid(rp_world *world, rp_actor actor, kart_kart *kart) {
    enum { GRID_REVS = 200 };
    int32_t window = RP_TUNING(world, kart_tuning)->start_ticks;
    bool revving = kart_holds(kart, KART_GAS);
    kart->revved = revving ? rp_min(kart->revved + 1, 2 * window) : 0;
    rev(world, actor, kart, revving ? RP_FIXED(GRID_REVS) : 0);
}

static void drive_all(rp_world *world) {
    bool waiting = rp_in_scene(world, "countdown");
    if (rp_in_scene(world, "podium")) {
        return;
    }
    RP_EACH_AWAKE (actor, world, kart_kart) {
        kart_kart *kart = RP_GET(world, kart_kart, actor);
        if (waiting) {
            wait_on_grid(world, actor, kart);
        } else if (kart->carried > 0) {
            kart_carry(world, actor);
            rev(world, actor, kart, 0);
        } else {
            drive(world, actor, kart);
        }
        kart->buttons_before = kart->buttons & (1U << KART_ITEM | 1U << KART_RESCUE);
    }
    kart_bump_karts(world);
}

const rp_component kart_kart_component = {
    .name = "kart",
    RP_DESCRIBES(kart_kart, KART_FIELDS),
    .required = RP_LIST("model"),
    .update_all = drive_all,
};
