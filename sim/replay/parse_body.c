// A replay's inputs and `expect` lines.
#include <string.h>

#include "replay/expect.h"
#include "replay/parser.h"

bool rp_line_is_inputs(const rp_replay_parser *parser) {
    return strchr("0123456789-+.", parser->words.items[0][0]) != NULL;
}

static bool read_range(rp_replay_parser *parser, char *name, const char *text, rp_input *input,
                       uint32_t *given) {
    const rp_range *ranges = rp_setup_revision(&parser->replay->setup).ranges;
    rp_place place = parser->text.lines.place;
    const char *names[RP_MAX_RANGES + 1] = {0};
    for (int i = 0; ranges != NULL && ranges[i].name != NULL; i++) {
        names[i] = ranges[i].name;
    }
    int index = rp_find_word(names, name);
    if (index < 0 || ranges == NULL) {
        return rp_fail_unknown(parser->error, place, "range", name, names, rp_word_count(names));
    }
    const rp_range *range = &ranges[index];
    bool negative = *text == '-';
    uint64_t size = 0;
    if (!rp_parse_count(text + (negative || *text == '+'),
                        (uint64_t)(negative ? -range->min : range->max), &size)) {
        return rp_fail(parser->error, place, "%s takes a whole number from %d to %d, not \"%.80s\"",
                       range->name, range->min, range->max, text);
    }
    if ((*given >> index & 1U) != 0) {
        return rp_fail(parser->error, place, "%s is given twice", range->name);
    }
    *given |= 1U << index;
    input->ranges[index] = (int16_t)(negative ? -(int)size : (int)size);
    return true;
}

static bool read_input(rp_replay_parser *parser, char *word, rp_frame *frame,
                       uint32_t *ranges_given) {
    const rp_setup *setup = &parser->replay->setup;
    rp_place place = parser->text.lines.place;
    int player = 0;
    if ((word[0] == 'p' || word[0] == 'P') && (word[1] == '1' || word[1] == '2') &&
        word[2] == '.') {
        player = word[1] - '1';
        word += 3;
    }
    if (player >= setup->players) {
        return rp_fail(parser->error, place,
                       "p2.%.80s is for a second player, and the level \"%s\" has one", word,
                       setup->level);
    }
    char *equals = strchr(word, '=');
    if (equals != NULL) {
        *equals = '\0';
        return read_range(parser, word, equals + 1, &frame->player[player], &ranges_given[player]);
    }
    const char *const *buttons = rp_setup_revision(setup).buttons;
    int button = rp_find_word(buttons, word);
    if (button < 0 && rp_find_word(setup->game->buttons, word) >= 0) {
        return rp_fail(parser->error, place, "rules %d has no button \"%s\"; later rules added it",
                       setup->rules, word);
    }
    if (button < 0) {
        return *word == '#' ? rp_fail(parser->error, place, "a comment needs a space after its #")
                            : rp_fail_unknown(parser->error, place, "button", word, buttons,
                                              rp_word_count(buttons));
    }
    frame->player[player].buttons |= 1U << button;
    return true;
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
    uint32_t ranges_given[RP_MAX_PLAYERS] = {0};
    bool nothing = words->count == 2 && strcmp(words->items[1], "-") == 0;
    for (int i = 1; !nothing && i < words->count; i++) {
        if (!read_input(parser, words->items[i], &span->frame, ranges_given)) {
            return false;
        }
    }
    return true;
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
