// What a stage does to the fighters: the charm, lightning, barrels and gusts. Each rests outside a
// fight, and each that harms gives a warning.
#include "duel.h"

#define CHARM_RADIUS RP_FIXED(26)
#define DROP_HEIGHT RP_FIXED(760)
#define BARREL_GRAVITY RP_FIXED(40)
#define FASTEST_FALL RP_FIXED(1500)

static bool is_fighting(const rp_world *world) {
    return rp_in_scene(world, "fight");
}

// Whether so many ticks are left of a period.
static bool is_due(const rp_world *world, int32_t period, int32_t left) {
    return is_fighting(world) && rp_scene_ticks(world) % period == period - left;
}

// Right and left in turn, and the other way about in the next round.
static int way_of(const rp_world *world, int32_t period) {
    return (rp_scene_ticks(world) / period + RP_STATE(world, duel_state)->round) % 2 == 1 ? 1 : -1;
}

// Counts a warning down, and tells when it runs out.
static bool runs_out(const rp_world *world, int32_t *warning) {
    *warning = is_fighting(world) ? *warning : 0;
    return *warning > 0 && --*warning == 0;
}

static bool touches(rp_box box, rp_vec2 at, rp_fixed radius) {
    return rp_abs(box.centre.x - at.x) < box.half.x + radius &&
           rp_abs(box.centre.y - at.y) < box.half.y + radius;
}

static void show_and_sound(rp_world *world, const char *name, rp_vec2 at) {
    rp_sound(world, name, at);
    rp_effect(world, name, at, 0U - RP_QUARTER_TURN);
}

static void bless(rp_world *world, int player, int32_t heals) {
    rp_fighter *fighter = duel_fighter(world, player);
    fighter->health = rp_min(fighter->health + heals, RP_TUNING(world, duel_tuning)->health);
    for (int i = 0; i < DUEL_RECENT; i++) {
        RP_STATE(world, duel_state)->recent[player * DUEL_RECENT + i] = 0;
    }
}

static void update_charm(rp_world *world, rp_actor actor) {
    duel_charm *charm = RP_GET(world, duel_charm, actor);
    rp_vec2 at = rp_position(world, actor);
    if (!charm->out && is_due(world, charm->period, charm->period / 2)) {
        charm->out = true;
        rp_sound(world, "chime", at);
    }
    bool taken = false;
    for (int player = 0; charm->out && is_fighting(world) && player < 2; player++) {
        if (duel_fighter(world, player)->health > 0 &&
            touches(rp_hurt_box(world, duel_player(world, player)), at, CHARM_RADIUS)) {
            bless(world, player, charm->heals);
            show_and_sound(world, "charm", at);
            taken = true;
        }
    }
    charm->out = charm->out && !taken && is_fighting(world);
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, !charm->out);
}

const rp_component duel_charm_component = {
    .name = "charm",
    RP_DESCRIBES(duel_charm, DUEL_CHARM),
    .update = update_charm,
};

// Lightning seeks the healthier, which helps whoever is behind.
static rp_fixed bolt_target(rp_world *world) {
    int32_t lead = duel_fighter(world, 0)->health - duel_fighter(world, 1)->health;
    rp_fixed first = rp_position(world, duel_player(world, 0)).x;
    rp_fixed second = rp_position(world, duel_player(world, 1)).x;
    return lead == 0 ? (first + second) / 2 : rp_position(world, duel_player(world, lead < 0)).x;
}

static void update_bolt(rp_world *world, rp_actor actor) {
    duel_bolt *bolt = RP_GET(world, duel_bolt, actor);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    if (runs_out(world, &bolt->warning)) {
        show_and_sound(world, "thunder", *at);
        rp_attack_data shock = {
            .damage = bolt->damage, .stun = 30, .stop = 12, .knock = {0, -RP_FIXED(420)}};
        RP_EACH (victim, world, rp_fighter) {
            rp_box body = rp_hurt_box(world, victim);
            if (rp_abs(body.centre.x - at->x) < body.half.x + bolt->width / 2) {
                rp_hurt_fighter(RP_GET(world, rp_fighter, victim), &shock, 1);
            }
        }
    }
    if (is_due(world, bolt->period, DUEL_WARNING_TICKS)) {
        at->x = bolt_target(world);
        bolt->warning = DUEL_WARNING_TICKS;
        rp_sound(world, "crackle", *at);
    }
}

const rp_component duel_bolt_component = {
    .name = "bolt",
    RP_DESCRIBES(duel_bolt, DUEL_BOLT),
    .update = update_bolt,
};

