// The words of a line of inputs: buttons and ranges, each of one player.
#include <reprise/replay.h>
#include <string.h>

typedef struct reading {
    const rp_setup *setup;
    rp_place place;
    rp_error *error;
} reading;

static bool read_range(const reading *self, char *name, const char *text, rp_input *input,
                       uint32_t *given) {
    const rp_range *ranges = rp_setup_revision(self->setup).ranges;
    rp_place place = self->place;
    const char *names[RP_MAX_RANGES + 1] = {0};
    for (int i = 0; ranges != NULL && ranges[i].name != NULL; i++) {
        names[i] = ranges[i].name;
    }
    int index = rp_find_word(names, name);
    if (index < 0 || ranges == NULL) {
        return rp_fail_unknown(self->error, place, "range", name, names, rp_word_count(names));
    }
    const rp_range *range = &ranges[index];
    bool negative = *text == '-';
    uint64_t size = 0;
    if (!rp_parse_count(text + (negative || *text == '+'),
                        (uint64_t)(negative ? -range->min : range->max), &size)) {
        return rp_fail(self->error, place, "%s takes a whole number from %d to %d, not \"%.80s\"",
                       range->name, range->min, range->max, text);
    }
    if ((*given >> index & 1U) != 0) {
        return rp_fail(self->error, place, "%s is given twice", range->name);
    }
    *given |= 1U << index;
    input->ranges[index] = (int16_t)(negative ? -(int)size : (int)size);
    return true;
}

static bool fail_absent(const reading *self, int player, const char *word) {
    static const char *const nth[RP_MAX_PLAYERS] = {"first", "second", "third", "fourth"};
    if (player >= RP_MAX_PLAYERS) {
        return rp_fail(self->error, self->place, "p%d.%.80s: a game has %d players at most",
                       player + 1, word, RP_MAX_PLAYERS);
    }
    return rp_fail(self->error, self->place,
                   "p%d.%.80s is for a %s player, and this play of the level \"%s\" has %d; a "
                   "\"players\" line in the header chooses the number",
                   player + 1, word, nth[player], self->setup->level, self->setup->players);
}

static bool read_input(const reading *self, char *word, rp_frame *frame, uint32_t *ranges_given) {
    const rp_setup *setup = self->setup;
    rp_place place = self->place;
    int player = 0;
    if ((word[0] == 'p' || word[0] == 'P') && word[1] >= '1' && word[1] <= '9' && word[2] == '.') {
        player = word[1] - '1';
        word += 3;
    }
    if (player >= setup->players) {
        return fail_absent(self, player, word);
    }
    char *equals = strchr(word, '=');
    if (equals != NULL) {
        *equals = '\0';
        return read_range(self, word, equals + 1, &frame->player[player], &ranges_given[player]);
    }
    const char *const *buttons = rp_setup_revision(setup).buttons;
    int button = rp_find_word(buttons, word);
    if (button < 0 && rp_find_word(setup->game->buttons, word) >= 0) {
        return rp_fail(self->error, place, "rules %d has no button \"%s\"; later rules added it",
                       setup->rules, word);
    }
    if (button < 0) {
        return *word == '#' ? rp_fail(self->error, place, "a comment needs a space after its #")
                            : rp_fail_unknown(self->error, place, "button", word, buttons,
                                              rp_word_count(buttons));
    }
    frame->player[player].buttons |= 1U << button;
    return true;
}

bool rp_parse_inputs(const rp_setup *setup, const rp_words *words, int first, rp_frame *frame,
                     rp_place place, rp_error *error) {
    uint32_t ranges_given[RP_MAX_PLAYERS] = {0};
    bool nothing = words->count == first + 1 && strcmp(words->items[first], "-") == 0;
    bool ok = true;
    for (int i = first; ok && !nothing && i < words->count; i++) {
        ok = read_input(&(reading){setup, place, error}, words->items[i], frame, ranges_given);
    }
    return ok;
}
