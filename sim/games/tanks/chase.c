// A player's camera. It swoops down during the briefing, and circles the tank once the fight is
// over.
#include "tanks.h"

enum { OPAQUE = 255, FAINTEST = 60, FADING = 20 };
#define TALL RP_FIXED(60)
#define SURROUND RP_FIXED(24) // about a tree's crown, beyond the volume of its trunk
#define CLEARANCE RP_FIXED(45)
#define SWOOP RP_FIXED(320)
#define SWINGING 5 // ticks by which it trails a turn of the hull
#define CIRCLING (RP_QUARTER_TURN / 300)

static rp_fixed swoop_left(const rp_world *world) {
    int32_t ticks = RP_STATE(world, tanks_state)->briefing_ticks;
    if (!rp_in_scene(world, "briefing") || ticks == 0) {
        return 0;
    }
    rp_fixed left = RP_RATIO(rp_max(ticks - rp_scene_ticks(world), 0), ticks);
    return rp_mul(SWOOP, rp_mul(left, rp_mul(left, left)));
}

static rp_actor subject_of(const rp_world *world, rp_actor camera) {
    const rp_viewport *viewport = RP_FIND(world, rp_viewport, camera);
    return viewport != NULL ? tanks_tank_of(world, viewport->player - 1) : tanks_player(world);
}

static rp_angle bearing(const rp_world *world, rp_actor tank, rp_angle now, bool at_once) {
    if (!tanks_follows_hull(world, tank)) {
        return tanks_gun_heading(world, tank);
    }
    int32_t turn = tanks_turn(now, RP_GET(world, rp_transform, tank)->rotation);
    return now + (rp_angle)(at_once ? turn : turn / SWINGING);
}

static void follow(rp_world *world, rp_actor actor, rp_fixed ease) {
    const tanks_chase *chase = RP_GET(world, tanks_chase, actor);
    rp_transform *own = RP_GET(world, rp_transform, actor);
    rp_actor player = subject_of(world, actor);
    rp_vec3 tank = rp_position_3d(world, player);
    bool circles = rp_in_scene(world, "debriefing") || rp_in_scene(world, "over");
    rp_fixed swoop = swoop_left(world);
    own->rotation =
        circles ? own->rotation + CIRCLING : bearing(world, player, own->rotation, ease == RP_ONE);
    own->position.xy = rp_vec2_sub(tank.xy, rp_vec2_polar(own->rotation, chase->behind + swoop));
    rp_vec2 midway = {(tank.x + own->position.x) / 2, (tank.y + own->position.y) / 2};
    rp_fixed ground = tanks_ground(world, own->position.xy);
    rp_fixed lowest = rp_max(ground, tanks_ground(world, midway)) + CLEARANCE;
    rp_fixed height = rp_max(tank.z + chase->above + swoop, lowest);
    own->position.z += rp_mul(height - own->position.z, swoop > 0 ? RP_ONE : ease);
    own->position.z = rp_max(own->position.z, ground + CLEARANCE / 3);
    // Whatever its own height, it keeps the tank at the same place in the picture.
    rp_angle to_tank = rp_atan2(tank.z - own->position.z, chase->behind + swoop);
    own->pitch = to_tank + chase->raised;
}

static bool hides_player(const rp_world *world, rp_actor actor, const rp_ray *sight) {
    rp_solid solid = rp_volume_solid(world, actor);
    solid.half = rp_vec3_add(solid.half, RP_VEC3(SURROUND, SURROUND, SURROUND * 2));
    rp_hit hit;
    return rp_cast_solid(sight, &solid, &hit);
}

// Only what is about as tall as the line of sight can hide the tank.
static bool is_tall_scenery(const rp_world *world, rp_actor actor) {
    const rp_volume *volume = RP_FIND(world, rp_volume, actor);
    return volume != NULL && volume->size.z >= TALL && !RP_HAS(world, tanks_hull, actor);
}

// Of several cameras only the first brings things back, so the others fade them twice as fast.
static void clear_the_view(rp_world *world, rp_actor camera) {
    rp_vec3 tank = rp_position_3d(world, subject_of(world, camera));
    bool restores = subject_of(world, camera) == tanks_player(world);
    tank.z += SURROUND;
    rp_ray sight = rp_segment(rp_position_3d(world, camera), tank);
    sight.length -= SURROUND * 3;
    RP_EACH (actor, world, rp_model) {
        rp_model *model = RP_GET(world, rp_model, actor);
        rp_vec2 offset = rp_vec2_sub(rp_position(world, actor), sight.from.xy);
        bool near = rp_vec2_shorter_than(offset, sight.length + TALL);
        if ((!near && (model->tint & OPAQUE) == OPAQUE) || !is_tall_scenery(world, actor)) {
            continue;
        }
        int32_t change = near && hides_player(world, actor, &sight) ? -FADING : FADING;
        change -= restores ? 0 : FADING;
        int32_t opacity = rp_clamp((int32_t)(model->tint & OPAQUE) + change, FAINTEST, OPAQUE);
        model->tint = (model->tint & ~(rp_color)OPAQUE) | (rp_color)opacity;
        model->flags = (model->flags & ~(uint32_t)RP_MODEL_BLENDED) |
                       (opacity < OPAQUE ? RP_MODEL_BLENDED : 0);
    }
}

static void chase_player(rp_world *world, rp_actor actor) {
    follow(world, actor, RP_GET(world, tanks_chase, actor)->ease);
    clear_the_view(world, actor);
}

void tanks_place_camera(rp_world *world) {
    if (rp_world_eye(world) == RP_NO_ACTOR) {
        rp_spawn(world, "camera", (rp_vec2){0, 0});
    }
    for (int player = 1; player < rp_players(world); player++) {
        if (rp_player_eye(world, player) == rp_world_eye(world)) {
            rp_viewport *viewport =
                RP_FIND(world, rp_viewport, rp_spawn(world, "split_camera", (rp_vec2){0, 0}));
            if (viewport != NULL) {
                viewport->player = player + 1;
            }
        }
    }
    RP_EACH (actor, world, tanks_chase) {
        follow(world, actor, RP_ONE);
    }
}

const rp_component tanks_chase_component = {
    .name = "chase",
    RP_DESCRIBES(tanks_chase, TANKS_CHASE),
    .required = RP_LIST("eye"),
    .update = chase_player,
};
