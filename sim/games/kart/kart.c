// The countdown and the race. cup.c has what follows them.
#include "kart.h"

enum { TRIAL_CHILLIES = 3 };

int kart_player_of(const rp_world *world, rp_actor actor) {
    for (int player = 0; player < rp_players(world); player++) {
        if (rp_player_actor(world, player) == actor) {
            return player;
        }
    }
    return -1;
}

void kart_tell(rp_world *world, rp_actor actor, const char *sound) {
    if (kart_player_of(world, actor) >= 0) {
        rp_sound_3d(world, sound, rp_position_3d(world, actor));
    }
}

// The boldest rival stays, as a ghost to beat.
static void set_up_trial(rp_world *world) {
    rp_actor ghost = RP_NO_ACTOR;
    int32_t most = INT32_MIN;
    RP_EACH (actor, world, kart_rival) {
        int32_t nerve = RP_GET(world, kart_rival, actor)->nerve;
        if (nerve > most && kart_player_of(world, actor) < 0) {
            ghost = actor;
            most = nerve;
        }
    }
    RP_EACH (actor, world, kart_racer) {
        kart_kart *kart = RP_GET(world, kart_kart, actor);
        kart->ghost = actor == ghost;
        if (kart_player_of(world, actor) >= 0) {
            kart->item = kart_item_chilli;
            kart->uses = TRIAL_CHILLIES;
        } else if (actor != ghost) {
            rp_destroy(world, actor);
        }
    }
}

static void start_level(rp_world *world) {
    kart_state *state = RP_STATE(world, kart_state);
    kart_state fresh = {0};
    for (int entry = 0; entry < KART_MOST_KARTS; entry++) {
        fresh.cup_points[entry] = state->cup_points[entry];
    }
    *state = fresh;
    for (int player = 1; player < rp_players(world); player++) {
        RP_REMOVE(world, kart_rival, rp_player_actor(world, player));
    }
    if (kart_is_trial(world)) {
        set_up_trial(world);
    }
    kart_line_up(world);
    kart_rank(world);
    kart_follow(world, true);
}

static void take_inputs(rp_world *world) {
    for (int player = 0; player < rp_players(world); player++) {
        kart_kart *kart = RP_GET(world, kart_kart, rp_player_actor(world, player));
        kart->buttons = RP_CORE(world)->held[player];
        kart->stick = rp_range_value(world, player, 0);
    }
}

static void update_countdown(rp_world *world) {
    int32_t left = RP_TUNING(world, kart_tuning)->countdown_ticks - rp_scene_ticks(world);
    take_inputs(world);
    if (left <= 0) {
        kart_tell(world, rp_find(world, "player"), "go");
        rp_go_to_scene(world, "race");
    } else if (left <= KART_COUNT_TICKS && left % RP_TICKS_PER_SECOND == 0) {
        kart_tell(world, rp_find(world, "player"), "count");
    }
}

static void update_race(rp_world *world) {
    RP_STATE(world, kart_state)->clock++;
    take_inputs(world);
}

static void settle_karts(rp_world *world) {
    kart_rank(world);
    kart_follow(world, false);
}

// A player who is home waits for the others at the wheel of a kart that drives itself.
static int count_players_racing(rp_world *world) {
    int racing = 0;
    for (int player = 0; player < rp_players(world); player++) {
        rp_actor actor = rp_player_actor(world, player);
        int32_t finished = RP_GET(world, kart_racer, actor)->finished;
        racing += finished == 0;
        if (rp_players(world) > 1 && finished == RP_STATE(world, kart_state)->clock) {
            kart_hand_over(world, actor);
            kart_tell(world, actor, "lap");
        }
    }
    return racing;
}

// Nobody is knocked out of a match, so there the race closes after its winner, and later.
static void settle_race(rp_world *world) {
    kart_state *state = RP_STATE(world, kart_state);
    bool match = rp_players(world) > 1;
    settle_karts(world);
    int racing = count_players_racing(world);
    if (state->closes_at == 0 && racing > 0 &&
        state->finishers >= (match ? 1 : kart_qualifying_place(world))) {
        state->closes_at =
            state->clock + RP_TUNING(world, kart_tuning)->grace_ticks * (match ? 2 : 1);
    }
    if (racing == 0 || (state->closes_at > 0 && state->clock >= state->closes_at)) {
        kart_end_race(world);
    }
}

#define SKILL \
    { "skill", RP_LIST("easy", "normal", "hard"), 1 }

const rp_game kart_game = {
    .id = "kart",
    .rules = 2,
    .earlier = (const rp_revision[]){{.rules = 1,
                                      .players = 1,
                                      .max_actors = 16,
                                      .buttons = RP_LIST("gas", "left", "right"),
                                      .options = (const rp_option[]){SKILL, {0}}},
                                     {0}},
    .players = RP_MAX_PLAYERS,
    .max_actors = 64,
    .width = 1280,
    .height = 720,
    .buttons = RP_LIST("gas", "left", "right", "brake", "drift", "item", "rescue"),
    .ranges = (const rp_range[]){{"steer", -KART_FULL_LOCK, KART_FULL_LOCK}, {0}},
    .options = (const rp_option[]){SKILL, {"race", RP_WORDS(kart_contest), kart_contest_cup}, {0}},
    .tuning = RP_FIELDS(KART_TUNING),
    .state = RP_FIELDS(KART_STATE),
    .components = kart_components,
    .scenes =
        (const rp_scene[]){{"countdown", .update = update_countdown},
                           {"race", .update = update_race, .settle = settle_race},
                           {"results", .update = kart_update_results, .settle = settle_karts},
                           {"podium", .enter = kart_enter_podium, .update = kart_update_podium},
                           {0}},
    .roles = (const rp_role[]){{"player", "racer"}, {"camera", "eye"}, {0}},
    .start_level = start_level,
    .load_level = kart_load_level,
    .level_keys = RP_LIST("terrain", "race"),
    .invariants = kart_audit,
    .progress = kart_progress,
};
