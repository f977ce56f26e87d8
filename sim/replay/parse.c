// Reading a replay: its first line, its header, and then inputs and `expect` lines.
#include <reprise/finder.h>
#include <reprise/pack.h>
#include <stdlib.h>
#include <string.h>

#include "content/loader.h"
#include "replay/expect.h"
#include "replay/reading_on.h"
#include "text/stream.h"

enum {
    HEADER_GAME,
    HEADER_LEVEL,
    HEADER_SEED,
    HEADER_RULES,
    HEADER_PLAYERS,
    HEADER_FILE,
    HEADER_OPTION
};
static const char *const keywords[] = {"game", "level",  "seed",   "rules", "players",
                                       "file", "option", "expect", NULL};

typedef struct rp_replay_parser {
    const rp_library *library;
    rp_replay *replay;
    rp_stream text;
    rp_words words; // of the current line; none at the end of the file
    rp_error *error;
} replay_parser;

typedef struct header_line {
    int keyword;
    rp_place place;
    const char *name, *value; // `name` is an option's
} header_line;

// Moves to the next line that has words.
static bool advance(replay_parser *parser) {
    parser->words.count = 0;
    while (parser->words.count == 0) {
        char *line = NULL;
        if (!rp_stream_next(&parser->text, &line, parser->error)) {
            return false;
        }
        if (line == NULL) {
            return true;
        }
        if (!rp_split_words(line, &parser->words, parser->text.lines.place, parser->error)) {
            return false;
        }
    }
    return true;
}

static bool read_version(replay_parser *parser) {
    const rp_words *words = &parser->words;
    rp_place place = {parser->text.lines.place.file, rp_max(parser->text.lines.place.line, 1)};
    uint64_t version = 0;
    if (words->count != 2 || !rp_same_word(words->items[0], "reprise-replay") ||
        !rp_parse_count(words->items[1], INT32_MAX, &version) || version == 0) {
        return rp_fail(parser->error, place, "a replay starts with the line \"reprise-replay %d\"",
                       RP_REPLAY_VERSION);
    }
    return version <= RP_REPLAY_VERSION ||
           rp_fail(parser->error, place,
                   "this replay has format %d, and this build reads up to %d; use a newer Reprise",
                   (int)version, RP_REPLAY_VERSION);
}

static int header_keyword(const replay_parser *parser) {
    int keyword = parser->words.count > 0 ? rp_find_word(keywords, parser->words.items[0]) : -1;
    return keyword >= 0 && keyword <= HEADER_OPTION ? keyword : -1;
}

static bool read_header_line(replay_parser *parser, int keyword, header_line *lines, size_t count) {
    const rp_words *words = &parser->words;
    header_line *line = &lines[count - 1];
    *line = (header_line){keyword, parser->text.lines.place, "", ""};
    bool option = line->keyword == HEADER_OPTION;
    if (words->count != 2 + option) {
        return rp_fail(parser->error, line->place, "write this line as \"%s %s\"%s",
                       keywords[line->keyword], option ? "NAME VALUE" : "VALUE",
                       line->keyword == HEADER_LEVEL ? ", with a path in double quotes" : "");
    }
    line->name = option ? words->items[1] : "";
    line->value = words->items[1 + option];
    for (const header_line *earlier = lines; earlier < line; earlier++) {
        if (earlier->keyword == line->keyword && rp_same_word(earlier->name, line->name)) {
            return rp_fail(parser->error, line->place, "line %d has already given this %s",
                           earlier->place.line, keywords[line->keyword]);
        }
    }
    return true;
}

static bool has_drive(const char *path) {
    return *path != '\0' && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
}

static rp_reader reader_of(const replay_parser *parser) {
    rp_pack *pack = parser->replay->pack;
    return pack != NULL ? rp_pack_reader(pack) : parser->library->reader;
}

