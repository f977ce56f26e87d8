// The mark by which --screenshot and --export know their own earlier output. It is a comment at the
// end of a PNG, GIF or MP4, with a checksum of all that comes before it. So a file that was edited
// no longer counts, even if the editor kept the comment.
#ifndef REPRISE_PLATFORM_OUTPUT_MARK_H
#define REPRISE_PLATFORM_OUTPUT_MARK_H

#include <reprise/text.h>

void rp_mark_png(rp_buffer *png);

// `name` is the one that the file will have, whose ending gives its format.
bool rp_mark_file(const char *path, const char *name, rp_error *error);

// For rp_may_write.
bool rp_is_marked(const char *path);

#endif
