// How projectiles steer, face and end.
#include "bossrush.h"

#define MARGIN RP_FIXED(24)

// Clearing shows at most about this many ends, which leaves room for the tick's other events.
enum { MOST_EFFECTS = 80 };

void bossrush_face_shot(rp_world *world, rp_actor actor) {
    const bossrush_shot *shot = RP_FIND(world, bossrush_shot, actor);
    rp_vec2 velocity = RP_GET(world, rp_move, actor)->velocity;
    if (shot != NULL && shot->facing == bossrush_facing_turned) {
        RP_GET(world, rp_transform, actor)->rotation = rp_vec2_angle(velocity);
    } else if (shot != NULL && shot->facing == bossrush_facing_mirrored) {
        rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, velocity.x < 0);
    }
}

static void pop(rp_world *world, rp_actor actor) {
    rp_effect(world, rp_text(world, RP_GET(world, bossrush_shot, actor)->effect),
              rp_position(world, actor), 0U - RP_QUARTER_TURN);
    rp_destroy(world, actor);
}

void bossrush_clear_room(rp_world *world, bool over) {
    int shown_one_in = RP_COUNT(world, bossrush_shot) / MOST_EFFECTS + 1;
    int count = 0;
    RP_EACH (shot, world, bossrush_shot) {
        if (!over && RP_GET(world, bossrush_shot, shot)->lasting) {
            continue;
        }
        if (count++ % shown_one_in == 0) {
            pop(world, shot);
        }
        rp_destroy(world, shot);
    }
    RP_EACH (emitter, world, bossrush_emitter) {
        if (RP_HAS(world, rp_lifetime, emitter)) {
            rp_destroy(world, emitter);
        }
    }
}

static void leave_behind(rp_world *world, rp_name prefab, rp_vec2 at) {
    if (prefab != 0) {
        rp_spawn(world, rp_text(world, prefab), at);
    }
}

// One that starts outside may still come in, and one that is thrown up may come down.
static bool has_left(rp_vec2 at, const rp_move *move) {
    return (at.x < -MARGIN && move->velocity.x <= 0) ||
           (at.x > RP_FIXED(BOSSRUSH_WIDTH) + MARGIN && move->velocity.x >= 0) ||
           (at.y < -MARGIN && move->velocity.y <= 0 && move->acceleration.y <= 0);
}

static void update_shot(rp_world *world, rp_actor actor, rp_move *move) {
    rp_vec2 at = rp_position(world, actor);
    rp_fixed bounce = RP_GET(world, bossrush_shot, actor)->bounce;
    bool landed =
        move->velocity.y > 0 && at.y + RP_GET(world, rp_collider, actor)->radius >= BOSSRUSH_FLOOR;
    if (has_left(at, move)) {
        rp_destroy(world, actor);
    } else if (landed && bounce == 0) {
        leave_behind(world, RP_GET(world, bossrush_shot, actor)->landed,
                     (rp_vec2){at.x, BOSSRUSH_FLOOR});
        pop(world, actor);
    } else if (landed) {
        move->velocity.y = -bounce;
    }
    if (landed || (move->acceleration.x | move->acceleration.y) != 0) {
        bossrush_face_shot(world, actor);
    }
}

static void update_shots(rp_world *world) {
    RP_EACH_AWAKE (actor, world, bossrush_shot) {
        if (RP_HAS(world, rp_move, actor)) {
            update_shot(world, actor, RP_GET(world, rp_move, actor));
        }
    }
}

static void pop_if_struck(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type == RP_MESSAGE_DAMAGE) {
        rp_sound(world, "shot", rp_position(world, actor));
        leave_behind(world, RP_GET(world, bossrush_shot, actor)->struck, rp_position(world, actor));
        pop(world, actor);
    }
}

const rp_component bossrush_shot_component = {
    .name = "shot",
    RP_DESCRIBES(bossrush_shot, BOSSRUSH_SHOT),
    .required = RP_LIST("collider"),
    .update_all = update_shots,
    .receive = pop_if_struck,
};

static void steer(rp_world *world, rp_actor actor) {
    bossrush_homing *homing = RP_GET(world, bossrush_homing, actor);
    rp_move *move = RP_GET(world, rp_move, actor);
    if (homing->ticks == 0) {
        return;
    }
    homing->ticks--;
    rp_angle wanted = rp_vec2_angle(rp_vec2_sub(bossrush_target(world), rp_position(world, actor)));
    int32_t most = (int32_t)rp_degrees(rp_per_tick(homing->turn_rate));
    int32_t turn = rp_clamp((int32_t)(wanted - rp_vec2_angle(move->velocity)), -most, most);
    move->velocity = rp_vec2_rotate(move->velocity, (rp_angle)turn);
    bossrush_face_shot(world, actor);
}

const rp_component bossrush_homing_component = {
    .name = "homing",
    RP_DESCRIBES(bossrush_homing, BOSSRUSH_HOMING),
    .required = RP_LIST("move"),
    .update = steer,
};

static void update_swerve(rp_world *world, rp_actor actor) {
    bossrush_swerve *swerve = RP_GET(world, bossrush_swerve, actor);
    rp_move *move = RP_GET(world, rp_move, actor);
    if (swerve->age == swerve->after + swerve->wait) {
        rp_vec2 goal = swerve->toward == BOSSRUSH_AT_OWNER
                           ? rp_position(world, bossrush_find_boss(world))
                           : bossrush_target(world);
        move->velocity = rp_vec2_polar(rp_vec2_angle(rp_vec2_sub(goal, rp_position(world, actor))),
                                       swerve->speed);
        bossrush_face_shot(world, actor);
    } else if (swerve->age == swerve->after) {
        move->velocity = (rp_vec2){0, 0};
    }
    swerve->age += swerve->age <= swerve->after + swerve->wait;
}

const rp_component bossrush_swerve_component = {
    .name = "swerve",
    RP_DESCRIBES(bossrush_swerve, BOSSRUSH_SWERVE),
    .required = RP_LIST("move"),
    .update = update_swerve,
};
