// Hornets keep pace with the plane: each darts to a place, hovers, warns, and stings. Their times
// are in ticks and not in distance, so that the warning is as long at any pace.
#include "canyon.h"

enum {
    DART_SHARE = 10, // of the way that is left, in a tick
    MARGIN = 90,     // from a place to the sides of the gorge
    ROAM = 130,      // from one place to the next, at most, each way
    CLIMB = 9,       // units a tick, as it leaves
    SKY = 820,       // the height at which it comes and goes
    STAGGER_TICKS = 35,
    FAN_SPACING = 64,
    GRACE_TICKS = 60 // after a hit, in which no sting hurts
};

static rp_vec3 plane_at(const rp_world *world) {
    return rp_position_3d(world, rp_find(world, "player"));
}

static void choose_place(rp_world *world, canyon_hornet *hornet) {
    int32_t side = CANYON_WIDTH / 2 - MARGIN;
    int32_t y = rp_floor(hornet->place.y) + rp_roll(world, -ROAM, ROAM);
    int32_t z = rp_floor(hornet->place.z) + rp_roll(world, -ROAM, ROAM);
    hornet->place = RP_VEC3(0, RP_FIXED(rp_clamp(y, -side, side)),
                            RP_FIXED(rp_clamp(z, MARGIN, CANYON_WIDTH - MARGIN)));
}

void canyon_launch_raid(rp_world *world, const canyon_raid *raid) {
    rp_vec3 plane = plane_at(world);
    for (int32_t i = 0; i < raid->count; i++) {
        int32_t across = (2 * i + 1) * CANYON_WIDTH / (2 * raid->count) - CANYON_WIDTH / 2;
        rp_actor actor = rp_spawn_3d(world, rp_text(world, raid->foe),
                                     RP_VEC3(plane.x, RP_FIXED(across), RP_FIXED(SKY)));
        canyon_hornet *hornet = RP_FIND(world, canyon_hornet, actor);
        if (hornet != NULL) {
            hornet->until = raid->to;
            hornet->wait = hornet->rest_ticks + i * STAGGER_TICKS;
            hornet->place = RP_VEC3(0, RP_FIXED(across), RP_FIXED(CANYON_WIDTH / 2));
            choose_place(world, hornet);
        }
    }
    if (raid->music != 0) {
        RP_CORE(world)->music = raid->music;
    }
    rp_sound_3d(world, "alarm", plane);
}

// A volley is a row through the plane's place, and the next one a column.
static void loose_volley(rp_world *world, rp_actor actor, canyon_hornet *hornet) {
    rp_vec3 plane = plane_at(world);
    rp_vec3 from = rp_position_3d(world, actor);
    bool upright = hornet->volleys++ % 2 != 0;
    for (int32_t i = 0; i < hornet->stings; i++) {
        rp_fixed aside = RP_FIXED((i - hornet->stings / 2) * FAN_SPACING);
        canyon_sting *sting = RP_FIND(world, canyon_sting, rp_spawn_3d(world, "sting", from));
        if (sting != NULL) {
            sting->mark =
                RP_VEC3(0, plane.y + (upright ? 0 : aside), plane.z + (upright ? aside : 0));
            sting->lead = from.x - plane.x;
            sting->left = RP_TUNING(world, canyon_tuning)->sting_ticks;
        }
    }
    rp_sound_3d(world, "sting", from);
}

// It is gone, and its stings too, before the plane has a sheet to think of.
static bool must_leave(const rp_world *world, const canyon_hornet *hornet) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    int32_t flight = rp_floor(canyon_stride(world, tuning->forward)) * tuning->sting_ticks;
    return !rp_in_scene(world, "flight") ||
           RP_STATE(world, canyon_state)->distance + flight + rp_floor(hornet->lead) >=
               hornet->until;
}

static void hover(rp_world *world, rp_actor actor) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    canyon_hornet *hornet = RP_GET(world, canyon_hornet, actor);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_vec3 *at = &transform->position;
    at->x = plane_at(world).x + hornet->lead;
    hornet->flash -= hornet->flash > 0;
    rp_set_model_flag(world, actor, RP_MODEL_FLASHING, hornet->flash > 0);
    if (must_leave(world, hornet)) {
        hornet->wait = hornet->rest_ticks + tuning->warning_ticks;
        at->z += RP_FIXED(CLIMB);
        if (at->z > RP_FIXED(SKY)) {
            rp_destroy(world, actor);
        }
        return;
    }
    at->y += (hornet->place.y - at->y) / DART_SHARE;
    at->z += (hornet->place.z - at->z) / DART_SHARE;
    transform->roll = rp_degrees((at->y - hornet->place.y) / 3);
    if (--hornet->wait == tuning->warning_ticks) {
        rp_sound_3d(world, "warning", *at);
    } else if (hornet->wait <= 0) {
        loose_volley(world, actor, hornet);
        choose_place(world, hornet);
        hornet->wait = hornet->rest_ticks;
    }
}

void canyon_wound(rp_world *world, rp_actor actor) {
    enum { FLASH_TICKS = 3 };
    canyon_hornet *hornet = RP_GET(world, canyon_hornet, actor);
    rp_vec3 at = rp_position_3d(world, actor);
    hornet->flash = FLASH_TICKS;
    if (++hornet->wounds < hornet->armour) {
        rp_sound_3d(world, "break", at);
        rp_effect_3d(world, "spark", at, 0);
        return;
    }
    RP_STATE(world, canyon_state)->downed++;
    canyon_award(world, hornet->points);
    rp_sound_3d(world, "downed", at);
    rp_effect_3d(world, rp_text(world, hornet->burst), at, 0);
    rp_destroy(world, actor);
}

const rp_component canyon_hornet_component = {
    .name = "hornet",
    RP_DESCRIBES(canyon_hornet, CANYON_HORNET_FIELDS),
    .update = hover,
};

static void arrive(rp_world *world, rp_vec3 at) {
    rp_actor player = rp_find(world, "player");
    const canyon_plane *plane = RP_GET(world, canyon_plane, player);
    if (!rp_in_scene(world, "flight") ||
        !rp_vec3_shorter_than(rp_vec3_sub(at, plane_at(world)),
                              RP_TUNING(world, canyon_tuning)->sting_radius)) {
        return;
    }
    if (plane->rolling > 0) {
        rp_sound_3d(world, "parry", at);
        rp_effect_3d(world, "parry", at, 0);
        canyon_award(world, RP_TUNING(world, canyon_tuning)->parry_points);
    } else if (plane->struck_at == 0 || rp_now(world) - plane->struck_at >= GRACE_TICKS) {
        canyon_lose_shield(world, player);
    }
}

static void fly_sting(rp_world *world, rp_actor actor) {
    canyon_sting *sting = RP_GET(world, canyon_sting, actor);
    rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
    int32_t left = rp_max(sting->left, 1);
    sting->lead -= sting->lead / left;
    *at = RP_VEC3(plane_at(world).x + sting->lead, at->y + (sting->mark.y - at->y) / left,
                  at->z + (sting->mark.z - at->z) / left);
    sting->left = left - 1;
    if (sting->left == 0) {
        arrive(world, *at);
        rp_destroy(world, actor);
    }
}

const rp_component canyon_sting_component = {
    .name = "sting",
    RP_DESCRIBES(canyon_sting, CANYON_STING_FIELDS),
    .update = fly_sting,
};
