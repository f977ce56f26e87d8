// A recording on its way out of the browser, where there is no harness to bless or pack it.
#ifndef REPRISE_PLATFORM_WEB_OUTGOING_H
#define REPRISE_PLATFORM_WEB_OUTGOING_H

#include <reprise/setup.h>

// Writes the recording at `path` packed, to the replay `to`, with a finished golden beside it. The
// golden of a play that goes on, or that was cut short, is finished only if the part that was
// written holds. A replay with no golden gets one, if its `expect` lines hold.
bool rp_write_outgoing(const rp_library *library, const char *path, const char *to,
                       rp_error *error);

#endif