// A level's path is relative to the replay's folder.
static bool set_level(replay_parser *parser, const header_line *line) {
    rp_replay *replay = parser->replay;
    const char *value = line->value;
    rp_buffer path = {0};
    bool ok = true;
    if (strpbrk(value, "/\\.") != NULL && strspn(value, "/\\") == 0 && !has_drive(value)) {
        rp_reader reader = reader_of(parser);
        rp_buffer_append(&path, replay->path, rp_folder_length(replay->path));
        // Without a dot or a slash, it would be taken for a bundled level's name.
        rp_buffer_add(&path, path.size == 0 && strchr(value + 1, '.') == NULL ? "./" : "");
        ok = rp_follow_path(&reader, &path, value, NULL, &replay->warnings, parser->error);
    } else {
        rp_buffer_add(&path, value);
        rp_turn_backslashes(path.data);
    }
    ok = ok && rp_setup_set(&replay->setup, "level", path.data, line->place, parser->error);
    rp_buffer_free(&path);
    return ok;
}

static bool apply_header_line(replay_parser *parser, const header_line *line) {
    rp_setup *setup = &parser->replay->setup;
    switch (line->keyword) {
    case HEADER_GAME:
        return true;
    case HEADER_LEVEL:
        return set_level(parser, line);
    case HEADER_OPTION:
        return rp_setup_set_option(setup, line->name, line->value, line->place, parser->error);
    default:
        return rp_setup_set(setup, keywords[line->keyword], line->value, line->place,
                            parser->error);
    }
}

static bool is_inputs(const replay_parser *parser) {
    return strchr("0123456789-+.", parser->words.items[0][0]) != NULL;
}

static bool fail_unknown_line(replay_parser *parser) {
    rp_fail_unknown(parser->error, parser->text.lines.place, "keyword", parser->words.items[0],
                    keywords, rp_word_count(keywords));
    return rp_fail(parser->error, (rp_place){0}, "%s, or a count of ticks", parser->error->text);
}

static bool get_content(replay_parser *parser) {
    rp_replay *replay = parser->replay;
    rp_library library = *parser->library;
    const rp_lender *lender = library.lender;
    if (lender != NULL && replay->pack == NULL && !rp_setup_has_level_file(&replay->setup)) {
        replay->content = lender->lend(lender->context, replay->setup.game, replay->setup.rules);
    }
    replay->borrows_content = replay->content != NULL;
    if (replay->borrows_content) {
        return rp_setup_complete(&replay->setup, replay->content, parser->error);
    }
    library.reader = reader_of(parser);
    replay->content = rp_setup_load(&replay->setup, &library, parser->error);
    return replay->content != NULL;
}

static bool apply_header(replay_parser *parser, const header_line *lines, size_t count) {
    const header_line *game_line = NULL;
    for (size_t i = 0; i < count; i++) {
        game_line = lines[i].keyword == HEADER_GAME ? &lines[i] : game_line;
    }
    if (parser->words.count > 0 && !is_inputs(parser) &&
        rp_find_word(keywords, parser->words.items[0]) < 0) {
        return fail_unknown_line(parser);
    }
    if (game_line == NULL) {
        return rp_fail(parser->error, parser->text.lines.place,
                       "a line \"game NAME\" must come before the inputs");
    }
    const rp_game *game =
        rp_find_game(parser->library, game_line->value, game_line->place, parser->error);
    if (game == NULL) {
        return false;
    }
    rp_replay *replay = parser->replay;
    replay->setup = rp_default_setup(game);
    replay->setup.rules = 1;
    for (size_t i = 0; i < count; i++) {
        if (!apply_header_line(parser, &lines[i])) {
            return false;
        }
    }
    return get_content(parser);
}

static bool read_file_line(replay_parser *parser) {
    rp_replay *replay = parser->replay;
    const rp_words *words = &parser->words;
    if (words->count != 3) {
        return rp_fail(parser->error, parser->text.lines.place,
                       "write this line as \"file NAME BASE64\"");
    }
    if (replay->pack == NULL) {
        replay->pack = rp_pack_create(parser->library, replay->path);
    }
    return rp_pack_add(replay->pack, words->items[1], words->items[2], parser->text.lines.place,
                       parser->error);
}

static bool read_header(replay_parser *parser) {
    header_line lines[HEADER_OPTION + RP_MAX_OPTIONS + 1];
    size_t count = 0;
    for (int keyword = header_keyword(parser); keyword >= 0 && count < sizeof lines / sizeof *lines;
         keyword = header_keyword(parser)) {
        bool read = keyword == HEADER_FILE ? read_file_line(parser)
                                           : read_header_line(parser, keyword, lines, ++count);
        if (!read || !advance(parser)) {
            return false;
        }
    }
    return apply_header(parser, lines, count);
}

