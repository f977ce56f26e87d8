// Walking, sliding, pushing at doors and blocks, and the timing of a swing.
#include "quest.h"

enum { CENTRING_RATE = 20 }; // of the way to the middle of a lane, each second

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
    bool long_blade = (RP_STATE(world, quest_state)->perks & quest_perk_blade) != 0;
    hero->swing = hero->swing_ticks;
    hero->eager = false;
    rp_sound(world, "swing", rp_position(world, actor));
    rp_effect(world, long_blade ? "long_swing" : "swing", rp_position(world, actor),
              rp_atan2(ahead.y, ahead.x));
}

// At a ware, a press of `attack` buys. Holding it does not.
static bool shop(rp_world *world) {
    rp_actor ware = rp_pressed(world, 0, QUEST_ATTACK) ? quest_ware_at_hand(world) : RP_NO_ACTOR;
    if (ware != RP_NO_ACTOR && quest_can_buy(world, ware)) {
        RP_STATE(world, quest_state)->gems -= RP_GET(world, quest_pickup, ware)->price;
        quest_take(world, ware);
    } else if (ware != RP_NO_ACTOR) {
        rp_sound(world, "refuse", rp_position(world, ware));
    }
    return ware != RP_NO_ACTOR;
}

// A tool goes before the sword, so that it works while `attack` is held.
static void act(rp_world *world, rp_actor actor, rp_cell way) {
    quest_hero *hero = RP_GET(world, quest_hero, actor);
    hero->swing = rp_max(hero->swing - 1, 0);
    hero->eager = !shop(world) && (hero->eager || rp_pressed(world, 0, QUEST_ATTACK));
    quest_handle_tools(world, actor);
    if (hero->swing > 0 || hero->use > 0) {
        return;
    }
    turn(RP_GET(world, quest_figure, actor), way);
    if (!quest_use_tool(world, actor) &&
        (hero->eager || (hero->tireless && rp_held(world, 0, QUEST_ATTACK) &&
                         quest_ware_at_hand(world) == RP_NO_ACTOR))) {
        start_swing(world, actor);
    }
}

// Coming onto a cell of ice starts a slide down the middle of its row or column.
static bool slide(rp_world *world, rp_actor actor) {
    quest_hero *hero = RP_GET(world, quest_hero, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    rp_cell here = quest_cell_of(world, actor);
    rp_cell step = {here.x - hero->cell[0], here.y - hero->cell[1]};
    hero->cell[0] = here.x;
    hero->cell[1] = here.y;
    if (step.x != 0 || step.y != 0) {
        hero->slide[0] = rp_sign(step.x);
        hero->slide[1] = step.x == 0 ? rp_sign(step.y) : 0;
    }
    rp_cell way = {hero->slide[0], hero->slide[1]};
    bool stopped =
        meets_a_tile(body, way) && quest_is_shut(world, (rp_cell){here.x + way.x, here.y + way.y});
    if (stopped || !quest_is(rp_tile_at(world, here), "ice")) {
        hero->slide[0] = hero->slide[1] = 0;
    }
    if (hero->slide[0] == 0 && hero->slide[1] == 0) {
        return false;
    }
    rp_fixed speed = RP_TUNING(world, quest_tuning)->slide_speed;
    rp_vec2 inward = rp_vec2_sub(quest_centre(world, here), rp_position(world, actor));
    inward = rp_vec2_scale(inward, RP_FIXED(CENTRING_RATE));
    body->velocity =
        (rp_vec2){way.x != 0 ? way.x * speed : inward.x, way.y != 0 ? way.y * speed : inward.y};
    if (step.x != 0 || step.y != 0) {
        rp_effect(world, "skid", rp_position(world, actor), 0);
    }
    return true;
}

static void walk(rp_world *world, rp_actor actor, rp_cell way) {
    quest_hero *hero = RP_GET(world, quest_hero, actor);
    const quest_figure *figure = RP_GET(world, quest_figure, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    rp_fixed pace = hero->swing > 0 ? hero->swing_pace : RP_ONE;
    rp_cell ahead = quest_beside(quest_cell_of(world, actor), figure->facing);
    if (way.x != 0 && way.y != 0 &&
        quest_is(rp_tile_at(world, quest_cell_of(world, actor)), "ice")) {
        way = quest_ahead(figure->facing);
    }
    body->velocity = quest_along((rp_vec2){RP_FIXED(way.x), RP_FIXED(way.y)},
                                 hero->use > 0 ? 0 : rp_mul(hero->speed, pace));
    body->velocity = rp_vec2_add(body->velocity, hero->wind);
    bool leans = !figure->busy && meets_a_tile(body, way);
    if (leans) {
        lean(world, actor, way);
    }
    bool pushes =
        leans && (way.x == 0 || way.y == 0) && quest_is(rp_tile_at(world, ahead), "block");
    hero->leaning = pushes ? hero->leaning + 1 : 0;
    if (pushes && hero->leaning >= RP_TUNING(world, quest_tuning)->push_ticks) {
        hero->leaning = 0;
        quest_move_block(world, ahead, figure->facing);
    }
}

void quest_place_hero(rp_world *world, rp_vec2 at) {
    rp_actor player = quest_player(world);
    quest_hero *hero = RP_GET(world, quest_hero, player);
    RP_GET(world, rp_transform, player)->position.xy = at;
    RP_GET(world, rp_body, player)->velocity = (rp_vec2){0, 0};
    RP_GET(world, quest_figure, player)->recoil = 0;
    hero->cell[0] = quest_cell_of(world, player).x;
    hero->cell[1] = quest_cell_of(world, player).y;
    hero->slide[0] = hero->slide[1] = 0;
}

static void update_hero(rp_world *world, rp_actor actor) {
    quest_hero *hero = RP_GET(world, quest_hero, actor);
    rp_cell way = {rp_axis(world, 0, QUEST_LEFT, QUEST_RIGHT),
                   rp_axis(world, 0, QUEST_UP, QUEST_DOWN)};
    act(world, actor, way);
    RP_GET(world, quest_figure, actor)->busy = hero->swing > 0 || hero->use > 0;
    if (hero->swing > 0) {
        quest_strike(world, actor);
    }
    if (!slide(world, actor)) {
        walk(world, actor, way);
    }
    bool homing = rp_held(world, 0, QUEST_RESET) && hero->use == 0 && !quest_is_sealed_in(world);
    hero->homing = homing ? hero->homing + 1 : 0;
    if (homing && hero->homing == RP_TUNING(world, quest_tuning)->reset_ticks) {
        quest_reset(world);
    }
}

static void start_hero(rp_world *world, rp_actor actor) {
    quest_hero *hero = RP_GET(world, quest_hero, actor);
    hero->cell[0] = quest_cell_of(world, actor).x;
    hero->cell[1] = quest_cell_of(world, actor).y;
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
    .start = start_hero,
    .update = update_hero,
    .receive = feel_hurt,
};
