// What stands on a court: bumpers, wind and bricks. None changes the ball's speed across the court,
// so a rally always comes to a paddle or a goal.
#include "pong.h"

enum { LIT_TICKS = 12, MENDED_A_SERVE = 2 };

static rp_fixed steepest_climb(const rp_world *world, rp_vec2 velocity) {
    return rp_mul(rp_abs(velocity.x), RP_TUNING(world, pong_tuning)->steepest);
}

void pong_push_ball(rp_world *world, rp_actor ball, rp_fixed acceleration) {
    rp_vec2 *velocity = &RP_GET(world, rp_move, ball)->velocity;
    rp_fixed most = rp_max(steepest_climb(world, *velocity), rp_abs(velocity->y));
    velocity->y = rp_clamp(velocity->y + rp_per_tick(acceleration), -most, most);
}

static bool touches(const rp_world *world, rp_actor fitting, rp_actor ball) {
    return RP_GET(world, pong_ball, ball)->in_play &&
           rp_colliders_overlap(RP_GET(world, rp_collider, fitting),
                                RP_GET(world, rp_collider, ball),
                                rp_vec2_sub(rp_position(world, ball), rp_position(world, fitting)));
}

// The ball takes the direction of a mirror's bounce, as far as the steepest slope allows.
static void bump(rp_world *world, rp_actor ball, rp_angle normal) {
    rp_vec2 *velocity = &RP_GET(world, rp_move, ball)->velocity;
    rp_vec2 way = rp_vec2_polar(2 * normal + RP_HALF_TURN - rp_vec2_angle(*velocity), RP_ONE);
    rp_fixed most = steepest_climb(world, *velocity);
    rp_fixed speed = rp_abs(velocity->x);
    *velocity = (rp_vec2){way.x < 0 ? -speed : speed,
                          rp_clamp(rp_mul_div(speed, way.y, rp_abs(way.x)), -most, most)};
    *RP_GET(world, pong_ball, ball) = (pong_ball){true, .rebounded = true};
    rp_sound(world, "bumper", rp_position(world, ball));
    rp_effect(world, "hit", rp_position(world, ball), normal);
}

static void update_bumper(rp_world *world, rp_actor actor) {
    pong_bumper *bumper = RP_GET(world, pong_bumper, actor);
    bumper->lit_ticks -= bumper->lit_ticks > 0;
    RP_EACH (ball, world, pong_ball) {
        if (bumper->lit_ticks > 0 || !touches(world, actor, ball)) {
            continue;
        }
        rp_angle normal =
            rp_vec2_angle(rp_vec2_sub(rp_position(world, ball), rp_position(world, actor)));
        if (rp_cos(rp_vec2_angle(RP_GET(world, rp_move, ball)->velocity) - normal) < 0) {
            bumper->lit_ticks = LIT_TICKS;
            bump(world, ball, normal);
        }
    }
    rp_show_sprite(world, actor, bumper->lit_ticks > 0 ? bumper->hit : bumper->idle);
}

const rp_component pong_bumper_component = {
    .name = "bumper",
    RP_DESCRIBES(pong_bumper, PONG_BUMPER),
    .required = RP_LIST("collider"),
    .update = update_bumper,
};

static void blow(rp_world *world, rp_actor actor) {
    pong_wind *wind = RP_GET(world, pong_wind, actor);
    if (wind->turn_ticks > 0 && ++wind->age >= wind->turn_ticks) {
        wind->age = 0;
        wind->push = -wind->push;
    }
    RP_EACH (ball, world, pong_ball) {
        if (touches(world, actor, ball)) {
            pong_push_ball(world, ball, wind->push);
        }
    }
}

const rp_component pong_wind_component = {
    .name = "wind",
    RP_DESCRIBES(pong_wind, PONG_WIND),
    .required = RP_LIST("collider"),
    .update = blow,
};

static void set_broken(rp_world *world, rp_actor brick, bool broken) {
    rp_set_paused(world, brick, broken);
    rp_set_sprite_flag(world, brick, RP_SPRITE_HIDDEN, broken);
}

void pong_meet_bricks(rp_world *world, rp_actor ball) {
    RP_EACH (brick, world, pong_brick) {
        rp_vec2 *velocity = &RP_GET(world, rp_move, ball)->velocity;
        int facing = pong_facing(world, brick);
        rp_vec2 centre = rp_position(world, brick);
        rp_vec2 reach = rp_vec2_add(pong_half_size(world, brick), pong_half_size(world, ball));
        rp_fixed face = centre.x + facing * reach.x;
        rp_fixed now = facing * (rp_position(world, ball).x - face);
        if (now >= 0 || now - facing * rp_per_tick(velocity->x) < 0 ||
            rp_abs(pong_predict(world, ball, face) - centre.y) > reach.y) {
            continue;
        }
        RP_GET(world, rp_transform, ball)->position.x = face;
        velocity->x = -velocity->x;
        *RP_GET(world, pong_ball, ball) = (pong_ball){true, .rebounded = true};
        bool scores = facing < 0 && RP_TUNING(world, pong_tuning)->point_score > 0;
        RP_CORE(world)->score += scores ? RP_GET(world, pong_brick, brick)->score : 0;
        rp_sound(world, "brick", centre);
        rp_effect(world, "brick", centre, facing > 0 ? 0 : RP_HALF_TURN);
        set_broken(world, brick, true);
    }
}

void pong_mend_bricks(rp_world *world) {
    int mended = 0;
    RP_EACH_PRESENT (brick, world, pong_brick) {
        if (!rp_is_active(world, brick) && mended++ < MENDED_A_SERVE) {
            set_broken(world, brick, false);
            rp_effect(world, "ring", rp_position(world, brick), 0);
        }
    }
}

const rp_component pong_brick_component = {
    .name = "brick",
    RP_DESCRIBES(pong_brick, PONG_BRICK),
    .required = RP_LIST("collider"),
};
