// Keeping the gorge around the plane, and the plane near the origin.
#include "canyon.h"

// Each bend eases in and out.
rp_fixed canyon_middle(const rp_world *world, rp_fixed x) {
    const canyon_course *course = RP_LEVEL_DATA(world, canyon_course);
    int64_t distance = (int64_t)RP_STATE(world, canyon_state)->shifted * RP_ONE + x;
    rp_fixed middle = 0;
    for (const canyon_bend *bend = course->bends; bend < course->bends + course->bend_count;
         bend++) {
        int64_t share = (distance - (int64_t)bend->from * RP_ONE) / (bend->to - bend->from);
        if (share >= RP_ONE) {
            middle += RP_FIXED(bend->by);
        } else if (share > 0) {
            int64_t eased = share * share * (3 * (int64_t)RP_ONE - 2 * share) / RP_ONE;
            middle += (rp_fixed)(eased * bend->by / RP_ONE);
        }
    }
    return middle;
}

static rp_vec3 point_at(const rp_world *world, int32_t distance) {
    rp_fixed x = RP_FIXED(distance - RP_STATE(world, canyon_state)->shifted);
    return RP_VEC3(x, canyon_middle(world, x), 0);
}

// A stretch of wall in a bend is turned, and drawn out so that the outer side has no gaps.
static void lay_along(rp_world *world, rp_actor wall, rp_model *model, int32_t distance) {
    rp_vec3 from = point_at(world, distance - CANYON_WALL_LENGTH / 2);
    rp_vec3 to = point_at(world, distance + CANYON_WALL_LENGTH / 2);
    if (from.y != to.y) {
        rp_transform *place = RP_GET(world, rp_transform, wall);
        place->position.y = from.y + (to.y - from.y) / 2;
        place->rotation = rp_atan2(to.y - from.y, to.x - from.x);
        model->stretch.x = rp_mul_div(model->stretch.x, 6, 5);
    }
}

static void add_wall(rp_world *world, int32_t distance) {
    static const char meshes[][8] = {"wall_1", "wall_2", "wall_3", "wall_4", "wall_2",
                                     "wall_1", "wall_5", "wall_3", "wall_4", "wall_1",
                                     "wall_2", "wall_3", "wall_5"};
    const canyon_plan *plan = &RP_LEVEL_DATA(world, canyon_course)->plan;
    int32_t number = RP_STATE(world, canyon_state)->walls++;
    rp_actor wall = rp_spawn_3d(world, rp_text(world, plan->wall), point_at(world, distance));
    rp_model *model = RP_FIND(world, rp_model, wall);
    if (model != NULL && model->mesh == rp_name_of(meshes[0])) {
        model->mesh = rp_asset_name(world, RP_ASSET_MESH,
                                    meshes[(size_t)number % (sizeof meshes / sizeof *meshes)]);
    }
    if (model != NULL) {
        lay_along(world, wall, model, distance);
    }
    int32_t gate = RP_STATE(world, canyon_state)->gate;
    if (gate > 0 && rp_abs(2 * (gate - distance) + 1) < CANYON_WALL_LENGTH) {
        rp_spawn_3d(world, "gate", point_at(world, gate));
    }
}

static bool is_in_a_raid(const canyon_course *course, int32_t distance) {
    for (int i = 0; i < course->raid_count; i++) {
        if (rp_is_within(distance, course->raids[i].from, course->raids[i].to)) {
            return true;
        }
    }
    return false;
}

// The level's grids come in order, and then at random.
static void add_sheet(rp_world *world, int32_t distance) {
    const canyon_course *course = RP_LEVEL_DATA(world, canyon_course);
    if (is_in_a_raid(course, distance) ||
        (course->plan.length > 0 && distance + course->plan.spacing / 2 > course->plan.length)) {
        return;
    }
    int32_t number = RP_STATE(world, canyon_state)->sheets++;
    rp_actor actor = rp_spawn_3d(world, "sheet", point_at(world, distance));
    canyon_sheet *sheet = RP_FIND(world, canyon_sheet, actor);
    if (sheet != NULL) {
        sheet->pattern = number >= 0 && number < course->pattern_count
                             ? number
                             : rp_roll(world, 0, course->pattern_count - 1);
    }
}

// The gate is put beyond the horizon once the boss and its escorts are down.
static void bar_the_way(rp_world *world, const canyon_plan *plan) {
    canyon_state *state = RP_STATE(world, canyon_state);
    if (plan->boss == 0 || state->gate > 0 || plan->length == 0 || state->distance < plan->length) {
        return;
    }
    if (!state->challenged) {
        state->challenged = true;
        canyon_launch_raid(
            world, &(canyon_raid){0, CANYON_NEVER, plan->boss, plan->bosses, plan->boss_music});
    } else if (RP_COUNT(world, canyon_hornet) == 0) {
        state->gate = state->walls * CANYON_WALL_LENGTH;
    }
}

void canyon_extend(rp_world *world) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    const canyon_course *course = RP_LEVEL_DATA(world, canyon_course);
    const canyon_plan *plan = &course->plan;
    canyon_state *state = RP_STATE(world, canyon_state);
    rp_fixed x = rp_position(world, rp_find(world, "player")).x;
    state->distance = state->shifted + rp_floor(x);
    int32_t horizon = state->distance + tuning->ahead;
    while ((state->walls - 1) * CANYON_WALL_LENGTH <= horizon) {
        add_wall(world, (state->walls - 1) * CANYON_WALL_LENGTH);
    }
    while (plan->first + state->slots * plan->spacing <= horizon) {
        add_sheet(world, plan->first + state->slots++ * plan->spacing);
    }
    while (rp_is_within(state->raids, 0, course->raid_count - 1) &&
           course->raids[state->raids].from <= state->distance) {
        canyon_launch_raid(world, &course->raids[state->raids++]);
    }
    bar_the_way(world, plan);
    RP_EACH (actor, world, rp_transform) {
        if (rp_position(world, actor).x < x - RP_FIXED(tuning->behind)) {
            rp_destroy(world, actor);
        }
    }
}

void canyon_shift(rp_world *world) {
    canyon_state *state = RP_STATE(world, canyon_state);
    if (state->distance - state->shifted < CANYON_SHIFT) {
        return;
    }
    state->shifted += CANYON_SHIFT;
    state->shifted_at = rp_now(world);
    RP_EACH_PRESENT (actor, world, rp_transform) {
        RP_GET(world, rp_transform, actor)->position.x -= RP_FIXED(CANYON_SHIFT);
    }
}
