// Walking, pushing at doors, and the timing of a swing.
#include "quest.h"

// On a diagonal the hero goes on facing either of the two ways that are held.
static void turn(quest_figure *figure, rp_cell way) {
    rp_cell ahead = quest_ahead(figure->facing);
    if ((way.x != 0 || way.y != 0) && ahead.x * way.x + ahead.y * way.y <= 0) {
        figure->facing = quest_facing_of((rp_vec2){way.x, way.y});
    }
}

// Caught on a corner, the hero slides into the gap ahead. Otherwise, what is ahead may open.
static void lean(rp_world *world, rp_actor actor, rp_cell way) {
    rp_body *body = RP_GET(world, rp_body, actor);
    rp_cell here = quest_cell_of(world, actor);
    rp_cell beside = {here.x + way.x, here.y};
    rp_cell over = {here.x, here.y + way.y};
    rp_vec2 inward =
        rp_vec2_sub(rp_cell_centre(rp_world_map(world), here), rp_position(world, actor));
    rp_fixed speed = RP_GET(world, quest_hero, actor)->speed;
    if (way.x != 0 && (body->met & (RP_LEFT_SIDE | RP_RIGHT_SIDE)) != 0) {
        if (way.y == 0 && !rp_tile_at(world, beside)->solid) {
            body->velocity.y = rp_sign(inward.y) * speed / 2;
        }
        quest_open(world, beside);
    }
    if (way.y != 0 && (body->met & (RP_TOP_SIDE | RP_BOTTOM_SIDE)) != 0) {
        if (way.x == 0 && !rp_tile_at(world, over)->solid) {
            body->velocity.x = rp_sign(inward.x) * speed / 2;
        }
        quest_open(world, over);
    }
}

static bool meets_a_tile(const rp_body *body, rp_cell way) {
    uint32_t sides = (way.x > 0 ? RP_LEFT_SIDE : 0U) | (way.x < 0 ? RP_RIGHT_SIDE : 0U) |
                     (way.y > 0 ? RP_TOP_SIDE : 0U) | (way.y < 0 ? RP_BOTTOM_SIDE : 0U);
    return (body->met & sides) != 0;
}

static void start_swing(rp_world *world, rp_actor actor) {
    quest_hero *hero = RP_GET(world, quest_hero, actor);
    rp_cell ahead = quest_ahead(RP_GET(world, quest_figure, actor)->facing);
    hero->swing = hero->swing_ticks;
    hero->eager = false;
    rp_sound(world, "swing", rp_position(world, actor));
    rp_effect(world, "swing", rp_position(world, actor), rp_atan2(ahead.y, ahead.x));
}

static void update_hero(rp_world *world, rp_actor actor) {
    quest_hero *hero = RP_GET(world, quest_hero, actor);
    quest_figure *figure = RP_GET(world, quest_figure, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    rp_cell way = {rp_axis(world, 0, QUEST_LEFT, QUEST_RIGHT),
                   rp_axis(world, 0, QUEST_UP, QUEST_DOWN)};
    hero->swing = rp_max(hero->swing - 1, 0);
    hero->eager = hero->eager || rp_pressed(world, 0, QUEST_ATTACK);
    if (hero->swing == 0) {
        turn(figure, way);
        if (hero->eager) {
            start_swing(world, actor);
        }
    }
    figure->busy = hero->swing > 0;
    if (figure->busy) {
        body->velocity = (rp_vec2){0, 0};
        quest_strike(world, actor);
        return;
    }
    body->velocity = quest_along((rp_vec2){RP_FIXED(way.x), RP_FIXED(way.y)}, hero->speed);
    if (meets_a_tile(body, way)) {
        lean(world, actor, way);
    }
}

static void feel_hurt(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type == RP_MESSAGE_HURT) {
        rp_sound(world, "hurt", rp_position(world, actor));
        rp_effect(world, "hurt", rp_position(world, actor), 0);
    }
}

const rp_component quest_hero_component = {
    .name = "hero",
    RP_DESCRIBES(quest_hero, QUEST_HERO),
    .required = RP_LIST("figure"),
    .update = update_hero,
    .receive = feel_hurt,
};
