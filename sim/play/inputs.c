// A play's inputs, as spans. They are in a buffer, which keeps its memory when it is cut.
#include <string.h>

#include "play/history.h"

const rp_span *rp_find_span(const rp_span *spans, size_t count, int32_t tick) {
    size_t low = 0;
    for (size_t high = count - 1; low < high;) {
        size_t middle = (low + high) / 2;
        if (spans[middle].end < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return &spans[low];
}

const rp_span *rp_play_spans(const rp_play *play, size_t *count) {
    *count = play->history->spans.size / sizeof(rp_span);
    return (const rp_span *)play->history->spans.data;
}

static rp_span *span_of(const rp_play *play, int32_t tick) {
    size_t count = 0;
    const rp_span *spans = rp_play_spans(play, &count);
    return (rp_span *)(tick == play->ticks ? &spans[count - 1] : rp_find_span(spans, count, tick));
}

const rp_frame *rp_play_frame(const rp_play *play, int32_t tick) {
    return &span_of(play, tick)->frame;
}

void rp_add_inputs(rp_play *play, const rp_frame *frame, int32_t ticks) {
    rp_span *last = play->ticks > 0 ? span_of(play, play->ticks) : NULL;
    rp_span next = {play->ticks + ticks, 0, *frame};
    if (last != NULL && memcmp(&last->frame, frame, sizeof *frame) == 0) {
        last->end = next.end;
    } else {
        rp_buffer_append(&play->history->spans, &next, sizeof next);
    }
    play->ticks = next.end;
}

void rp_keep_inputs(rp_play *play, int32_t ticks) {
    rp_buffer *spans = &play->history->spans;
    size_t size = 0;
    if (ticks > 0) {
        rp_span *last = span_of(play, ticks);
        last->end = ticks;
        size = (size_t)((char *)(last + 1) - spans->data);
    }
    if (spans->data != NULL) {
        rp_buffer_truncate(spans, size);
    }
    play->ticks = ticks;
}

int32_t rp_shared_ticks(const rp_play *play, const rp_span *spans, size_t count) {
    size_t own_count = 0;
    const rp_span *own = rp_play_spans(play, &own_count);
    int32_t shared = 0;
    for (size_t i = 0, j = 0; i < own_count && j < count &&
                              memcmp(&own[i].frame, &spans[j].frame, sizeof own->frame) == 0;) {
        shared = rp_min(own[i].end, spans[j].end);
        i += own[i].end == shared;
        j += spans[j].end == shared;
    }
    return shared;
}
