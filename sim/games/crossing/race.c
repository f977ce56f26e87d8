// Two frogs race for the same homes. There are no lives: a mishap only sends a frog back.
#include "crossing.h"

// Pixels to each side of the start, so that neither frog hides the other.
#define ELBOW_ROOM RP_FIXED(5)

void crossing_start_race(rp_world *world) {
    crossing_frog *first = RP_GET(world, crossing_frog, rp_find(world, "player"));
    if (rp_player_actor(world, 1) == RP_NO_ACTOR) {
        rp_spawn(world, "rival", rp_vec2_add(first->start, (rp_vec2){ELBOW_ROOM, 0}));
        first->start.x -= ELBOW_ROOM;
    }
}

static void end_race(rp_world *world) {
    rp_core *core = RP_CORE(world);
    int32_t lead = core->score_of[0] - core->score_of[1];
    core->winner = lead > 0 ? 1 : 2 * (lead < 0);
    rp_end_game(world, lead > 0 ? RP_WON : RP_LOST);
    rp_set_music(world, "");
    rp_sound(world, lead != 0 ? "win" : "lose", rp_visible_box(world).centre);
    rp_effect(world, lead != 0 ? "cheer" : "", rp_visible_box(world).centre, 0);
    rp_go_to_scene(world, "over");
}

static void claim_home(rp_world *world, rp_actor actor) {
    const rp_map *map = rp_world_map(world);
    crossing_state *state = RP_STATE(world, crossing_state);
    int player = RP_GET(world, crossing_frog, actor)->player;
    RP_CORE(world)->score_of[player]++;
    state->homes = CROSSING_HOMES - rp_count_tiles(world, "home");
    state->ticks_left = crossing_allowed_ticks(world);
    if (player > 0) {
        rp_spawn(world, "rival_home",
                 rp_cell_centre(map, rp_cell_at(map, rp_position(world, actor))));
    }
}

void crossing_settle_race(rp_world *world) {
    const crossing_tuning *tuning = RP_TUNING(world, crossing_tuning);
    const int32_t *homes = RP_CORE(world)->score_of;
    crossing_state *state = RP_STATE(world, crossing_state);
    state->ticks_left--;
    RP_EACH (actor, world, crossing_frog) {
        crossing_frog *frog = RP_GET(world, crossing_frog, actor);
        if (frog->fate == crossing_fate_home && frog->ended_ticks == 0) {
            claim_home(world, actor);
        }
        if (frog->fate != crossing_fate_alive && frog->ended_ticks++ >= tuning->pause_ticks) {
            crossing_start_trip(world, actor);
        }
    }
    if (state->ticks_left <= 0 || rp_max(homes[0], homes[1]) >= tuning->race_homes) {
        end_race(world);
    } else if (state->homes == CROSSING_HOMES) {
        crossing_cheer(world);
    } else if (rp_clock_hurries(state->ticks_left, CROSSING_HURRY_SECONDS)) {
        rp_sound(world, "hurry", rp_visible_box(world).centre);
    }
}
