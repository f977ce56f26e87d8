// A replay's first line and header, and the content that they name.
#include <reprise/finder.h>
#include <reprise/needs.h>
#include <reprise/pack.h>
#include <string.h>

#include "content/loader.h"
#include "replay/parser.h"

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

typedef struct header_line {
    int keyword;
    rp_place place;
    const char *name, *value; // `name` is an option's
} header_line;

static bool read_replay_version(rp_replay_parser *parser) {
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

static int header_keyword(const rp_replay_parser *parser) {
    int keyword = parser->words.count > 0 ? rp_find_word(keywords, parser->words.items[0]) : -1;
    return keyword >= 0 && keyword <= HEADER_OPTION ? keyword : -1;
}

static bool read_header_line(rp_replay_parser *parser, int keyword, header_line *lines,
                             size_t count) {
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

static rp_reader reader_of(const rp_replay_parser *parser) {
    rp_pack *pack = parser->replay->pack;
    return pack != NULL ? rp_pack_reader(pack) : parser->library->reader;
}

// A level's path is relative to the replay's folder, unless the replay carries a level.
static bool set_level(rp_replay_parser *parser, const header_line *line) {
    rp_replay *replay = parser->replay;
    const char *value = line->value;
    rp_buffer path = {0};
    bool ok = true;
    if (strpbrk(value, "/\\.") != NULL && strspn(value, "/\\") == 0 && !has_drive(value)) {
        rp_reader reader = reader_of(parser);
        const char *carried = rp_pack_level_folder(replay->pack);
        const char *from = carried != NULL ? carried : replay->path;
        rp_buffer_append(&path, from, rp_folder_length(from));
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

static bool apply_header_line(rp_replay_parser *parser, const header_line *line) {
    rp_setup *setup = &parser->replay->setup;
    switch (line->keyword) {
    case HEADER_GAME:
    case HEADER_RULES:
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

static bool fail_unknown_line(rp_replay_parser *parser) {
    rp_fail_unknown(parser->error, parser->text.lines.place, "keyword", parser->words.items[0],
                    keywords, rp_word_count(keywords));
    return rp_fail(parser->error, (rp_place){0}, "%s, or a count of ticks", parser->error->text);
}

static bool get_content(rp_replay_parser *parser) {
    rp_replay *replay = parser->replay;
    rp_library library = *parser->library;
    const rp_content_cache *cache = library.cache;
    if (cache != NULL && replay->pack == NULL && !rp_setup_has_level_file(&replay->setup)) {
        replay->content = cache->find(cache->context, replay->setup.game, replay->setup.rules);
    }
    replay->borrows_content = replay->content != NULL;
    if (replay->borrows_content) {
        return rp_setup_complete(&replay->setup, replay->content, parser->error);
    }
    library.reader = reader_of(parser);
    replay->content = rp_setup_load(&replay->setup, &library, parser->error);
    return replay->content != NULL;
}

static void note_carried(rp_replay *replay, bool set_aside, const char *words) {
    enum { MOST_NAMED = 12 };
    rp_strings *names = &replay->carried;
    size_t first = names->count;
    rp_buffer list = {0};
    rp_pack_assets(replay->pack, set_aside, names);
    for (size_t i = first; i < names->count && i < first + MOST_NAMED; i++) {
        rp_buffer_printf(&list, "%s%.100s", i > first ? ", " : "", names->items[i]);
    }
    if (names->count > first + MOST_NAMED) {
        rp_buffer_printf(&list, " and %zu more", names->count - first - MOST_NAMED);
    }
    if (list.size > 0) {
        rp_note(&replay->notes, (rp_place){replay->path}, "note: %s: %s", words, list.data);
    }
    rp_buffer_free(&list);
}

static bool load_content(rp_replay_parser *parser) {
    rp_replay *replay = parser->replay;
    if (replay->pack != NULL && parser->library->assets_named) {
        rp_pack_set_assets_aside(replay->pack, &replay->setup);
    }
    note_carried(replay, true,
                 "the folder that was named is played, and not the assets that it carries");
    bool set_aside = replay->notes.count > 0;
    note_carried(replay, false, "it is played with changed assets, which it carries");
    if (!get_content(parser)) {
        return set_aside && rp_fail(parser->error, (rp_place){0}, "%s (%s)", parser->error->text,
                                    replay->notes.items[0]);
    }
    if (replay->fingerprints.count > 0) {
        rp_compare_fingerprints(replay->content, &replay->setup, &replay->fingerprints,
                                (rp_place){replay->path}, &replay->changes);
    }
    return true;
}

static bool apply_header(rp_replay_parser *parser, const header_line *lines, size_t count) {
    const header_line *game_line = NULL;
    header_line rules = {.value = "1"};
    for (size_t i = 0; i < count; i++) {
        game_line = lines[i].keyword == HEADER_GAME ? &lines[i] : game_line;
        rules = lines[i].keyword == HEADER_RULES ? lines[i] : rules;
    }
    if (parser->words.count > 0 && !rp_line_is_inputs(parser) &&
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
    if (!rp_setup_set(&replay->setup, "rules", rules.value, rules.place, parser->error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (!apply_header_line(parser, &lines[i])) {
            return false;
        }
    }
    return load_content(parser);
}

static bool read_file_line(rp_replay_parser *parser) {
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

static bool read_header(rp_replay_parser *parser) {
    header_line lines[HEADER_OPTION + RP_MAX_OPTIONS + 1];
    size_t count = 0;
    for (int keyword = header_keyword(parser); keyword >= 0 && count < sizeof lines / sizeof *lines;
         keyword = header_keyword(parser)) {
        bool read = keyword == HEADER_FILE ? read_file_line(parser)
                                           : read_header_line(parser, keyword, lines, ++count);
        if (!read || !rp_parse_next(parser)) {
            return false;
        }
    }
    return apply_header(parser, lines, count);
}

bool rp_parse_header(rp_replay_parser *parser) {
    return rp_parse_next(parser) && read_replay_version(parser) && rp_parse_next(parser) &&
           read_header(parser);
}

bool rp_refuse_line(rp_replay_parser *parser) {
    int keyword = header_keyword(parser);
    if (keyword < 0) {
        return fail_unknown_line(parser);
    }
    return rp_fail(parser->error, parser->text.lines.place,
                   "\"%s\" belongs in the header, before any inputs or expect line",
                   keywords[keyword]);
}
