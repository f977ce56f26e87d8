// Finding out whether changed files or code work, before the play is trusted to them.
#ifndef REPRISE_PLATFORM_TRIAL_H
#define REPRISE_PLATFORM_TRIAL_H

#include <reprise/playing.h>

// These read what only the window does, and fail with the first file that is bad: a game's sounds
// and music; all of its media; and the font and the menus' assets.
bool rp_try_audio(const rp_content *content, rp_error *error);
bool rp_try_media(const rp_content *content, rp_error *error);
bool rp_try_common(rp_library library, rp_error *error);

// Plays inputs in a copy of this process, and fails if the rules crash or hang there.
bool rp_try_inputs(const rp_content *content, const rp_setup *setup, const rp_span *spans,
                   size_t count, rp_error *error);

#endif
