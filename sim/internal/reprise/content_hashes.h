// What a play was played with, as one string: eight hex digits for each piece of content that can
// change a play, in rising order. A level's piece covers which level follows it. Art is left out.
#ifndef REPRISE_CONTENT_HASHES_H
#define REPRISE_CONTENT_HASHES_H

#include <reprise/golden.h>

enum { RP_CONTENT_HASH_LENGTH = 8 };

// These give strings to free. With a setup, the first also covers which move list each of its
// chosen fighters has. The second has only the pieces that the golden's play used.
char *rp_content_hashes(const rp_content *content, const rp_setup *setup);
char *rp_golden_content_hashes(const rp_golden *golden);

// Whether each hash of `part` is in `whole`.
bool rp_hashes_within(const char *part, const char *whole);

#endif
