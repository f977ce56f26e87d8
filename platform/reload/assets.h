// Giving the window's play or replay the files as they are now.
#ifndef REPRISE_PLATFORM_RELOAD_ASSETS_H
#define REPRISE_PLATFORM_RELOAD_ASSETS_H

#include "app/app.h"
#include "reload/file_cache.h"

// `cache` is the app's reader. `changed` gets the files that differ; with none, or after a failure,
// the window is as it was.
bool rp_reload_assets(rp_app *app, rp_file_cache *cache, rp_strings *changed, rp_error *error);

#endif
