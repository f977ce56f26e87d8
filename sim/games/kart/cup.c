// What a race comes to: its verdict, the cup's points, the podium and the end of a match.
#include "kart.h"

int32_t kart_qualifying_place(const rp_world *world) {
    return kart_is_trial(world) ? 1 : kart_track_of(world)->race.qualify;
}

// A tie goes to whoever was ahead in the last race.
int32_t kart_cup_place(const rp_world *world, rp_actor actor) {
    const int32_t *points = RP_STATE(world, kart_state)->cup_points;
    const kart_racer *own = RP_GET(world, kart_racer, actor);
    int32_t place = 1;
    RP_EACH (other, world, kart_racer) {
        const kart_racer *rival = RP_GET(world, kart_racer, other);
        int32_t lead = points[rival->entry] - points[own->entry];
        place += lead > 0 || (lead == 0 && rival->place < own->place);
    }
    return place;
}

static int32_t points_of(const rp_world *world, const kart_racer *racer) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    if (kart_is_trial(world)) {
        return racer->finished > 0 ? rp_max(tuning->trial_ticks - racer->finished, 0) : 0;
    }
    return racer->place <= KART_MOST_KARTS ? tuning->points[racer->place - 1] : 0;
}

static bool has_podium(const rp_world *world) {
    return kart_track_of(world)->race.final && !kart_is_trial(world);
}

// The best placed of the players wins, unless none of them has scored.
static void end_match(rp_world *world) {
    rp_core *core = RP_CORE(world);
    int32_t best = INT32_MAX;
    bool raced = false;
    for (int player = 0; player < rp_players(world); player++) {
        rp_actor actor = rp_player_actor(world, player);
        core->place_of[player] = kart_cup_place(world, actor);
        raced = raced || core->score_of[player] > 0;
        core->winner = core->place_of[player] < best ? player + 1 : core->winner;
        best = rp_min(best, core->place_of[player]);
    }
    core->winner = raced ? core->winner : 0;
    core->cleared += raced;
    rp_end_game(world, core->winner == 1 ? RP_WON : RP_LOST); // the first player's
}

static void judge_lone_player(rp_world *world, rp_actor player) {
    const kart_racer *racer = RP_GET(world, kart_racer, player);
    bool qualified = racer->finished > 0 && racer->place <= kart_qualifying_place(world);
    RP_CORE(world)->score += racer->finished > 0 ? points_of(world, racer) : 0;
    kart_tell(world, player, qualified ? "win" : "lose");
    rp_effect_3d(world, qualified ? "confetti" : "", rp_position_3d(world, player),
                 RP_GET(world, rp_transform, player)->rotation);
    if (!qualified) {
        rp_end_game(world, RP_LOST);
    } else if (kart_is_trial(world)) {
        RP_CORE(world)->cleared++;
        rp_end_game(world, RP_WON);
    } else if (rp_is_last_level(world) && !has_podium(world)) {
        rp_finish_level(world);
    }
}

// Those who are still on the road get the points of the places that they are in, but a player who
// is out of time gets none.
static void award_points(rp_world *world) {
    RP_EACH (actor, world, kart_racer) {
        const kart_racer *racer = RP_GET(world, kart_racer, actor);
        int player = kart_player_of(world, actor);
        int32_t *points = &RP_STATE(world, kart_state)->cup_points[racer->entry];
        *points += player < 0 || racer->finished > 0 ? points_of(world, racer) : 0;
        if (player >= 0 && rp_players(world) > 1) {
            RP_CORE(world)->score_of[player] = *points;
        }
    }
}

void kart_end_race(rp_world *world) {
    rp_actor first = rp_find(world, "player");
    for (int player = 0; player < rp_players(world); player++) {
        kart_hand_over(world, rp_player_actor(world, player));
    }
    rp_set_music(world, "");
    rp_go_to_scene(world, "results");
    if (rp_players(world) > 1 || kart_track_of(world)->race.cup != 0 || has_podium(world)) {
        award_points(world);
    }
    if (rp_players(world) > 1) {
        kart_tell(world, first, "win");
    } else {
        judge_lone_player(world, first);
    }
}

void kart_update_results(rp_world *world) {
    RP_STATE(world, kart_state)->clock++;
    if (rp_scene_ticks(world) < RP_TUNING(world, kart_tuning)->results_ticks ||
        RP_CORE(world)->status != RP_PLAYING) {
        return;
    }
    if (has_podium(world)) {
        rp_go_to_scene(world, "podium");
    } else if (rp_players(world) > 1 && (kart_is_trial(world) || rp_is_last_level(world))) {
        end_match(world);
    } else {
        rp_finish_level(world);
    }
}

void kart_enter_podium(rp_world *world) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    rp_actor player = rp_find(world, "player");
    int32_t place = kart_cup_place(world, player);
    int32_t steps = sizeof tuning->trophy_points / sizeof *tuning->trophy_points;
    if (rp_players(world) == 1 && place <= steps) {
        RP_CORE(world)->score += tuning->trophy_points[place - 1];
    }
    RP_EACH (camera, world, rp_viewport) {
        RP_REMOVE(world, rp_viewport, camera);
    }
    RP_EACH (actor, world, rp_hum) {
        RP_GET(world, rp_hum, actor)->on = false;
    }
    RP_EACH (shot, world, kart_shot) {
        rp_destroy(world, shot);
    }
    RP_CORE(world)->music = kart_track_of(world)->race.last_lap;
    kart_tell(world, player, "win");
}

// A match is one cup. Alone, the next starts level.
void kart_update_podium(rp_world *world) {
    kart_state *state = RP_STATE(world, kart_state);
    state->clock++;
    if (rp_scene_ticks(world) < RP_TUNING(world, kart_tuning)->podium_ticks ||
        RP_CORE(world)->status != RP_PLAYING) {
        return;
    }
    if (rp_players(world) > 1) {
        end_match(world);
        return;
    }
    for (int entry = 0; !rp_is_last_level(world) && entry < KART_MOST_KARTS; entry++) {
        state->cup_points[entry] = 0;
    }
    rp_finish_level(world);
}