static bool read_range(replay_parser *parser, char *name, const char *text, rp_input *input,
                       uint32_t *given) {
    const rp_range *ranges = parser->replay->setup.game->ranges;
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

static bool read_input(replay_parser *parser, char *word, rp_frame *frame, uint32_t *ranges_given) {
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
    const char *const *buttons = setup->game->buttons;
    int button = rp_find_word(buttons, word);
    if (button < 0) {
        return *word == '#' ? rp_fail(parser->error, place, "a comment needs a space after its #")
                            : rp_fail_unknown(parser->error, place, "button", word, buttons,
                                              rp_word_count(buttons));
    }
    frame->player[player].buttons |= 1U << button;
    return true;
}

static bool read_inputs(replay_parser *parser) {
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

static bool read_body_line(replay_parser *parser) {
    rp_replay *replay = parser->replay;
    if (is_inputs(parser)) {
        return read_inputs(parser);
    }
    int keyword = header_keyword(parser);
    if (keyword >= 0) {
        return rp_fail(parser->error, parser->text.lines.place,
                       "\"%s\" belongs in the header, before any inputs or expect line",
                       keywords[keyword]);
    }
    if (!rp_same_word(parser->words.items[0], "expect")) {
        return fail_unknown_line(parser);
    }
    rp_expect *expect = RP_APPEND(replay->expects, replay->expect_count);
    expect->tick = replay->ticks;
    return rp_expect_parse(expect, replay->content, &parser->words, parser->text.lines.place,
                           parser->error);
}

static void drop_parser(rp_replay *replay) {
    if (replay->rest != NULL) {
        rp_stream_free(&replay->rest->text);
    }
    free(replay->rest);
    replay->rest = NULL;
}

// It stops before a line of inputs, so that a tick's `expect` lines stay with it.
static bool read_body(rp_replay *replay, size_t enough) {
    replay_parser *parser = replay->rest;
    while (parser->words.count > 0) {
        rp_stream_forget(&parser->text);
        if (replay->span_count + replay->expect_count >= enough && is_inputs(parser)) {
            return true;
        }
        if (!read_body_line(parser) || !advance(parser)) {
            return false;
        }
    }
    drop_parser(replay);
    return true;
}

static rp_replay *start(const rp_library *library, const char *path, size_t enough,
                        rp_error *error) {
    rp_replay *replay = rp_allocate(1, sizeof *replay);
    replay_parser *parser = rp_allocate(1, sizeof *parser);
    replay->path = rp_duplicate(path);
    replay->rest = parser;
    *parser = (replay_parser){library, replay, rp_stream_of(&library->reader, replay->path),
                              .error = error};
    if (advance(parser) && read_version(parser) && advance(parser) && read_header(parser) &&
        read_body(replay, enough)) {
        return replay;
    }
    rp_replay_free(replay);
    return NULL;
}

rp_replay *rp_replay_load(const rp_library *library, const char *path, rp_error *error) {
    return start(library, path, SIZE_MAX, error);
}

rp_replay *rp_replay_open(const rp_library *library, const char *path, rp_error *error) {
    return start(library, path, RP_LINES_HELD, error);
}

static void drop_lines(rp_replay *replay) {
    for (size_t i = 0; i < replay->expect_count; i++) {
        free(replay->expects[i].field);
        free(replay->expects[i].literal);
    }
    free(replay->expects);
    free(replay->spans);
    replay->expects = NULL;
    replay->spans = NULL;
    replay->expect_count = replay->span_count = 0;
}

bool rp_replay_read_on(rp_replay *replay, rp_error *error) {
    drop_lines(replay);
    replay->rest->error = error;
    return read_body(replay, RP_LINES_HELD);
}

void rp_replay_free(rp_replay *replay) {
    if (replay == NULL) {
        return;
    }
    drop_lines(replay);
    drop_parser(replay);
    free(replay->path);
    rp_strings_free(&replay->warnings);
    rp_content_free(replay->borrows_content ? NULL : replay->content);
    rp_pack_free(replay->pack);
    free(replay);
}
