// How the hero is shown, and where the camera looks.
#include "runner.h"

#define LEAD_TICKS 14
#define LONGEST_LEAD RP_FIXED(130)
#define AIR_SLACK RP_FIXED(56)
#define EYE_LEVEL RP_FIXED(-32)
#define ARENA_LIFT RP_FIXED(110)
#define ARENA_PAN RP_FIXED(10)
#define LOOK_DOWN RP_FIXED(90)

static bool has_ground_at(const runner_body *body, rp_fixed across) {
    rp_mask_ray ray = {{body->at->x + across, body->at->y}, {0, 2 * body->tuning->radii.y}};
    uint32_t solid_to = 1U << body->hero->plane | RUNNER_FROM_ABOVE;
    runner_hit ground = runner_cast(runner_course_of(body->world), ray, solid_to, 0);
    return runner_cast_platforms(body->world, ray, 0, ground).found;
}

static const char *standing_image(const runner_body *body, int heading) {
    if (body->hero->fate == runner_fate_safe) {
        return "hero_cheer";
    }
    if (heading != 0) {
        return "hero_push";
    }
    return has_ground_at(body, 0) ? "hero_idle" : "hero_teeter";
}

static const char *upright_image(const runner_body *body) {
    const runner_hero *hero = body->hero;
    int heading = rp_axis(body->world, 0, RUNNER_LEFT, RUNNER_RIGHT);
    rp_fixed pace = rp_abs(hero->grounded ? hero->speed : hero->velocity.x);
    if (hero->grounded && pace == 0) {
        return standing_image(body, heading);
    }
    if (hero->speed * heading < -RP_ONE && hero->lock == 0) {
        return "hero_skid";
    }
    if (pace >= body->tuning->top_speed - RP_ONE / 4) {
        return "hero_sprint";
    }
    return pace >= body->tuning->grip ? "hero_run" : "hero_walk";
}

static const char *image_of(const runner_body *body) {
    switch (body->hero->stance) {
    case runner_stance_crouched:
        return "hero_crouch";
    case runner_stance_revving:
        return "hero_rev";
    case runner_stance_rolled:
        return "hero_ball";
    case runner_stance_sprung:
        return body->hero->velocity.y < 0 ? "hero_soar" : "hero_teeter";
    case runner_stance_reeling:
        return "hero_hurt";
    default:
        return upright_image(body);
    }
}

void runner_pose(const runner_body *body) {
    const runner_hero *hero = body->hero;
    rp_angle *rotation = &RP_GET(body->world, rp_transform, body->actor)->rotation;
    bool leans = hero->grounded && (hero->speed != 0 || hero->mode != runner_mode_floor);
    int32_t turn = (int32_t)((leans ? hero->angle : 0) - *rotation);
    *rotation += (rp_angle)(turn - (hero->grounded ? turn / 3 : turn / 8 * 7));
    bool gone = hero->fate != runner_fate_alive && hero->fate != runner_fate_safe;
    bool blinks = hero->stance != runner_stance_reeling && hero->mercy / 4 % 2 == 1;
    rp_show(body->world, body->actor, image_of(body));
    rp_set_sprite_flag(body->world, body->actor, RP_SPRITE_MIRRORED, hero->leftward);
    rp_set_sprite_flag(body->world, body->actor, RP_SPRITE_HIDDEN, gone);
    RP_GET(body->world, rp_sprite, body->actor)->tint = blinks ? 0xFFFFFF60U : 0xFFFFFFFFU;
}

static rp_fixed within(rp_fixed centre, rp_fixed half, rp_fixed size) {
    return rp_max(rp_min(centre, size - half), half);
}

// The lead is kept up, so that the camera eases back to the hero when the fight is over.
static void frame_arena(const runner_body *body, rp_camera *camera, rp_vec2 *at, rp_vec2 floor) {
    rp_vec2 way = rp_vec2_sub((rp_vec2){floor.x, floor.y - ARENA_LIFT}, *at);
    *at = rp_vec2_add(*at, (rp_vec2){rp_clamp(way.x, -ARENA_PAN, ARENA_PAN),
                                     rp_clamp(way.y, -ARENA_PAN, ARENA_PAN)});
    camera->lead = rp_vec2_sub(*at, *body->at);
    camera->slack.y = AIR_SLACK;
}

// It looks ahead by the speed, or back at a struck gong. It lets a jump pass without bobbing.
void runner_aim_camera(const runner_body *body) {
    rp_actor actor = rp_world_camera(body->world);
    if (actor == RP_NO_ACTOR) {
        return;
    }
    const runner_hero *hero = body->hero;
    rp_camera *camera = RP_GET(body->world, rp_camera, actor);
    rp_vec2 *at = &RP_GET(body->world, rp_transform, actor)->position.xy;
    rp_vec2 size = runner_course_of(body->world)->size;
    rp_vec2 arena = RP_STATE(body->world, runner_state)->fight_at;
    if (arena.x != 0) {
        frame_arena(body, camera, at, arena);
        return;
    }
    rp_actor goal = hero->fate == runner_fate_safe ? rp_find(body->world, "goal") : RP_NO_ACTOR;
    rp_fixed ahead = rp_clamp(goal != RP_NO_ACTOR ? rp_position(body->world, goal).x - body->at->x
                                                  : hero->velocity.x * LEAD_TICKS,
                              -LONGEST_LEAD, LONGEST_LEAD);
    rp_fixed below = hero->stance == runner_stance_crouched
                         ? LOOK_DOWN
                         : EYE_LEVEL + rp_max(hero->velocity.y, 0) * LEAD_TICKS / 2;
    if (hero->mode == runner_mode_floor) {
        camera->lead.x += (ahead - camera->lead.x) / 32;
        camera->lead.y += (below - camera->lead.y) / 32;
    }
    bool steady = hero->grounded && hero->mode == runner_mode_floor;
    camera->slack.y = steady ? rp_max(camera->slack.y - RP_FIXED(2), 0) : AIR_SLACK;
    at->x = within(at->x, RP_FIXED(runner_game.width) / 2, size.x);
    at->y = rp_min(at->y, size.y - RP_FIXED(runner_game.height) / 2);
}
