// Dangers that cannot be shot: comets and flares, gravity wells, and blasts.
#include "asteroids.h"

enum { LEAST_GAP = 2 * RP_TICKS_PER_SECOND };

// Any ship that flies, or RP_NO_ACTOR.
static rp_actor pick_victim(rp_world *world) {
    int first = rp_roll(world, 0, rp_players(world) - 1);
    for (int i = 0; i < rp_players(world); i++) {
        rp_actor ship = rp_player_actor(world, (first + i) % rp_players(world));
        if (rp_is_active(world, ship)) {
            return ship;
        }
    }
    return RP_NO_ACTOR;
}

static void send_weather(rp_world *world, const asteroids_weather *weather, rp_actor ship) {
    int ticks =
        RP_TUNING(world, asteroids_tuning)->warning_ticks[rp_option_value(world, ASTEROIDS_SKILL)];
    rp_vec2 goal = rp_position(world, ship);
    rp_angle course = rp_roll_angle(world);
    rp_actor sent = rp_spawn(world, rp_text(world, weather->prefab), goal);
    if (sent == RP_NO_ACTOR) {
        return;
    }
    if (RP_GET(world, asteroids_warning, sent)->front) {
        course &= RP_HALF_TURN;
        goal = (rp_vec2){course == 0 ? 0 : RP_CORE(world)->arena.x, asteroids_centre(world).y};
    }
    rp_transform *transform = RP_GET(world, rp_transform, sent);
    transform->position.xy =
        rp_vec2_sub(goal, rp_vec2_polar(course, rp_per_tick(weather->speed) * ticks));
    transform->rotation = course;
    RP_GET(world, rp_move, sent)->velocity = rp_vec2_polar(course, weather->speed);
    RP_GET(world, rp_move, sent)->wrap = false;
    rp_sound(world, rp_text(world, weather->sound), goal);
}

static void update_weather(rp_world *world, rp_actor actor) {
    asteroids_weather *weather = RP_GET(world, asteroids_weather, actor);
    if (!rp_in_scene(world, "wave")) {
        weather->sent = 0;
        return;
    }
    int32_t gap = rp_max(weather->ticks - weather->sent * weather->hurry, LEAST_GAP);
    weather->wait = rp_min(weather->wait + 1, gap);
    rp_actor ship = weather->wait == gap ? pick_victim(world) : RP_NO_ACTOR;
    if (ship != RP_NO_ACTOR) {
        weather->wait = 0;
        weather->sent += weather->hurry > 0 && gap > LEAST_GAP;
        send_weather(world, weather, ship);
    }
}

const rp_component asteroids_weather_component = {
    .name = "weather",
    RP_DESCRIBES(asteroids_weather, ASTEROIDS_WEATHER),
    .update = update_weather,
};

const rp_component asteroids_warning_component = {
    .name = "warning",
    RP_DESCRIBES(asteroids_warning, ASTEROIDS_WARNING),
    .required = RP_LIST("move", "collider"),
};

static void pull(rp_world *world, rp_actor actor) {
    const asteroids_well *well = RP_GET(world, asteroids_well, actor);
    RP_EACH_AWAKE (other, world, rp_move) {
        rp_move *move = RP_GET(world, rp_move, other);
        rp_vec2 way = rp_vec2_sub(rp_position(world, actor), rp_position(world, other));
        if (move->wrap && rp_vec2_shorter_than(way, well->reach)) {
            rp_fixed force = rp_mul_div(well->pull, well->reach - rp_vec2_length(way), well->reach);
            move->velocity =
                rp_vec2_add(move->velocity, rp_vec2_polar(rp_vec2_angle(way), rp_per_tick(force)));
        }
    }
}

const rp_component asteroids_well_component = {
    .name = "well",
    RP_DESCRIBES(asteroids_well, ASTEROIDS_WELL),
    .update = pull,
};

static void burn_fuse(rp_world *world, rp_actor actor) {
    asteroids_blast *blast = RP_GET(world, asteroids_blast, actor);
    rp_vec2 at = rp_position(world, actor);
    if (blast->fuse > 1) {
        blast->fuse--;
        return;
    }
    RP_EACH (other, world, rp_collider) {
        bool exposed = RP_HAS(world, asteroids_target, other) ||
                       (RP_HAS(world, asteroids_ship, other) && !blast->spares_ships);
        if (exposed &&
            rp_vec2_shorter_than(rp_vec2_sub(rp_position(world, other), at), blast->radius)) {
            rp_send(
                world, other,
                (rp_message){RP_MESSAGE_DAMAGE, actor, .damage = {blast->damage, blast->culprit}});
        }
    }
    rp_sound(world, rp_text(world, blast->sound), at);
    rp_effect(world, rp_text(world, blast->effect), at, 0);
    rp_destroy(world, actor);
}

const rp_component asteroids_blast_component = {
    .name = "blast",
    RP_DESCRIBES(asteroids_blast, ASTEROIDS_BLAST),
    .update = burn_fuse,
};
