// quest-rescue: shows that nobody gets stuck in a level of Emberwick.
//
// The bot clears the level once. From evenly spaced moments of that run, random inputs are played
// for some seconds, and the bot then takes over with ordinary inputs. It goes on until the level is
// cleared, or until it stands in a cell, with the keys, tools, doors and unsolved puzzles, from
// which it has cleared the level before. A moment from which it does neither is printed as a
// replay. The question is whether a way exists, so each time the bot is first shown the whole
// level.
#include <reprise/arguments.h>
#include <reprise/golden.h>
#include <reprise/host.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "quest_bot.h"

enum { MOST_TICKS = 24000, MOST_MOMENTS = 5000, SLOTS = 1 << 20, MOST_CELLS = 1024 };
typedef enum outcome { CLEARED, REJOINED, LOST, STUCK, OUTCOMES } outcome;

// A tile that can change, and the room whose puzzle it is a part of; a door is in none.
typedef struct part {
    rp_cell cell;
    rp_actor room;
} part;

typedef struct trial {
    rp_play *play;
    uint64_t known[SLOTS]; // the situations from which the level has been cleared
    uint64_t path[MOST_TICKS];
    rp_frame inputs[3 * MOST_TICKS];
    part parts[MOST_CELLS];
    int part_count;
    uint32_t random[RP_RANDOM_WORDS];
    int resets; // rescues in which the bot held `reset`
} trial;

