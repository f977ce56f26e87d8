// Moving a play: steps, seeks and snapshots.
#include <stdlib.h>

#include "embed.h"

struct reprise_snapshot {
    uint64_t serial, seed;
    rp_moment moment;
    rp_buffer spans;
};

static reprise_result check_fault(const rp_play *play, rp_error *error) {
    const rp_fault *fault = rp_world_fault(play->world);
    if (fault->cause == NULL) {
        return REPRISE_OK;
    }
    rp_fail(error, (rp_place){0}, "at tick %d %s%s%s",
            (int)(play->tick - (rp_now(play->world) - fault->tick)), fault->cause,
            *fault->subject != '\0' ? ": " : "", fault->subject);
    return REPRISE_FAILED;
}

typedef struct hold {
    const char *inputs;
    int32_t ticks;
} hold;

static reprise_result step(reprise_play *self, void *call, rp_error *error) {
    const hold *asked = call;
    rp_play *play = self->play;
    rp_words words;
    rp_frame frame = {0};
    if (asked->ticks < 0 || asked->ticks > RP_MAX_REPLAY_TICKS - play->tick) {
        return rp_input_result(rp_fail(error, (rp_place){0},
                                       "%d is no count of ticks from 0 to the %d that are left",
                                       (int)asked->ticks, (int)(RP_MAX_REPLAY_TICKS - play->tick)));
    }
    rp_buffer_truncate(&self->text, 0);
    rp_buffer_add(&self->text, asked->inputs != NULL ? asked->inputs : "");
    if (!rp_split_words(self->text.data, &words, (rp_place){0}, error) ||
        !rp_parse_inputs(&play->setup, &words, 0, &frame, (rp_place){0}, error)) {
        return REPRISE_BAD_INPUT;
    }
    for (int32_t i = 0; i < asked->ticks && rp_world_fault(play->world)->cause == NULL; i++) {
        rp_play_step(play, &frame);
    }
    return check_fault(play, error);
}

reprise_result reprise_step(reprise_play *play, const char *inputs, int32_t ticks,
                            reprise_error *error) {
    return rp_embedded_call(step, play, &(hold){inputs, ticks}, error);
}

int32_t reprise_tick(const reprise_play *play) {
    return play->play->tick;
}

int32_t reprise_length(const reprise_play *play) {
    return play->play->ticks;
}

static reprise_result seek(reprise_play *self, void *call, rp_error *error) {
    int32_t tick = *(const int32_t *)call;
    if (tick < 0 || tick > self->play->ticks) {
        return rp_input_result(rp_fail(error, (rp_place){0}, "tick %d is not from 0 to %d",
                                       (int)tick, (int)self->play->ticks));
    }
    rp_play_seek(self->play, tick);
    return check_fault(self->play, error);
}

reprise_result reprise_seek(reprise_play *play, int32_t tick, reprise_error *error) {
    return rp_embedded_call(seek, play, &tick, error);
}

static reprise_result restart(reprise_play *self, void *call, rp_error *error) {
    self->setup.seed = *(const uint64_t *)call;
    rp_play_restart(self->play, self->setup.seed);
    return check_fault(self->play, error);
}

reprise_result reprise_restart(reprise_play *play, uint64_t seed, reprise_error *error) {
    return rp_embedded_call(restart, play, &seed, error);
}

static reprise_result take_snapshot(reprise_play *self, void *call, rp_error *error) {
    (void)error;
    rp_play *play = self->play;
    reprise_snapshot *snapshot = rp_allocate(1, sizeof *snapshot);
    *snapshot = (reprise_snapshot){self->serial, play->setup.seed};
    rp_play_save(play, &snapshot->moment);
    if (play->tick > 0) {
        size_t count = 0;
        const rp_span *spans = rp_play_spans(play, &count);
        size_t last = (size_t)(rp_find_span(spans, count, play->tick) - spans);
        rp_buffer_append(&snapshot->spans, spans, (last + 1) * sizeof *spans);
        ((rp_span *)snapshot->spans.data)[last].end = play->tick;
    }
    *(reprise_snapshot **)call = snapshot;
    return REPRISE_OK;
}

reprise_result reprise_take_snapshot(reprise_play *play, reprise_snapshot **snapshot,
                                     reprise_error *error) {
    *snapshot = NULL;
    return rp_embedded_call(take_snapshot, play, (void *)snapshot, error);
}

static reprise_result restore(reprise_play *self, void *call, rp_error *error) {
    const reprise_snapshot *snapshot = call;
    if (snapshot->serial != self->serial) {
        return rp_input_result(rp_fail(error, (rp_place){0}, "this snapshot is of another play"));
    }
    if (snapshot->seed != self->setup.seed) {
        self->setup.seed = snapshot->seed;
        rp_play_restart(self->play, snapshot->seed);
    }
    rp_play_return(self->play, &snapshot->moment, (const rp_span *)snapshot->spans.data,
                   snapshot->spans.size / sizeof(rp_span));
    return check_fault(self->play, error);
}

reprise_result reprise_restore(reprise_play *play, const reprise_snapshot *snapshot,
                               reprise_error *error) {
    return rp_embedded_call(restore, play, (void *)snapshot, error);
}

void reprise_free_snapshot(reprise_snapshot *snapshot) {
    if (snapshot != NULL) {
        rp_moment_free(&snapshot->moment);
        rp_buffer_free(&snapshot->spans);
        free(snapshot);
    }
}
