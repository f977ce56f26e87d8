// Searches a beam of plays, a few ticks at a time, for a quick one that reaches the goal unhurt.
// With a delay it only reacts to what lies ahead.
#include <reprise/text.h>
#include <runner/runner.h>
#include <stdlib.h>
#include <string.h>

#include "bot.h"

#define RIGHT (1U << RUNNER_RIGHT)
#define JUMP (1U << RUNNER_JUMP)

static const uint32_t moves[] = {RIGHT, RIGHT | JUMP, 1U << RUNNER_DOWN, 1U << RUNNER_LEFT};

enum { MOVES = sizeof moves / sizeof *moves, MOVE_TICKS = 10, BEAM = 120, DEEPEST = 540 };
enum { RING_WORTH = 50, JUMP_COST = 160, CEILING_WORTH = 25, BRAKING_COST = 30 };

// The bot's memory.
enum { PLANNED, TICK, JUMPING, JUDGED, BACKING, FURTHEST, WAITED, DICE };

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
    next->done = hero->fate == runner_fate_safe;
    next->worth = rp_floor(at.x + 20 * pace) + RING_WORTH * rings + next->style;
    next->place = (uint32_t)((cell * 32 + rp_floor(pace) / 2) * 2 + hero->plane);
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

static bool sees_hazard(const rp_world *world, rp_vec2 at, rp_fixed ahead) {
    RP_EACH (actor, world, runner_zone) {
        int32_t deed = RP_GET(world, runner_zone, actor)->does;
        rp_vec2 way = rp_vec2_sub(rp_position(world, actor), at);
        if ((deed == RUNNER_SPIKES || deed == RUNNER_FOE) && rp_is_within(way.x, 0, ahead) &&
            rp_abs(way.y) < RP_FIXED(48)) {
            return true;
        }
    }
    return false;
}

static bool is_pit_at(const rp_world *world, rp_fixed x, rp_fixed y) {
    const runner_course *course = runner_course_of(world);
    rp_mask_ray down = {{x, y}, {0, course->size.y - y}};
    return !runner_cast(course, down, RUNNER_IN_FRONT | RUNNER_FROM_ABOVE, 0).found;
}

// A slow player plans nothing. It runs right, and jumps as high as it can at a foe, a pit or a
// wall, with up to 8 ticks' error of judgement. When it gains no ground, it takes a run-up.
static rp_frame blunder(rp_bot_view *view) {
    enum { HELD_TICKS = 30, PATIENCE = 240, HAZARD_LEAD = 14, PIT_LEAD = 2 };
    uint32_t *memory = view->memory;
    const rp_world *world = view->world;
    if (rp_now(world) == 0) {
        memcpy(&memory[DICE], world->core->random, sizeof world->core->random);
    }
    rp_vec2 at = rp_bot_reckon(view);
    const runner_hero *hero =
        RP_GET(view->scratch->world, runner_hero, rp_find(view->scratch->world, "player"));
    memory[WAITED] = at.x > (rp_fixed)memory[FURTHEST] ? 0 : memory[WAITED] + 1;
    memory[FURTHEST] = (uint32_t)rp_max((rp_fixed)memory[FURTHEST], at.x);
    if (!rp_in_scene(world, "run")) {
        memory[FURTHEST] = memory[WAITED] = 0;
    } else if (memory[WAITED] % PATIENCE == PATIENCE - 1) {
        memory[BACKING] = (uint32_t)rp_random_range(&memory[DICE], 60, 150);
        memory[WAITED] = 0;
    }
    if (memory[BACKING] > 0) {
        memory[BACKING]--;
        memory[WAITED] = 0;
        return (rp_frame){{{1U << RUNNER_LEFT}}};
    }
    rp_fixed pace = rp_max(hero->speed, 0);
    rp_fixed off = RP_FIXED(12) + pace * (int32_t)memory[JUDGED];
    if (memory[JUMPING] > 0) {
        memory[JUMPING]--;
    } else if (hero->grounded && hero->mode == runner_mode_floor &&
               (sees_hazard(world, at, RP_FIXED(24) + off + pace * HAZARD_LEAD) ||
                is_pit_at(world, at.x + off + pace * PIT_LEAD, at.y - RP_FIXED(64)) ||
                (hero->speed == 0 && memory[WAITED] > 0))) {
        memory[JUMPING] = HELD_TICKS;
        memory[JUDGED] = (uint32_t)rp_random_range(&memory[DICE], 0, 8);
    }
    return (rp_frame){{{RIGHT | (memory[JUMPING] > 0 ? JUMP : 0)}}};
}

static rp_frame think(rp_bot_view *view) {
    if (view->late_count > 0) {
        return blunder(view);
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
