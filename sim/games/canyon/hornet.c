// Every foe is a hornet of some sort. They keep pace with the plane: each darts to a place, hovers,
// warns, and stings. Their times are in ticks and not in distance, so that the warning is as long
// at any pace.
#include "canyon.h"

enum {
    DART_SHARE = 10, // of the way that is left, in a tick
    MARGIN = 90,     // from a place to the sides of the gorge
    ROAM = 130,      // from one place to the next, at most, each way
    CLIMB = 9,       // units a tick, as it leaves
    SKY = 820,       // the height at which it comes and goes
    STAGGER_TICKS = 35,
    OPEN_TICKS = 40, // after a volley, for which a shell stays open
    WEAVE_TICKS = 200,
    SHORTEST_REST = 50,
    MOST_WITH_ESCORTS = 3
};

// Its place is measured from the gorge's middle. A shy one that would hover before the guns takes
// the far side of the plane's place, toward the centre.
static void choose_place(rp_world *world, canyon_hornet *hornet) {
    int32_t side = CANYON_WIDTH / 2 - MARGIN;
    int32_t y = rp_floor(hornet->place.y) + rp_roll(world, -ROAM, ROAM);
    int32_t z = rp_floor(hornet->place.z) + rp_roll(world, -ROAM, ROAM);
    hornet->place = RP_VEC3(0, RP_FIXED(rp_clamp(y, -side, side)),
                            RP_FIXED(rp_clamp(z, MARGIN, CANYON_WIDTH - MARGIN)));
    rp_fixed height = canyon_plane_at(world).z;
    rp_fixed berth = hornet->radius + RP_FIXED(CANYON_BLOCK);
    if (hornet->shy && rp_abs(hornet->place.z - height) < berth) {
        hornet->place.z = height + (height < RP_FIXED(CANYON_WIDTH / 2) ? berth : -berth);
    }
}

// A boss rests less with each volley, and unevenly, so that no steady rhythm of rolls suits it.
static int32_t rest_of(rp_world *world, const canyon_hornet *hornet) {
    enum { UNEVEN_TICKS = 24 };
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    int32_t rest =
        hornet->rest_ticks * tuning->rest_percent[rp_option_value(world, CANYON_SKILL)] / 100;
    if (hornet->until != CANYON_NEVER) {
        return rest;
    }
    int32_t fury = rp_min(rp_min(hornet->volleys, 100) * tuning->fury_percent, 100);
    return rp_max(rest - rest * fury / 100, SHORTEST_REST) + rp_roll(world, 0, UNEVEN_TICKS);
}

bool canyon_is_shut(const rp_world *world, const canyon_hornet *hornet) {
    return hornet->shelled && hornet->wait > RP_TUNING(world, canyon_tuning)->warning_ticks &&
           (hornet->volleys == 0 || hornet->since_volley > OPEN_TICKS);
}

void canyon_launch_raid(rp_world *world, const canyon_raid *raid) {
    rp_vec3 plane = canyon_plane_at(world);
    for (int32_t i = 0; i < raid->count; i++) {
        int32_t across = (2 * i + 1) * CANYON_WIDTH / (2 * raid->count) - CANYON_WIDTH / 2;
        rp_actor actor = rp_spawn_3d(
            world, rp_text(world, raid->foe),
            RP_VEC3(plane.x, canyon_middle(world, plane.x) + RP_FIXED(across), RP_FIXED(SKY)));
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
    at->x = canyon_plane_at(world).x + hornet->lead;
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
    rp_angle swing = (rp_angle)(rp_now(world) % WEAVE_TICKS) * (UINT32_MAX / WEAVE_TICKS);
    rp_fixed y = canyon_middle(world, at->x) + hornet->place.y -
                 rp_mul_div(hornet->place.y, hornet->weave, RP_FIXED(CANYON_WIDTH / 2 - MARGIN)) +
                 rp_vec2_polar(swing, hornet->weave).x;
    hornet->since_volley += hornet->since_volley < CANYON_NEVER / 2;
    canyon_follow_trail(world, actor, hornet);
    at->y += (y - at->y) / DART_SHARE;
    at->z += (hornet->place.z - at->z) / DART_SHARE;
    transform->roll = rp_degrees((at->y - y) / 3);
    if (--hornet->wait == tuning->warning_ticks) {
        rp_sound_3d(world, "warning", *at);
    } else if (hornet->wait <= 0) {
        canyon_loose_volley(world, actor, hornet);
        choose_place(world, hornet);
        hornet->wait = rest_of(world, hornet);
        if (hornet->escort != 0 && hornet->volleys % 3 == 0 &&
            RP_COUNT(world, canyon_hornet) < MOST_WITH_ESCORTS) {
            canyon_launch_raid(world, &(canyon_raid){.to = hornet->until, hornet->escort, 1});
        }
    }
}

void canyon_wound(rp_world *world, rp_actor actor, bool pierces) {
    enum { FLASH_TICKS = 3 };
    canyon_hornet *hornet = RP_GET(world, canyon_hornet, actor);
    rp_vec3 at = rp_position_3d(world, actor);
    if (!pierces && canyon_is_shut(world, hornet)) {
        rp_sound_3d(world, "clang", at);
        return;
    }
    hornet->flash = FLASH_TICKS;
    hornet->wounds += 1 + pierces;
    if (hornet->wounds < hornet->armour) {
        rp_sound_3d(world, "break", at);
        rp_effect_3d(world, "spark", at, 0);
        return;
    }
    RP_STATE(world, canyon_state)->downed++;
    // An escort is worth nothing, or a boss could be kept for its escorts.
    if (hornet->until != CANYON_NEVER ||
        RP_GET(world, rp_identity, actor)->kind == RP_LEVEL_DATA(world, canyon_course)->plan.boss) {
        canyon_award(world, hornet->points);
    }
    rp_sound_3d(world, "downed", at);
    rp_effect_3d(world, rp_text(world, hornet->burst), at, 0);
    rp_destroy(world, actor);
}

const rp_component canyon_hornet_component = {
    .name = "hornet",
    RP_DESCRIBES(canyon_hornet, CANYON_HORNET_FIELDS),
    .update = hover,
};
