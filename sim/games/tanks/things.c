// What gets wrecked, knocked over and picked up.
#include "mission.h"

enum { FLASH_TICKS = 5, SINKING_TICKS = 90 };
#define SINKING (RP_ONE / 3) // units a tick
#define FIREBALL_HEIGHT RP_FIXED(30)
#define CHARRED 0x585050FFU
#define TOPPLING RP_FIXED(5) // degrees a second, gained each tick
#define FALLEN (0U - RP_QUARTER_TURN / 18 * 17)

static void leave_behind(rp_world *world, rp_actor actor, rp_name prefab) {
    const rp_transform *place = RP_GET(world, rp_transform, actor);
    rp_actor left = rp_spawn(world, rp_text(world, prefab), place->position.xy);
    if (left != RP_NO_ACTOR && !RP_HAS(world, tanks_footing, left)) {
        rp_transform *transform = RP_GET(world, rp_transform, left);
        transform->position.z += place->position.z;
        rp_set_angles(transform, rp_transform_angles(place));
    }
}

static void suffer(rp_world *world, rp_actor actor, const rp_message *message) {
    tanks_target *target = RP_GET(world, tanks_target, actor);
    rp_vec3 at = rp_position_3d(world, actor);
    if (message->type != RP_MESSAGE_HURT) {
        return;
    }
    target->hurt_at = rp_now(world);
    rp_set_model_flag(world, actor, RP_MODEL_FLASHING, true);
    bool is_player = RP_HAS(world, tanks_driver, actor);
    if (RP_GET(world, rp_health, actor)->points > 0) {
        rp_sound_3d(world, is_player ? "" : "clang", at);
        return;
    }
    RP_CORE(world)->score += RP_CORE(world)->status == RP_PLAYING ? target->points : 0;
    const tanks_driver *victor = RP_FIND(world, tanks_driver, message->damage.culprit);
    if (is_player && victor != NULL && tanks_is_match(world)) {
        RP_CORE(world)->score_of[victor->player - 1]++;
    }
    at.z += FIREBALL_HEIGHT;
    rp_effect_3d(world, rp_text(world, target->effect), at, 0);
    rp_sound_3d(world, rp_text(world, target->sound), at);
    if (is_player || RP_HAS(world, tanks_ward, actor)) {
        return;
    }
    for (int i = 0; i < 2 && target->leaves[i] != 0; i++) {
        leave_behind(world, actor, target->leaves[i]);
    }
    rp_destroy(world, actor);
}

static void stop_flashing(rp_world *world, rp_actor actor) {
    if (rp_now(world) - RP_GET(world, tanks_target, actor)->hurt_at == FLASH_TICKS &&
        RP_HAS(world, rp_model, actor)) {
        rp_model *model = RP_GET(world, rp_model, actor);
        model->flags &= ~(uint32_t)RP_MODEL_FLASHING;
        model->tint = RP_GET(world, rp_health, actor)->points == 0 ? CHARRED : model->tint;
    }
}

const rp_component tanks_target_component = {
    .name = "target",
    RP_DESCRIBES(tanks_target, TANKS_TARGET),
    .required = RP_LIST("health"),
    .update = stop_flashing,
    .receive = suffer,
};

static void burn_out(rp_world *world, rp_actor actor) {
    tanks_wreck *wreck = RP_GET(world, tanks_wreck, actor);
    if (wreck->ticks <= SINKING_TICKS) {
        RP_GET(world, rp_transform, actor)->position.z -= SINKING;
    }
    if (wreck->ticks == 1) {
        rp_destroy(world, actor);
    } else {
        wreck->ticks--;
    }
}

const rp_component tanks_wreck_component = {
    .name = "wreck",
    RP_DESCRIBES(tanks_wreck, TANKS_WRECK),
    .update = burn_out,
};

static void be_felled(rp_world *world, rp_actor actor, const rp_message *message) {
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_volume *volume = RP_GET(world, rp_volume, actor);
    if (message->type == RP_MESSAGE_SIGNAL || (volume->layers | volume->hits) == 0) {
        return;
    }
    // The terrain is no actor. Stored plays have a tree that touches it fall away from the first.
    rp_actor from = message->from != RP_NO_ACTOR ? message->from : RP_FIRST(world, rp_transform);
    transform->rotation =
        rp_vec2_angle(rp_vec2_sub(transform->position.xy, rp_position(world, from)));
    volume->layers = 0;
    volume->hits = 0;
    RP_GET(world, tanks_tree, actor)->falling = TOPPLING * 8;
    rp_effect_3d(world, "timber", transform->position, transform->rotation);
    rp_sound_3d(world, "timber", transform->position);
}

static void topple(rp_world *world) {
    RP_EACH_AWAKE (actor, world, tanks_tree) {
        tanks_tree *tree = RP_GET(world, tanks_tree, actor);
        if (tree->falling == 0) {
            continue;
        }
        rp_transform *transform = RP_GET(world, rp_transform, actor);
        transform->pitch -= rp_degrees(rp_per_tick(tree->falling));
        tree->falling += TOPPLING;
        if (tanks_turn(FALLEN, transform->pitch) <= 0) {
            rp_vec3 crown =
                rp_vec3_moved(transform->position, rp_transform_space(transform).axes.up,
                              RP_GET(world, rp_volume, actor)->size.z);
            rp_effect_3d(world, "leaves", crown, 0);
            rp_destroy(world, actor);
        }
    }
}

const rp_component tanks_tree_component = {
    .name = "tree",
    RP_DESCRIBES(tanks_tree, TANKS_TREE),
    .required = RP_LIST("volume"),
    .update_all = topple,
    .receive = be_felled,
};

// A tank that it can do nothing for leaves it for later.
static void be_taken(rp_world *world, rp_actor actor, const rp_message *message) {
    const tanks_crate *crate = RP_GET(world, tanks_crate, actor);
    const rp_health *health = RP_FIND(world, rp_health, message->from);
    tanks_gun *gun = RP_FIND(world, tanks_gun, message->from);
    if (message->type != RP_MESSAGE_CONTACT || health == NULL || gun == NULL ||
        health->points == 0 || (health->points == health->most && crate->haste == 0)) {
        return;
    }
    rp_set_health(world, message->from, health->points + crate->repair);
    gun->haste = rp_max(gun->haste, crate->haste);
    rp_effect_3d(world, crate->haste > 0 ? "rearm" : "repair", rp_position_3d(world, actor), 0);
    rp_sound_3d(world, "repair", rp_position_3d(world, actor));
    rp_destroy(world, actor);
}

const rp_component tanks_crate_component = {
    .name = "crate",
    RP_DESCRIBES(tanks_crate, TANKS_CRATE),
    .required = RP_LIST("volume"),
    .receive = be_taken,
};