static void roll(rp_world *world, duel_barrel *barrel, rp_transform *place) {
    // A turn for each circumference.
    enum { TURN_A_PIXEL = 20105000 };
    rp_vec2 *at = &place->position.xy;
    bool above = at->y <= -DUEL_BARREL_RADIUS;
    barrel->velocity.y = rp_min(barrel->velocity.y + BARREL_GRAVITY, FASTEST_FALL);
    *at = rp_vec2_add(*at,
                      (rp_vec2){rp_per_tick(barrel->velocity.x), rp_per_tick(barrel->velocity.y)});
    place->rotation += (rp_angle)(rp_per_tick(barrel->velocity.x) / RP_ONE) * TURN_A_PIXEL;
    if (above && at->y > -DUEL_BARREL_RADIUS && duel_has_ground(world, at->x, 0)) {
        if (barrel->velocity.x == 0) {
            barrel->velocity.x = at->x > 0 ? -barrel->roll : barrel->roll;
            show_and_sound(world, "barrel_lands", (rp_vec2){at->x, 0});
        }
        at->y = -DUEL_BARREL_RADIUS;
        barrel->velocity.y = 0;
    }
    barrel->out = at->y < RP_TUNING(world, duel_tuning)->out_y;
}

// Two blows at once burst it, so that neither side has an edge.
static void take_blows(rp_world *world, duel_barrel *barrel, rp_vec2 at) {
    int blows = 0;
    RP_EACH (actor, world, rp_fighter) {
        rp_box hit;
        if (rp_hit_box(world, actor, &hit) != NULL && touches(hit, at, DUEL_BARREL_RADIUS)) {
            rp_sound(world, barrel->sender != actor ? "barrel_lands" : "", at);
            barrel->velocity.x = rp_facing(RP_GET(world, rp_fighter, actor)) * barrel->sent;
            barrel->sender = actor;
            blows++;
        }
    }
    barrel->out = barrel->out && blows < 2;
}

static void run_into_fighters(rp_world *world, duel_barrel *barrel, rp_vec2 at) {
    rp_attack_data blow = {
        .damage = barrel->damage, .stun = 24, .stop = 8, .knock = {RP_FIXED(200), -RP_FIXED(560)}};
    bool was_out = barrel->out;
    RP_EACH (actor, world, rp_fighter) {
        rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
        if (was_out && actor != barrel->sender &&
            touches(rp_hurt_box(world, actor), at, DUEL_BARREL_RADIUS * 3 / 4)) {
            if (!rp_is_guarding(fighter)) {
                rp_hurt_fighter(fighter, &blow, rp_sign(barrel->velocity.x));
            }
            barrel->out = false;
        }
    }
}

static void update_barrel(rp_world *world, rp_actor actor) {
    duel_barrel *barrel = RP_GET(world, duel_barrel, actor);
    rp_transform *place = RP_GET(world, rp_transform, actor);
    bool was_out = barrel->out;
    barrel->out = runs_out(world, &barrel->warning) || (barrel->out && is_fighting(world));
    if (barrel->out) {
        roll(world, barrel, place);
        take_blows(world, barrel, place->position.xy);
        run_into_fighters(world, barrel, place->position.xy);
    }
    if (was_out && !barrel->out) {
        show_and_sound(world, "barrel_bursts", place->position.xy);
    }
    if (!barrel->out && is_due(world, barrel->period, DUEL_WARNING_TICKS)) {
        place->position.xy =
            (rp_vec2){way_of(world, barrel->period) * barrel->from_x, -DROP_HEIGHT};
        barrel->velocity = (rp_vec2){0, 0};
        barrel->sender = RP_NO_ACTOR;
        barrel->warning = DUEL_WARNING_TICKS;
    }
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, !barrel->out);
}

const rp_component duel_barrel_component = {
    .name = "barrel",
    RP_DESCRIBES(duel_barrel, DUEL_BARREL),
    .update = update_barrel,
};

static void update_gust(rp_world *world, rp_actor actor) {
    duel_gust *gust = RP_GET(world, duel_gust, actor);
    int32_t left = gust->period - rp_scene_ticks(world) % gust->period;
    bool near = is_fighting(world) && left <= gust->ticks + DUEL_WARNING_TICKS;
    rp_sound(world, near && gust->way == 0 ? "gust" : "", (rp_vec2){0, 0});
    gust->way = near ? way_of(world, gust->period) : 0;
    gust->blows = near && left <= gust->ticks;
    RP_EACH (blown, world, rp_fighter) {
        const rp_fighter *fighter = RP_GET(world, rp_fighter, blown);
        if (gust->blows && !rp_is_guarding(fighter) && !fighter->frozen) {
            rp_push_fighter(world, blown, gust->way * rp_per_tick(gust->push));
        }
    }
}

const rp_component duel_gust_component = {
    .name = "gust",
    RP_DESCRIBES(duel_gust, DUEL_GUST),
    .update = update_gust,
};
