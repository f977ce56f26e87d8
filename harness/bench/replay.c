// What a tick of one replay costs: its step, its hash and its snapshot.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "world/fold.h"

enum { MOMENTS = 24, PLAY_MICROSECONDS = 8000, MOMENT_MICROSECONDS = 100, UNIT_BYTES = 1024 };

// Going back by a snapshot keeps the making of a world out of the time.
typedef struct play {
    const rp_replay *replay;
    rp_play *bare;
    rp_moment start;
    bool hashing;
} play;

static void play_through(void *context, size_t count) {
    const play *self = context;
    for (size_t i = 0; i < count; i++) {
        rp_play_restore(self->bare, &self->start);
        int32_t tick = 0;
        for (const rp_span *span = self->replay->spans; tick < self->replay->ticks; span++) {
            for (; tick < span->end; tick++) {
                rp_play_step(self->bare, &span->frame);
                uint64_t hash = self->hashing ? rp_world_hash(self->bare->world) : 0;
                rp_touch(&hash);
            }
        }
    }
}

static void time_play(const rp_replay *replay) {
    rp_play *bare = rp_play_bare(replay->content, &replay->setup);
    rp_moment start = {0};
    rp_play_save(bare, &start);
    rp_bytes unit = {rp_allocate(UNIT_BYTES, 1), UNIT_BYTES};
    rp_task tasks[] = {{play_through, &(play){replay, bare, start, false}},
                       {play_through, &(play){replay, bare, start, true}},
                       {rp_hash_raw, &unit}};
    rp_time_tasks(tasks, sizeof tasks / sizeof *tasks, PLAY_MICROSECONDS);
    printf("\"ticks\": %d, \"step\": %.1f, \"step_and_hash\": %.1f, \"unit\": %.1f",
           (int)replay->ticks, tasks[0].nanoseconds / replay->ticks,
           tasks[1].nanoseconds / replay->ticks, tasks[2].nanoseconds);
    free(unit.data);
    rp_moment_free(&start);
    rp_play_free(bare);
}

typedef struct moment {
    rp_content *content;
    rp_world *world;
    rp_bytes live; // the game's fields and the rows in use, end to end
    void *copy;
} moment;

static void add_live(rp_bytes *live, const void *row, const rp_table *table) {
    memcpy((char *)live->data + live->size, row, table->words * sizeof(uint32_t));
    live->size += table->words * sizeof(uint32_t);
}

static void gather_live(moment *now) {
    const rp_layout *layout = ENGINE(now->world)->layout;
    now->live.size = 0;
    add_live(&now->live, now->world->core, &layout->game);
    for (int i = 0; i < layout->slot_count; i++) {
        int slot = layout->order[i];
        RP_EACH_(actor, now->world, slot, RP_MARK_PRESENT) {
            add_live(&now->live, rp_row(now->world, slot, rp_actor_index(actor)),
                     &layout->slots[slot].table);
        }
    }
}

typedef struct hashing {
    const moment *now;
    rp_fold_function *fold;
} hashing;

static void hash_world(void *context, size_t count) {
    const hashing *self = context;
    self->now->content->layout.fold = self->fold;
    for (size_t i = 0; i < count; i++) {
        uint64_t hash = rp_world_hash(self->now->world);
        rp_touch(&hash);
    }
}

static void save_and_restore(void *context, size_t count) {
    const moment *now = context;
    for (size_t i = 0; i < count; i++) {
        rp_snapshot_restore(now->world, now->copy, rp_snapshot_save(now->world, now->copy));
    }
}

static void copy_there_and_back(void *context, size_t count) {
    const moment *now = context;
    for (size_t i = 0; i < count; i++) {
        memcpy(now->copy, now->live.data, now->live.size);
        rp_touch(now->copy);
        memcpy(now->live.data, now->copy, now->live.size);
        rp_touch(now->live.data);
    }
}

// The means over moments that are evenly spread through the play.
static void time_moments(const rp_replay *replay) {
    enum { RAW_HASH, SNAPSHOT, MEMCPY, HASHES };
    rp_playback playback = rp_playback_start(replay);
    size_t limit = rp_snapshot_limit(playback.world);
    moment now = {replay->content, playback.world, {rp_allocate(limit, 1)}, rp_allocate(limit, 1)};
    rp_task tasks[HASHES + RP_MOST_FOLD_VARIANTS] = {
        {rp_hash_raw, &now.live}, {save_and_restore, &now}, {copy_there_and_back, &now}};
    rp_fold_variant variants[RP_MOST_FOLD_VARIANTS];
    hashing hashings[RP_MOST_FOLD_VARIANTS];
    size_t variant_count = (size_t)rp_supported_fold_variants(variants);
    for (size_t i = 0; i < variant_count; i++) {
        hashings[i] = (hashing){&now, variants[i].fold};
        tasks[HASHES + i] = (rp_task){hash_world, &hashings[i]};
    }
    double means[HASHES + RP_MOST_FOLD_VARIANTS] = {0};
    size_t live_bytes = 0;
    for (int64_t i = 0; i < MOMENTS; i++) {
        while (playback.tick < (2 * i + 1) * replay->ticks / MOMENTS / 2) {
            rp_playback_step(&playback);
        }
        gather_live(&now);
        live_bytes += now.live.size;
        rp_time_tasks(tasks, HASHES + variant_count, MOMENT_MICROSECONDS);
        for (size_t task = 0; task < HASHES + variant_count; task++) {
            means[task] += tasks[task].nanoseconds / MOMENTS;
        }
    }
    printf(", \"live_bytes\": %zu, \"raw_hash\": %.1f, \"snapshot\": %.1f, \"memcpy\": %.1f",
           live_bytes / MOMENTS, means[RAW_HASH], means[SNAPSHOT], means[MEMCPY]);
    for (size_t i = 0; i < variant_count; i++) {
        printf("%s\"%s\": %.1f", i == 0 ? ", \"hashes\": {" : ", ", variants[i].name,
               means[HASHES + i]);
    }
    printf("}");
    free(now.copy);
    free(now.live.data);
    rp_playback_stop(&playback);
}

void rp_bench_replay(const rp_replay *replay) {
    printf("{");
    time_play(replay);
    time_moments(replay);
    printf("}\n");
}
