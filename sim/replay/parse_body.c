// A replay's inputs and `expect` lines.
#include <string.h>

#include "replay/expect.h"
#include "replay/parser.h"

bool rp_line_is_inputs(const rp_replay_parser *parser) {
    return strchr("0123456789-+.", parser->words.items[0][0]) != NULL;
}

static bool read_inputs(rp_replay_parser *parser) {
    rp_replay *replay = parser->replay;
    const rp_words *words = &parser->words;
    rp_place place = parser->text.lines.place;
    const char *count = words->items[0];
    uint64_t ticks = 0;
    if (count[strspn(count, "0123456789")] != '\0' || count[strspn(count, "0")] == '\0') {
        return rp_fail(parser->error, place,
                       "\"%.80s\" is not a count of ticks: write a whole number from 1", count);
    }
    if (!rp_parse_count(count, (uint64_t)(RP_MAX_REPLAY_TICKS - replay->ticks), &ticks)) {
        return rp_fail(parser->error, place, "a replay may have %d ticks (100 hours) at most",
                       RP_MAX_REPLAY_TICKS);
    }
    if (words->count == 1) {
        return rp_fail(parser->error, place, "say what is held for these ticks, or - for nothing");
    }
    replay->ticks += (int32_t)ticks;
    rp_span *span = RP_APPEND(replay->spans, replay->span_count);
    span->end = replay->ticks;
    span->line = place.line;
    return rp_parse_inputs(&replay->setup, words, 1, &span->frame, place, parser->error);
}

bool rp_parse_body_line(rp_replay_parser *parser) {
    rp_replay *replay = parser->replay;
    if (rp_line_is_inputs(parser)) {
        return read_inputs(parser);
    }
    if (!rp_same_word(parser->words.items[0], "expect")) {
        return rp_refuse_line(parser);
    }
    rp_expect *expect = RP_APPEND(replay->expects, replay->expect_count);
    expect->tick = replay->ticks;
    return rp_expect_parse(expect, replay->content, &parser->words, parser->text.lines.place,
                           parser->error);
}
