// Searches a beam of plays, a few ticks at a time, for a quick one that reaches the goal unhurt.
// With a delay, and against a boss, it only reacts to what it sees.
#include <reprise/text.h>
#include <runner/runner.h>
#include <stdlib.h>
#include <string.h>

#include "runner_sight.h"

#define RIGHT (1U << RUNNER_RIGHT)
#define DOWN (1U << RUNNER_DOWN)
#define JUMP (1U << RUNNER_JUMP)

static const uint32_t moves[] = {RIGHT, RIGHT | JUMP, DOWN, DOWN | JUMP, 1U << RUNNER_LEFT};

enum { MOVES = sizeof moves / sizeof *moves, MOVE_TICKS = 10, BEAM = 120, DEEPEST = 540 };
enum {
    RING_WORTH = 50,
    JUMP_COST = 160,
    CEILING_WORTH = 25,
    BRAKING_COST = 30,
    REV_WORTH = 170,
    LIFE_WORTH = 2000
};

// The bot's memory.
enum { PLANNED = RUNNER_REACTION_WORDS, TICK };

typedef struct play {
    uint8_t made[DEEPEST];
    int style, worth;
    uint32_t place;
    bool done;
    rp_moment moment;
} play;

// One search's result outgrows the bot's memory, and the program runs one bot.
static uint8_t plan[DEEPEST];

static rp_frame frame_of(int move) {
    return (rp_frame){{{.buttons = moves[move]}}};
}

// False if the move hurts.
static bool extend(rp_play *scratch, play *next, int depth) {
    const rp_world *world = scratch->world;
    rp_actor player = rp_find(world, "player");
    const runner_hero *hero = RP_GET(world, runner_hero, player);
    rp_frame frame = frame_of(next->made[depth]);
    next->style -= next->made[depth] == MOVES - 1 ? BRAKING_COST : 0;
    next->style -= hero->grounded && (frame.player[0].buttons & JUMP) != 0 ? JUMP_COST : 0;
    for (int tick = 0; tick < MOVE_TICKS && hero->fate == runner_fate_alive; tick++) {
        rp_play_step(scratch, &frame);
        next->style += hero->mode == runner_mode_ceiling ? CEILING_WORTH * rp_sign(hero->speed) : 0;
    }
    if (hero->mercy > 0 || (hero->fate != runner_fate_alive && hero->fate != runner_fate_safe)) {
        return false;
    }
    rp_vec2 at = rp_position(world, player);
    int rings = RP_STATE(world, runner_state)->rings;
    int cell = rp_floor(at.x) / 32 * 1024 + rp_floor(at.y) / 32;
    rp_fixed pace = hero->grounded ? hero->speed : hero->velocity.x;
    next->done = hero->fate == runner_fate_safe || RP_STATE(world, runner_state)->fight_at.x != 0;
    next->worth = rp_floor(at.x + 20 * pace) + LIFE_WORTH * RP_STATE(world, runner_state)->lives +
                  RING_WORTH * rings + next->style;
    bool revs = hero->stance == runner_stance_revving;
    next->worth += revs ? REV_WORTH : 0;
    next->place = (uint32_t)((cell * 32 + rp_floor(pace) / 2) * 4 + 2 * revs + hero->plane);
    next->moment = (rp_moment){0};
    rp_play_save(scratch, &next->moment);
    return true;
}

static int compare_plays(const void *a, const void *b) {
    const play *first = a;
    const play *second = b;
    return first->worth != second->worth ? rp_sign(second->worth - first->worth)
                                         : memcmp(first->made, second->made, DEEPEST);
}

// Keeps the best play of each place, and returns how many.
static int prune(play *beam, play *found, int count) {
    int kept = 0;
    qsort(found, (size_t)count, sizeof *found, compare_plays);
    for (int i = 0; i < count; i++) {
        bool wanted = kept < BEAM;
        for (int j = 0; wanted && j < kept; j++) {
            wanted = beam[j].place != found[i].place;
        }
        if (wanted) {
            beam[kept++] = found[i];
        } else {
            rp_moment_free(&found[i].moment);
        }
    }
    return kept;
}

static void search(rp_bot_view *view) {
    play *beam = rp_allocate(BEAM, sizeof *beam);
    play *found = rp_allocate((size_t)BEAM * MOVES, sizeof *found);
    rp_bot_rehearse(view);
    rp_play_save(view->scratch, &beam->moment);
    int width = 1;
    for (int depth = 0; width > 0 && depth < DEEPEST && !beam->done; depth++) {
        int count = 0;
        for (int i = 0; i < width; i++) {
            for (int move = 0; move < MOVES && !beam[i].done; move++) {
                found[count] = beam[i];
                found[count].made[depth] = (uint8_t)move;
                rp_play_restore(view->scratch, &beam[i].moment);
                count += extend(view->scratch, &found[count], depth);
            }
            rp_moment_free(&beam[i].moment);
        }
        width = prune(beam, found, count);
    }
    memcpy(plan, beam->made, sizeof plan);
    for (int i = 0; i < width; i++) {
        rp_moment_free(&beam[i].moment);
    }
    free(found);
    free(beam);
}

static rp_frame think(rp_bot_view *view) {
    if (view->late_count > 0 || RP_STATE(view->world, runner_state)->fight_at.x != 0) {
        view->memory[PLANNED] = false;
        return (rp_frame){{{runner_react(view)}}};
    }
    uint32_t *memory = view->memory;
    if (!rp_in_scene(view->world, "run")) {
        memory[PLANNED] = false;
        return (rp_frame){0};
    }
    if (!memory[PLANNED] || memory[TICK] == DEEPEST * MOVE_TICKS) {
        search(view);
        memory[PLANNED] = true;
        memory[TICK] = 0;
    }
    return frame_of(plan[memory[TICK]++ / MOVE_TICKS]);
}

const rp_bot runner_bot = {&runner_game, think};
