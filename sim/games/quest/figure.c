// What the hero and the foes on foot share: their pictures, and recoil from a hit.
#include "quest.h"

enum { BLINK_TICKS = 3, HERO_LAYER = 2 };

rp_vec2 quest_along(rp_vec2 way, rp_fixed speed) {
    rp_fixed length = rp_max(rp_vec2_length(way), 1);
    return (rp_vec2){rp_mul_div(way.x, speed, length), rp_mul_div(way.y, speed, length)};
}

bool quest_approach(rp_world *world, rp_actor actor, rp_vec2 to, rp_fixed speed) {
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    rp_vec2 way = rp_vec2_sub(to, *at);
    bool arrives = rp_vec2_shorter_than(way, rp_per_tick(speed));
    *at = arrives ? to : rp_vec2_add(*at, quest_along(way, rp_per_tick(speed)));
    return arrives;
}

static void show_pose(rp_world *world, rp_actor actor, const quest_figure *figure) {
    rp_vec2 velocity = RP_GET(world, rp_body, actor)->velocity;
    const rp_name *looks = velocity.x != 0 || velocity.y != 0 ? figure->walking : figure->standing;
    looks = figure->busy || quest_is_dazed(world, actor) ? figure->acting : looks;
    rp_show_sprite(world, actor, looks[rp_min(figure->facing, QUEST_VIEWS - 1)]);
    rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, figure->facing == QUEST_LEFT);
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN,
                       RP_GET(world, rp_health, actor)->mercy / BLINK_TICKS % 3 == 2);
    // Whoever is lower in the picture than the hero is drawn in front.
    RP_GET(world, rp_sprite, actor)->layer =
        HERO_LAYER - rp_sign(quest_way_to_player(world, actor).y);
}

static void update_figure(rp_world *world, rp_actor actor) {
    quest_figure *figure = RP_GET(world, quest_figure, actor);
    show_pose(world, actor, figure);
    if (figure->recoil > 0) {
        figure->recoil--;
        RP_GET(world, rp_body, actor)->velocity = figure->push;
    }
}

static void recoil(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type != RP_MESSAGE_HURT) {
        return;
    }
    const quest_tuning *tuning = RP_TUNING(world, quest_tuning);
    quest_figure *figure = RP_GET(world, quest_figure, actor);
    rp_vec2 away = rp_vec2_sub(rp_position(world, actor), rp_position(world, message->from));
    figure->push = quest_along(away, tuning->recoil_speed);
    figure->recoil = tuning->recoil_ticks;
}

const rp_component quest_figure_component = {
    .name = "figure",
    RP_DESCRIBES(quest_figure, QUEST_FIGURE),
    .required = RP_LIST("sprite", "body", "health"),
    .update = update_figure,
    .receive = recoil,
};
