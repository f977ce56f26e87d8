// Thaw: two to four penguins shove each other about on ice that breaks behind them. The last one
// dry takes the round. The maps are Tiled's, in assets/thaw/levels/.
#include "thaw.h"

enum { REST_TICKS = 60, SLIDE_TICKS = 16, READY_TICKS = 120, RESULT_TICKS = 120 };

static rp_cell cell_of(const rp_world *world, rp_actor actor) {
    return rp_cell_at(rp_world_map(world), rp_position(world, actor));
}

static void launch(rp_world *world, rp_actor actor, int doing, rp_angle way, rp_fixed speed) {
    RP_GET(world, penguin, actor)->mood = doing;
    RP_GET(world, penguin, actor)->rest = REST_TICKS;
    RP_GET(world, rp_body, actor)->velocity = rp_vec2_polar(way, speed);
}

static void walk(rp_world *world, rp_actor actor, const rp_tile *ground) {
    const tuning *tuned = RP_TUNING(world, tuning);
    penguin *self = RP_GET(world, penguin, actor);
    rp_vec2 *velocity = &RP_GET(world, rp_body, actor)->velocity;
    int player = self->seat - 1;
    int x = rp_axis(world, player, button_left, button_right);
    int y = rp_axis(world, player, button_up, button_down);
    self->heading = x != 0 || y != 0 ? rp_atan2(y, x) : self->heading;
    rp_vec2 wanted = rp_vec2_polar(self->heading, x != 0 || y != 0 ? tuned->walk_speed : 0);
    rp_fixed grip = rp_tile_is(ground, "snow") ? RP_FIXED(0.4) : RP_FIXED(0.12);
    *velocity = rp_vec2_add(*velocity, rp_vec2_scale(rp_vec2_sub(wanted, *velocity), grip));
    if (rp_pressed(world, player, button_slide) && self->rest == 0) {
        launch(world, actor, mood_sliding, self->heading, tuned->slide_speed);
        rp_sound(world, "slide", rp_position(world, actor));
    }
}

static void tread(rp_world *world, rp_actor actor, const rp_tile *ground) {
    if (rp_tile_is(ground, "ice") ||
        (rp_tile_is(ground, "snow") && RP_STATE(world, state)->thawing)) {
        rp_set_tile(world, cell_of(world, actor), "cracked");
        rp_spawn(world, "crack", rp_cell_centre(rp_world_map(world), cell_of(world, actor)));
        rp_sound(world, "crack", rp_position(world, actor));
    } else if (rp_tile_is(ground, "water")) {
        rp_sound(world, "splash", rp_position(world, actor));
        rp_effect(world, "splash", rp_position(world, actor), 0);
        rp_destroy(world, actor);
    }
}

// A penguin that slides or is shoved skims over water, and cracks nothing.
static void waddle(rp_world *world, rp_actor actor) {
    penguin *self = RP_GET(world, penguin, actor);
    const rp_tile *ground = rp_tile_at(world, cell_of(world, actor));
    self->rest = rp_max(self->rest - 1, 0);
    self->mood = self->rest > REST_TICKS - SLIDE_TICKS ? self->mood : mood_walking;
    if (!rp_in_scene(world, "play")) {
        RP_GET(world, rp_body, actor)->velocity = (rp_vec2){0, 0};
    } else if (self->mood == mood_walking) {
        tread(world, actor, ground);
        walk(world, actor, ground);
    }
    rp_show_sprite(world, actor, self->looks[self->mood]);
    rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, rp_cos(self->heading) < 0);
    RP_GET(world, rp_sprite, actor)->layer = rp_min(rp_floor(rp_position(world, actor).y) / 16, 40);
}

// A shove is a message, so that in a head-on crash both are sent before either lands.
static void bump(rp_world *world, rp_actor actor, const rp_message *message) {
    penguin *self = RP_GET(world, penguin, actor);
    rp_vec2 *velocity = &RP_GET(world, rp_body, actor)->velocity;
    rp_angle away = rp_vec2_angle(rp_offset_between(world, message->from, actor));
    if (message->type == RP_MESSAGE_SIGNAL) {
        launch(world, actor, mood_dazed, away, RP_TUNING(world, tuning)->slide_speed / 4 * 3);
        rp_sound(world, "shove", rp_position(world, actor));
        rp_effect(world, "shove", rp_position(world, actor), away);
    } else if (self->mood == mood_sliding) {
        rp_send(world, message->from, (rp_message){RP_MESSAGE_SIGNAL, .from = actor});
        launch(world, actor, mood_walking, away, 0);
    } else if (self->mood == mood_walking) {
        *velocity = rp_vec2_add(*velocity, rp_vec2_polar(away, RP_FIXED(30)));
    }
}

const rp_component penguin_component = {"penguin", RP_DESCRIBES(penguin, PENGUIN), .update = waddle,
                                        .required = RP_LIST("body", "sprite"), .receive = bump};

// A hole is of the kind `water`, and has no picture, so the sea shows through it.
static void widen(rp_world *world, rp_actor actor) {
    const tuning *tuned = RP_TUNING(world, tuning);
    int32_t age = rp_in_scene(world, "play") ? ++RP_GET(world, crack, actor)->age : 0;
    if (age == tuned->crack_ticks) {
        rp_set_tile(world, cell_of(world, actor), "hole");
        rp_effect(world, "sink", rp_position(world, actor), 0);
    } else if (age == tuned->crack_ticks + tuned->freeze_ticks) {
        rp_set_tile(world, cell_of(world, actor), RP_STATE(world, state)->thawing ? "hole" : "ice");
        rp_destroy(world, actor);
    }
}

const rp_component crack_component = {"crack", RP_DESCRIBES(crack, CRACK), .update = widen};

static void start_round(rp_world *world) {
    RP_STATE(world, state)->round++;
    RP_EACH (actor, world, penguin) {
        if (RP_GET(world, penguin, actor)->seat > rp_players(world)) {
            rp_destroy(world, actor);
        }
    }
}

static void count_down(rp_world *world) {
    rp_go_after(world, READY_TICKS, "play");
}

static void judge(rp_world *world) {
    state *match = RP_STATE(world, state);
    match->thawing = rp_scene_ticks(world) >= RP_TUNING(world, tuning)->thaw_ticks;
    if (RP_COUNT(world, penguin) > 1) {
        return;
    }
    RP_EACH (actor, world, penguin) {
        match->survivor = RP_GET(world, penguin, actor)->seat;
        if (++RP_CORE(world)->score_of[match->survivor - 1] == RP_TUNING(world, tuning)->rounds) {
            RP_CORE(world)->winner = match->survivor;
            rp_end_game(world, RP_WON);
        }
        rp_sound(world, "cheer", rp_position(world, actor));
    }
    rp_go_to_scene(world, "result");
}

static void next_round(rp_world *world) {
    if (rp_scene_ticks(world) == RESULT_TICKS && RP_CORE(world)->status == RP_PLAYING) {
        rp_restart_level(world);
    }
}

const rp_game thaw_game = {
    .id = "thaw",
    .rules = 1,
    .least_players = 2,
    .players = 4,
    .max_actors = 256,
    .width = 960,
    .height = 576,
    .settable_map = {20, 12},
    .buttons = RP_WORDS(button),
    .tuning = RP_FIELDS(TUNING),
    .state = RP_FIELDS(STATE),
    .components = components,
    .scenes = (const rp_scene[]){{"ready", .update = count_down},
                                 {"play", .settle = judge},
                                 {"result", .update = next_round},
                                 {0}},
    .start_level = start_round,
};
