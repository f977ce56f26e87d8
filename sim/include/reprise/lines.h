// Cutting text into lines and words.
#ifndef REPRISE_LINES_H
#define REPRISE_LINES_H

#include <reprise/content.h>

// Cuts text into lines in place.
typedef struct rp_lines {
    char *rest;
    rp_place place;  // of the line last given
    bool terminated; // whether that line had a line end
} rp_lines;

// The next line, without its end; NULL after the last.
char *rp_next_line(rp_lines *lines);

// The most on one line.
enum { RP_MAX_WORDS = 96 };

// They point into their line.
typedef struct rp_words {
    char *items[RP_MAX_WORDS];
    int count;
} rp_words;

// Cuts a line into words in place. A word may be double-quoted, with "" for a quote inside it. A
// comment starts at a # that opens the line, or that has a blank before it and a blank or the end
// of the line after it.
bool rp_split_words(char *line, rp_words *words, rp_place place, rp_error *error);

// Appends a word, quoted if rp_split_words would otherwise read it differently.
void rp_add_word(rp_buffer *out, const char *word);

#endif