static uint64_t mixed(uint64_t hash, uint32_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

static void list_parts(trial *self, const rp_world *world) {
    const rp_map *map = rp_world_map(world);
    for (int32_t i = 0; i < map->columns * map->rows; i++) {
        rp_cell cell = {i % map->columns, i / map->columns};
        const rp_tile *tile = rp_map_tile(map, cell);
        rp_actor room = quest_is(tile, "door") ? RP_NO_ACTOR : quest_room_at(world, cell);
        bool puzzling = room != RP_NO_ACTOR && !quest_all_on(world, room) && tile->becomes != 0 &&
                        !quest_is(tile, "pot") && !quest_is(tile, "bush");
        if (puzzling || quest_is(tile, "door")) {
            self->parts[self->part_count++] = (part){cell, room};
        }
    }
}

// 0 in the middle of a fight, a slide or a blaze.
static uint64_t situation(const trial *self, const rp_world *world) {
    const quest_state *state = RP_STATE(world, quest_state);
    rp_cell cell = quest_cell_of(world, quest_player(world));
    uint64_t hash = mixed(mixed(mixed(1, (uint32_t)state->keys), state->tools),
                          (uint32_t)(cell.y * RP_MAX_MAP_SIDE + cell.x));
    bool calm =
        RP_FIRST(world, quest_fire) == RP_NO_ACTOR && RP_FIRST(world, quest_bomb) == RP_NO_ACTOR &&
        RP_FIRST(world, quest_hook) == RP_NO_ACTOR && !quest_is(rp_tile_at(world, cell), "ice");
    RP_EACH (actor, world, quest_room) {
        const quest_room *room = RP_GET(world, quest_room, actor);
        calm = calm && !(room->ambush && room->entered && !room->solved);
        hash = mixed(hash, (uint32_t)room->solved);
    }
    for (const part *one = self->parts; one < self->parts + self->part_count; one++) {
        if (one->room == RP_NO_ACTOR || !RP_GET(world, quest_room, one->room)->solved) {
            hash = mixed(hash, rp_tile_at(world, one->cell)->kind);
        }
    }
    RP_EACH_PRESENT (actor, world, quest_pickup) {
        if (RP_GET(world, quest_pickup, actor)->gift == quest_gift_key) {
            hash = mixed(hash, rp_actor_index(actor));
        }
    }
    return calm ? hash | 1U : 0;
}

static uint64_t *slot_of(trial *self, uint64_t key) {
    size_t at = key / 2 % SLOTS;
    while (self->known[at] != 0 && self->known[at] != key) {
        at = (at + 1) % SLOTS;
    }
    return &self->known[at];
}

static bool goes_on(const rp_world *world) {
    return RP_CORE(world)->status == RP_PLAYING && RP_CORE(world)->cleared == 0;
}

static void step(trial *self, rp_frame frame) {
    self->inputs[rp_now(self->play->world)] = frame;
    rp_play_step(self->play, &frame);
}

static outcome rescue(trial *self) {
    const rp_world *world = self->play->world;
    rp_bot_view view = {world, .notes = quest_study(world)};
    rp_cell last = {-1, -1};
    outcome result = STUCK;
    bool reset = false;
    int count = 0;
    for (int tick = 0; tick < MOST_TICKS && result == STUCK; tick++) {
        rp_cell cell = quest_cell_of(world, quest_player(world));
        uint64_t key = rp_same_cell(cell, last) || !goes_on(world) ? 0 : situation(self, world);
        last = cell;
        if (!goes_on(world)) {
            result = RP_CORE(world)->cleared > 0 ? CLEARED : LOST;
        } else if (key != 0 && *slot_of(self, key) != 0) {
            result = REJOINED;
        } else {
            self->path[count] = key;
            count += key != 0;
            step(self, quest_bot.think(&view));
            reset = reset || RP_GET(world, quest_hero, quest_player(world))->homing > 0;
        }
    }
    for (int i = 0; i < count && result <= REJOINED; i++) {
        *slot_of(self, self->path[i]) = self->path[i];
    }
    self->resets += reset;
    free(view.notes);
    return result;
}

// Mostly long walks, since those push blocks and open doors.
static void blunder(trial *self) {
    static const uint32_t ways[] = {1, 2, 4, 8, 1, 2, 4, 8, 5, 6, 9, 10, 0};
    static const int extras[] = {QUEST_ATTACK, QUEST_USE, QUEST_USE, QUEST_SWAP};
    for (int left = rp_random_range(self->random, 120, 480); left > 0;) {
        uint32_t way = ways[rp_random_range(self->random, 0, sizeof ways / sizeof *ways - 1)];
        int extra = rp_random_range(self->random, 0, 6);
        int ticks = rp_random_range(self->random, 4, 50);
        for (left -= ticks; ticks > 0 && goes_on(self->play->world); ticks--) {
            step(self, (rp_frame){{{way | (extra < 4 && ticks == 2 ? BUTTON(extras[extra]) : 0)}}});
        }
    }
}

static void print_replay(const trial *self, const rp_setup *setup, int ticks) {
    rp_replay_writer writer = rp_replay_writer_start(setup);
    for (int i = 0; i < ticks; i++) {
        rp_replay_writer_add(&writer, &self->inputs[i]);
    }
    rp_replay_writer_flush(&writer);
    (void)fputs(writer.text.data, stderr);
    rp_buffer_free(&writer.text);
}

static int try_moments(trial *self, const rp_content *content, const rp_setup *setup, int moments) {
    int counts[OUTCOMES] = {0};
    list_parts(self, self->play->world);
    counts[STUCK] = rescue(self) != CLEARED;
    int ticks = rp_now(self->play->world);
    rp_frame *run = rp_allocate((size_t)ticks, sizeof *run);
    rp_play *main_play = rp_play_bare(content, setup);
    rp_moment moment = {0};
    memcpy(run, self->inputs, (size_t)ticks * sizeof *run);
    for (int i = 0; i < moments && counts[STUCK] == 0; i++) {
        while (rp_now(main_play->world) < (int64_t)ticks * i / moments) {
            rp_play_step(main_play, &run[rp_now(main_play->world)]);
        }
        rp_play_save(main_play, &moment);
        rp_play_restore(self->play, &moment);
        memcpy(self->inputs, run, (size_t)ticks * sizeof *run);
        blunder(self);
        counts[rescue(self)]++;
    }
    if (counts[STUCK] > 0) {
        print_replay(self, setup, rp_now(self->play->world));
    }
    printf("cleared %d rejoined %d lost %d stuck %d resets %d\n", counts[CLEARED], counts[REJOINED],
           counts[LOST], counts[STUCK], self->resets);
    rp_moment_free(&moment);
    rp_play_free(main_play);
    free(run);
    return counts[STUCK] > 0;
}

int main(int argc, char **argv) {
    rp_arguments arguments;
    rp_error error = {""};
    rp_setup setup = rp_default_setup(&quest_game);
    int moments = 200;
    bool ok =
        rp_arguments_parse(&arguments, argc - 1, argv + 1,
                           RP_LIST("--level=", "--seed=", "--option=*", "--assets=", "--moments="),
                           &error) &&
        rp_apply_setup_flags(&arguments, &setup, &error) &&
        rp_flag_count(&arguments, "--moments", 1, MOST_MOMENTS, &moments, &error);
    char *assets = ok ? rp_find_assets(rp_flag(&arguments, "--assets"), &error) : NULL;
    rp_library library = {(const rp_game *const[]){&quest_game, NULL}, assets, rp_disk_reader()};
    rp_content *content = assets != NULL ? rp_setup_load(&setup, &library, &error) : NULL;
    int status = RP_EXIT_BAD_INPUT;
    if (content != NULL) {
        trial *self = rp_allocate(1, sizeof *self);
        self->play = rp_play_bare(content, &setup);
        rp_random_seed(self->random, setup.seed);
        status = try_moments(self, content, &setup, moments);
        rp_play_free(self->play);
        free(self);
    } else {
        (void)fprintf(stderr, "%s\n", error.text);
    }
    rp_content_free(content);
    free(assets);
    rp_arguments_free(&arguments);
    return status;
}
