// From one match to the next: who comes, rematches, and the ending.
#include "duel.h"

#define TWIN_TINT 0x90B0FFFFU

enum { CONFETTI_TICKS = 45 };

// The chosen rival comes first. One who is not on the ladder is followed by its first fighter.
rp_name duel_rival_in(const rp_world *world, int match) {
    const rp_name *ladder = RP_TUNING(world, duel_tuning)->ladder;
    rp_name chosen = rp_option_asset(world, DUEL_RIVAL);
    int rung = DUEL_ROSTER - 1;
    while (rung >= 0 && ladder[rung] != chosen) {
        rung--;
    }
    rp_name later = match > 0 ? ladder[(rung + match) % DUEL_ROSTER] : 0;
    return later != 0 ? later : chosen;
}

void duel_start_ladder(rp_world *world) {
    RP_STATE(world, duel_state)->rematches =
        RP_TUNING(world, duel_tuning)->rematches[rp_option_value(world, DUEL_SKILL)];
}

static void set_pace(rp_world *world) {
    enum { LONGEST = 600 };
    int32_t slowness = RP_TUNING(world, duel_tuning)->slowness[rp_option_value(world, DUEL_SKILL)];
    RP_EACH (actor, world, duel_computer) {
        duel_computer *mind = RP_GET(world, duel_computer, actor);
        mind->think_ticks = rp_clamp(mind->think_ticks * slowness / 100, 2, LONGEST);
        mind->reflex_ticks = rp_clamp(mind->reflex_ticks * slowness / 100, 1, LONGEST);
    }
}

void duel_start_match(rp_world *world) {
    duel_state *state = RP_STATE(world, duel_state);
    rp_core *core = RP_CORE(world);
    *state = (duel_state){.rematches = state->rematches,
                          .banked = core->score,
                          .intro = state->intro,
                          .ending = state->ending};
    core->winner = 0;
    duel_fighter(world, 0)->who = rp_option_asset(world, DUEL_FIGHTER);
    duel_fighter(world, 1)->who = duel_rival_in(world, core->cleared);
    if (duel_fighter(world, 0)->who == duel_fighter(world, 1)->who) {
        duel_fighter(world, 1)->tint = TWIN_TINT;
    }
    set_pace(world);
}

static void throw_confetti(rp_world *world) {
    rp_effect(world, "confetti", rp_visible_box(world).centre, 0U - RP_QUARTER_TURN);
}

static void leave_stage(rp_world *world, bool won) {
    if (won) {
        rp_finish_level(world);
    } else {
        rp_end_game(world, RP_LOST);
    }
    if (RP_CORE(world)->status != RP_PLAYING) {
        rp_set_music(world, "");
    }
    rp_go_to_scene(world, "over");
}

void duel_end_match(rp_world *world) {
    duel_state *state = RP_STATE(world, duel_state);
    rp_core *core = RP_CORE(world);
    bool won = state->wins[0] > state->wins[1];
    bool cheered = won || rp_players(world) == 2;
    core->winner = state->wins[0] == state->wins[1] ? 0 : 2 - won;
    rp_sound(world, cheered ? "win" : "lose", (rp_vec2){0, 0});
    if (cheered) {
        throw_confetti(world);
    }
    if (!cheered && state->rematches > 0) {
        // Or losing on purpose would be a way to score.
        core->score = state->banked;
        state->rematches--;
        rp_restart_level(world);
    } else if (won && state->ending > 0) {
        rp_go_to_scene(world, "ending");
    } else {
        leave_stage(world, won);
    }
}

void duel_celebrate(rp_world *world) {
    duel_frame_both(world, RP_RATIO(1, 9));
    if (rp_scene_ticks(world) % CONFETTI_TICKS == CONFETTI_TICKS - 1) {
        throw_confetti(world);
    }
    if (rp_scene_ticks(world) >= RP_STATE(world, duel_state)->ending) {
        leave_stage(world, true);
    }
}
