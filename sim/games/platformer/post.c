// Checkpoints and the flag.
#include "platformer.h"

static void update_post(rp_world *world, rp_actor actor) {
    platformer_post *post = RP_GET(world, platformer_post, actor);
    rp_actor player = rp_find(world, "player");
    platformer_hero *hero = RP_FIND(world, platformer_hero, player);
    if (post->goal && RP_COUNT(world, platformer_boss) > 0) {
        rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, true);
        return;
    }
    if (post->reached || hero == NULL || hero->fate != platformer_fate_alive) {
        return;
    }
    rp_vec2 at = rp_position(world, actor);
    rp_box box = rp_actor_box(world, player);
    rp_vec2 apart = rp_vec2_sub(box.centre, at);
    if (rp_abs(apart.x) > box.half.x || apart.y < -post->above || apart.y > post->below) {
        return;
    }
    post->reached = true;
    rp_show(world, actor, post->goal ? "flag_raised" : "lantern_lit");
    if (post->goal) {
        platformer_end_run(world, player, platformer_fate_safe);
    } else {
        hero->start = at;
        rp_sound(world, "lantern", at);
        rp_effect(world, "lantern", at, 0);
    }
}

const rp_component platformer_post_component = {
    .name = "post",
    RP_DESCRIBES(platformer_post, PLATFORMER_POST),
    .update = update_post,
};
