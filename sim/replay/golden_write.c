#include <inttypes.h>
#include <reprise/golden.h>
#include <stdlib.h>

#include "explain/digests.h"
#include "replay/sample.h"
#include "replay/tally.h"
#include "replay/trail.h"
#include "world/engine.h"

// A golden may take 16,000 bytes and 40,000 a minute. Samples get what the other lines leave of
// that, less a reserve for the last sample and for lines that are still to come.
enum {
    BASE_BUDGET = 16000,
    BUDGET_A_MINUTE = 40000,
    RESERVE = 6000,
    END_RESERVE = 80,
    LONGEST_WAIT = 10 * RP_TICKS_PER_SECOND // for a whole sample, before part of one will do
};

struct rp_golden_writer {
    rp_tally tally;
    rp_trail_writer trail;
    rp_digests digests;
    rp_buffer ending; // the digests' lines, as they stood at the last `tick` line
    int32_t tick;
    char checks[RP_TICKS_PER_SECOND * RP_CHECK_LENGTH];
    int check_count;
    int pieces_written;
    int64_t written;
    int32_t sampled_at; // -1 before the first sample
};

static void write_checks(rp_golden_writer *writer, const rp_world *world, rp_buffer *out) {
    size_t before = out->size;
    rp_sample_write_pieces(world, &writer->pieces_written, out);
    rp_trail_write(&writer->trail, out);
    rp_named_fields fields = rp_name_fields(world->content);
    rp_digests_write_second(&writer->digests, world->content, &fields, NULL, out);
    rp_buffer_truncate(&writer->ending, 0);
    rp_digests_write_run(&writer->digests, world->content, &fields, &writer->ending);
    rp_named_fields_free(&fields);
    rp_buffer_printf(out, "tick %" PRId32 " %016" PRIx64 " %08" PRIx32 " %.*s\n", writer->tick,
                     writer->tally.chain, rp_tally_events(&writer->tally),
                     writer->check_count * RP_CHECK_LENGTH, writer->checks);
    writer->check_count = 0;
    writer->written += (int64_t)(out->size - before);
}

static void write_sample(rp_golden_writer *writer, const rp_world *world, int reserve,
                         bool part_will_do, rp_buffer *out) {
    int64_t budget =
        BASE_BUDGET + (int64_t)writer->tick * BUDGET_A_MINUTE / 60 / RP_TICKS_PER_SECOND;
    size_t before = out->size;
    rp_buffer_printf(out, "sample %" PRId32 " %d\n", writer->tick, rp_actors_present(world));
    size_t first_line = out->size;
    int64_t room =
        budget - reserve - writer->written - (int64_t)(first_line - before + writer->ending.size);
    bool whole = room > 0 && rp_sample_write(world, (size_t)room, out);
    if (whole || (part_will_do && out->size > first_line)) {
        writer->written += (int64_t)(out->size - before);
        writer->sampled_at = writer->tick;
    } else {
        rp_buffer_truncate(out, before);
    }
}

static void add_tick(rp_golden_writer *writer, const rp_world *world, rp_buffer *out) {
    rp_tally_add(&writer->tally, world);
    rp_digests_add(&writer->digests, world);
    rp_trail_add(&writer->trail, world, writer->tick);
    for (int i = 0; i < RP_CHECK_LENGTH; i++) {
        writer->checks[writer->check_count * RP_CHECK_LENGTH + i] = writer->tally.check[i];
    }
    writer->check_count++;
    if (writer->tick % RP_TICKS_PER_SECOND == 0) {
        write_checks(writer, world, out);
        bool overdue = writer->sampled_at < 0 || writer->tick - writer->sampled_at >= LONGEST_WAIT;
        write_sample(writer, world, RESERVE, overdue, out);
    }
}

rp_golden_writer *rp_golden_start(const rp_world *world, rp_buffer *out) {
    rp_golden_writer *writer = rp_allocate(1, sizeof *writer);
    size_t before = out->size;
    rp_buffer_printf(out, "reprise-golden %d\nhash %d\ngame %s\n", RP_GOLDEN_VERSION,
                     RP_HASH_VERSION, world->content->info.game->id);
    writer->written = (int64_t)(out->size - before);
    writer->sampled_at = -1;
    add_tick(writer, world, out);
    return writer;
}

void rp_golden_add(rp_golden_writer *writer, const rp_world *world, rp_buffer *out) {
    writer->tick++;
    add_tick(writer, world, out);
}

void rp_golden_finish(rp_golden_writer *writer, const rp_world *world, rp_buffer *out) {
    if (writer->check_count > 0) {
        rp_trail_add_last(&writer->trail);
        write_checks(writer, world, out);
    }
    if (writer->sampled_at != writer->tick) {
        write_sample(writer, world, END_RESERVE, true, out);
    }
    rp_buffer_printf(out, "%send %" PRId32 " %016" PRIx64 "\n", writer->ending.data, writer->tick,
                     writer->tally.hash);
    rp_golden_discard(writer);
}

rp_golden_writer *rp_golden_copy(const rp_golden_writer *writer) {
    rp_golden_writer *copy = rp_allocate(1, sizeof *copy);
    *copy = *writer;
    copy->digests = rp_digests_copy(&writer->digests);
    copy->ending = (rp_buffer){0};
    rp_buffer_add(&copy->ending, writer->ending.data);
    return copy;
}

void rp_golden_discard(rp_golden_writer *writer) {
    if (writer != NULL) {
        rp_digests_free(&writer->digests);
        rp_buffer_free(&writer->ending);
    }
    free(writer);
}
