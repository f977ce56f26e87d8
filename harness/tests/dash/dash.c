// A game for the tests alone, in 2D and in 3D: two to four players race to x = 400 on a split
// screen. The first there wins. `honk` scores a point, `retire` loses at once, and `stop` ends the
// race with a win for all who are left. `drift` moves a runner sideways.
#include <reprise/reprise.h>

enum { RUN, HONK, RETIRE, STOP };
#define STEP RP_FIXED(4)
#define FINISH RP_FIXED(400)

#define STATE(F, A) F(INT, finishers, "so far")
RP_STRUCT(dash_state, STATE);

static void remove_absent(rp_world *world) {
    for (int player = rp_players(world); player < RP_MAX_PLAYERS; player++) {
        rp_destroy(world, rp_player_actor(world, player));
    }
}

static void run(rp_world *world, int player) {
    rp_vec3 *at = &RP_GET(world, rp_transform, rp_player_actor(world, player))->position;
    at->x += rp_held(world, player, RUN) ? STEP : 0;
    at->y += RP_FIXED(rp_range_value(world, player, 0));
    if (rp_pressed(world, player, HONK)) {
        RP_CORE(world)->score_of[player]++;
        rp_effect_3d(world, "honk", *at, 0);
    }
    if (rp_pressed(world, player, RETIRE)) {
        rp_end_player(world, player, RP_LOST);
    } else if (rp_pressed(world, player, STOP)) {
        rp_end_game(world, RP_WON);
    } else if (at->x >= FINISH) {
        int32_t place = ++RP_STATE(world, dash_state)->finishers;
        RP_CORE(world)->place_of[player] = place;
        rp_end_player(world, player, place == 1 ? RP_WON : RP_LOST);
    }
}

static void race(rp_world *world) {
    for (int player = 0; player < rp_players(world); player++) {
        if (rp_player_result(world, player) == RP_PLAYING) {
            run(world, player);
        }
    }
}

// With the option, a fault for `fuzz` to find, which only the fourth player can reach.
static void check_horn(const rp_world *world, rp_audit *audit) {
    rp_require(audit, rp_option_value(world, 0) == 0 || RP_CORE(world)->score_of[3] < 3,
               RP_NO_ACTOR, "the fourth horn is worn out");
}

#define DASH                                                                                     \
    .rules = 1, .least_players = 2, .players = 4, .max_actors = 32, .width = 640, .height = 360, \
    .buttons = RP_LIST("run", "honk", "retire", "stop"),                                         \
    .ranges = (const rp_range[]){{"drift", -4, 4}, {0}}, .state = RP_FIELDS(STATE),              \
    .options = (const rp_option[]){{"horn", RP_LIST("strong", "weak")}, {0}},                    \
    .invariants = check_horn, .scenes = (const rp_scene[]){{"race", .update = race}, {0}},       \
    .start_level = remove_absent

const rp_game dash_game = {
    "dash",
    DASH,
    .components = (const rp_component *const[]){&rp_sprite_component, &rp_camera_component,
                                                &rp_viewport_component, &rp_published_component,
                                                &rp_bar_component, NULL},
    .spent_cells = 32,
};

const rp_game dash3d_game = {
    "dash3d",
    DASH,
    .components = (const rp_component *const[]){&rp_attach_component, &rp_model_component,
                                                &rp_eye_component, &rp_viewport_component, NULL},
};
