// Reading a replay, whole or a part at a time.
#include <reprise/needs.h>
#include <reprise/pack.h>
#include <stdlib.h>
#include <string.h>

#include "replay/expect.h"
#include "replay/parser.h"
#include "replay/reading_on.h"

// It is a comment, so a word of any other form is passed over.
static void keep_fingerprints(rp_replay *replay, char *words) {
    enum { DIGITS = 8, MOST = 1 << 14 };
    while (*words != '\0' && replay->fingerprints.count < MOST) {
        char *word = words + strspn(words, " \t");
        words = word + strcspn(word, " \t");
        if (*words != '\0') {
            *words++ = '\0';
        }
        const char *digest = word + strcspn(word, "=");
        if (word + strcspn(word, "/") < digest && strlen(digest) == DIGITS + 1) {
            rp_make_lower(word + strcspn(word, "="));
            rp_strings_add(&replay->fingerprints, word);
        }
    }
}

bool rp_parse_next(rp_replay_parser *parser) {
    parser->words.count = 0;
    while (parser->words.count == 0) {
        char *line = NULL;
        if (!rp_stream_next(&parser->text, &line, parser->error)) {
            return false;
        }
        if (line == NULL) {
            return true;
        }
        if (parser->replay->content == NULL && rp_starts_with(line, RP_MADE_WITH)) {
            keep_fingerprints(parser->replay, line + strlen(RP_MADE_WITH));
        } else if (!rp_split_words(line, &parser->words, parser->text.lines.place, parser->error)) {
            return false;
        }
    }
    return true;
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
    rp_replay_parser *parser = replay->rest;
    while (parser->words.count > 0) {
        rp_stream_forget(&parser->text);
        if (replay->span_count + replay->expect_count >= enough && rp_line_is_inputs(parser)) {
            return true;
        }
        if (!rp_parse_body_line(parser) || !rp_parse_next(parser)) {
            return false;
        }
    }
    drop_parser(replay);
    return true;
}

static rp_replay *start_replay(const rp_library *library, const char *path, size_t enough,
                               rp_error *error) {
    rp_replay *replay = rp_allocate(1, sizeof *replay);
    rp_replay_parser *parser = rp_allocate(1, sizeof *parser);
    replay->path = rp_duplicate(path);
    replay->rest = parser;
    *parser = (rp_replay_parser){library, replay, rp_stream_of(&library->reader, replay->path),
                                 .error = error};
    if (rp_parse_header(parser) && read_body(replay, enough)) {
        return replay;
    }
    rp_replay_free(replay);
    return NULL;
}

rp_replay *rp_replay_load(const rp_library *library, const char *path, rp_error *error) {
    return start_replay(library, path, SIZE_MAX, error);
}

rp_replay *rp_replay_open(const rp_library *library, const char *path, rp_error *error) {
    return start_replay(library, path, RP_LINES_HELD, error);
}

static void drop_replay_lines(rp_replay *replay) {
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
    drop_replay_lines(replay);
    replay->rest->error = error;
    return read_body(replay, RP_LINES_HELD);
}

void rp_replay_free(rp_replay *replay) {
    if (replay == NULL) {
        return;
    }
    drop_replay_lines(replay);
    drop_parser(replay);
    free(replay->path);
    rp_strings_free(&replay->warnings);
    rp_strings_free(&replay->carried);
    rp_strings_free(&replay->notes);
    rp_strings_free(&replay->fingerprints);
    rp_strings_free(&replay->changes);
    rp_content_free(replay->borrows_content ? NULL : replay->content);
    rp_pack_free(replay->pack);
    free(replay);
}
