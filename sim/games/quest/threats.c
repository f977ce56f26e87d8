// Boars, thistles and sentries, and saws.
#include "quest.h"

static void take_gait(rp_world *world, quest_charger *charger, quest_gait gait) {
    charger->gait = (int32_t)gait;
    charger->wait = quest_paced_ticks(world, charger->ticks[gait]);
}

static void update_charger(rp_world *world, rp_actor actor) {
    quest_charger *charger = RP_GET(world, quest_charger, actor);
    quest_figure *figure = RP_GET(world, quest_figure, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    rp_vec2 way = quest_way_to_player(world, actor);
    charger->wait = rp_max(charger->wait - 1, 0);
    if (charger->gait == quest_gait_charging && body->met != 0 && figure->recoil == 0) {
        quest_daze(world, actor);
    }
    if (quest_is_dazed(world, actor) ||
        (charger->gait == quest_gait_charging && charger->wait == 0)) {
        take_gait(world, charger, quest_gait_grazing);
    } else if (charger->wait == 0 && charger->gait == quest_gait_pawing) {
        take_gait(world, charger, quest_gait_charging);
    } else if (charger->wait == 0 && quest_sees_player(world, actor, charger->sight)) {
        take_gait(world, charger, quest_gait_pawing);
        charger->heading = quest_along(way, quest_paced(world, charger->speed));
        figure->facing = way.x < 0 ? QUEST_LEFT : QUEST_RIGHT;
        rp_sound(world, "snort", rp_position(world, actor));
    }
    figure->busy = charger->gait == quest_gait_pawing;
    body->velocity = charger->gait == quest_gait_charging ? charger->heading : (rp_vec2){0, 0};
}

const rp_component quest_charger_component = {
    .name = "charger",
    RP_DESCRIBES(quest_charger, QUEST_CHARGER),
    .required = RP_LIST("figure", "foe"),
    .update = update_charger,
};

static bool has_mark(const rp_world *world, rp_actor actor) {
    const quest_gunner *gunner = RP_GET(world, quest_gunner, actor);
    return rp_vec2_shorter_than(quest_way_to_player(world, actor), gunner->sight) &&
           (!gunner->aims || quest_has_clear_shot(world, rp_position(world, actor),
                                                  rp_position(world, quest_player(world))));
}

// It waits at the start of its warning until it has something to fire at.
static void update_gunner(rp_world *world, rp_actor actor) {
    quest_gunner *gunner = RP_GET(world, quest_gunner, actor);
    int32_t period = quest_paced_ticks(world, gunner->period);
    int32_t calm = period - quest_paced_ticks(world, gunner->warning_ticks);
    rp_vec2 at = rp_position(world, actor);
    if (quest_is_dazed(world, actor)) {
        gunner->age = 0;
    } else if (gunner->age != calm || has_mark(world, actor)) {
        gunner->age++;
    }
    if (gunner->age >= period) {
        rp_vec2 faced = quest_centre(world, (rp_cell){gunner->to[0], gunner->to[1]});
        rp_vec2 way = gunner->aims ? quest_way_to_player(world, actor) : rp_vec2_sub(faced, at);
        gunner->age = 0;
        quest_launch(world, rp_text(world, gunner->shot), at, rp_vec2_angle(way));
        rp_sound(world, "spit", at);
    }
    rp_show_sprite(world, actor, gunner->looks[gunner->age > calm]);
}

const rp_component quest_gunner_component = {
    .name = "gunner",
    RP_DESCRIBES(quest_gunner, QUEST_GUNNER),
    .update = update_gunner,
};

static void start_saw(rp_world *world, rp_actor actor) {
    quest_saw *saw = RP_GET(world, quest_saw, actor);
    saw->from[0] = quest_cell_of(world, actor).x;
    saw->from[1] = quest_cell_of(world, actor).y;
}

static void update_saw(rp_world *world, rp_actor actor) {
    quest_saw *saw = RP_GET(world, quest_saw, actor);
    rp_cell to = {saw->to[0], saw->to[1]};
    if (quest_approach(world, actor, quest_centre(world, to), quest_paced(world, saw->speed))) {
        saw->to[0] = saw->from[0];
        saw->to[1] = saw->from[1];
        start_saw(world, actor);
    }
}

const rp_component quest_saw_component = {
    .name = "saw",
    RP_DESCRIBES(quest_saw, QUEST_SAW),
    .start = start_saw,
    .update = update_saw,
};
