#include "bossrush.h"

static void rest_on_floor(rp_world *world, rp_actor actor) {
    rp_fixed lowest = BOSSRUSH_FLOOR - RP_GET(world, rp_collider, actor)->radius;
    rp_fixed *y = &RP_GET(world, rp_transform, actor)->position.y;
    if (*y >= lowest) {
        *y = lowest;
        RP_GET(world, rp_move, actor)->velocity = (rp_vec2){0, 0};
    }
}

static void be_eaten(rp_world *world, rp_actor actor, const rp_message *message) {
    const bossrush_treat *treat = RP_GET(world, bossrush_treat, actor);
    rp_actor cat = bossrush_cat_of(world, bossrush_player_of(world, message->from));
    int32_t lives = RP_GET(world, rp_health, cat)->points;
    if (message->type != RP_MESSAGE_CONTACT || lives == 0 ||
        (bossrush_cats(world) > 1 && !rp_is_active(world, actor))) {
        return;
    }
    rp_set_health(world, cat, lives + treat->lives);
    bossrush_add_score(world, treat->points);
    rp_sound(world, "pickup", rp_position(world, actor));
    rp_effect(world, "pickup", rp_position(world, actor), 0U - RP_QUARTER_TURN);
    rp_destroy(world, actor);
}

const rp_component bossrush_treat_component = {
    .name = "treat",
    RP_DESCRIBES(bossrush_treat, BOSSRUSH_TREAT),
    .required = RP_LIST("move", "collider"),
    .update = rest_on_floor,
    .receive = be_eaten,
};
