// The parts of reading a replay: its first line and its header, and then inputs and `expect` lines.
#ifndef REPRISE_REPLAY_PARSER_H
#define REPRISE_REPLAY_PARSER_H

#include <reprise/replay.h>

#include "text/stream.h"

typedef struct rp_replay_parser {
    const rp_library *library;
    rp_replay *replay;
    rp_stream text;
    rp_words words; // of the current line; none at the end of the file
    rp_error *error;
} rp_replay_parser;

// parse.c: moves to the next line that has words.
bool rp_parse_next(rp_replay_parser *parser);

// parse_header.c. The first loads the content too. The second refuses a line that is neither inputs
// nor an `expect`.
bool rp_parse_header(rp_replay_parser *parser);
bool rp_refuse_line(rp_replay_parser *parser);

// parse_body.c
bool rp_line_is_inputs(const rp_replay_parser *parser);
bool rp_parse_body_line(rp_replay_parser *parser);

#endif
