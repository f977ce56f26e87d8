// A boat catches falling stars. Ten win the level, and three in the lake lose it.
#include <reprise/reprise.h>

enum { WIDTH = 640, HEIGHT = 360, MARGIN = 48, WATERLINE = 316 }; // pixels

RP_ENUM(button, left, right);

// In the order in which they update. A prefab gives an actor some of them.
RP_COMPONENTS(components, rp_move, rp_collider, star, rp_health, rp_published, rp_bar, rp_sprite);

// The values are in game.json.
#define TUNING(F, A)                                                  \
    F(FIXED, speed, "the boat's, in pixels a second")                 \
    F(INT, star_ticks, "from one star to the next", RP_RANGE(1, 600)) \
    F(INT, stars_to_win, "how many must be caught", RP_RANGE(1, 1000))
RP_STRUCT(tuning, TUNING);

// Whatever must last from one tick to the next is in the state or in a component, never a global.
#define STATE(F, A) F(INT, caught, "stars in this level", .per_level = true)
RP_STRUCT(state, STATE);

#define STAR(F, A) F(INT, points, "for catching it", .initial = 10)
RP_COMPONENT(star, STAR);

static void steer(rp_world *world, rp_actor boat) {
    int way = rp_axis(world, 0, button_left, button_right);
    rp_vec3 *at = &RP_GET(world, rp_transform, boat)->position;
    at->x = rp_clamp(at->x, RP_FIXED(MARGIN), RP_FIXED(WIDTH - MARGIN));
    RP_GET(world, rp_move, boat)->velocity.x = way * RP_TUNING(world, tuning)->speed;
    if (way != 0) {
        rp_set_sprite_flag(world, boat, RP_SPRITE_MIRRORED, way < 0);
    }
}

static void catch_star(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type != RP_MESSAGE_CONTACT || RP_CORE(world)->status != RP_PLAYING) {
        return;
    }
    rp_sound(world, "catch", rp_position(world, actor));
    rp_effect(world, "sparkle", rp_position(world, actor), 0);
    RP_CORE(world)->score += RP_GET(world, star, actor)->points;
    rp_destroy(world, actor);
    if (++RP_STATE(world, state)->caught == RP_TUNING(world, tuning)->stars_to_win) {
        rp_finish_level(world);
    }
}

static void sink_star(rp_world *world, rp_actor actor) {
    if (rp_position(world, actor).y < RP_FIXED(WATERLINE)) {
        return;
    }
    rp_sound(world, "splash", rp_position(world, actor));
    rp_effect(world, "splash", rp_position(world, actor), 0);
    rp_destroy(world, actor);
    rp_actor boat = rp_find(world, "player");
    rp_set_health(world, boat, RP_GET(world, rp_health, boat)->points - 1);
    if (RP_GET(world, rp_health, boat)->points == 0) {
        rp_end_game(world, RP_LOST);
    }
}

const rp_component star_component = {"star", RP_DESCRIBES(star, STAR), .update = sink_star,
                                     .receive = catch_star};

static void drop_stars(rp_world *world) {
    bool is_due = rp_scene_ticks(world) % RP_TUNING(world, tuning)->star_ticks == 0;
    if (is_due && RP_CORE(world)->status == RP_PLAYING) {
        int x = rp_roll(world, MARGIN, WIDTH - MARGIN);
        rp_spawn(world, "star", (rp_vec2){RP_FIXED(x), 0});
    }
}

const rp_game starter_game = {
    .id = "starter",
    .rules = 1,
    .players = 1,
    .max_actors = 64,
    .width = WIDTH,
    .height = HEIGHT,
    .buttons = RP_WORDS(button),
    .state = RP_FIELDS(STATE),
    .tuning = RP_FIELDS(TUNING),
    .components = components,
    .kinds = (const rp_kind[]){{"boat", .update = steer}, {0}},
    .scenes = (const rp_scene[]){{"play", .update = drop_stars}, {0}},
    .roles = (const rp_role[]){{"player", "health"}, {0}},
};
