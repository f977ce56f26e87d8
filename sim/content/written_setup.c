// A written world goes on the same only under the rules and options that it was played with.
#include <reprise/setup.h>

#include "content/loader.h"

static bool read_written_option(rp_loader *loader, rp_level *level, const rp_json *member) {
    rp_content *content = loader->content;
    rp_setup setup = rp_default_setup(content->info.game);
    const char *value = "";
    if (!rp_json_string(member, &value)) {
        return false;
    }
    if (!rp_setup_set_option(&setup, member->key, value, (rp_place){0}, member->error)) {
        return rp_json_place_error(member);
    }
    int option = 0;
    while (!rp_same_word(setup.game->options[option].name, member->key)) {
        option++;
    }
    const rp_option *about = &setup.game->options[option];
    int count = 0;
    const char *const *values = rp_option_values(content, option, &count);
    if (about->asset != RP_ASSET_NONE && rp_content_find_word(content, about->asset, value) < 0) {
        return rp_json_fail_unknown(member, about->name, value, values, (size_t)count);
    }
    level->options[option] = rp_own_text(content, value);
    return rp_json_once(member, about->name);
}

bool rp_read_written_setup(rp_loader *loader, rp_level *level, const rp_json *root) {
    rp_json rules = rp_json_member(root, "rules");
    rp_json options = rp_json_member(root, "options");
    int wanted = loader->content->info.rules;
    if (!level->resumes && (rules.value != NULL || options.value != NULL)) {
        return rp_json_fail(rules.value != NULL ? &rules : &options,
                            "only a world with \"resume\": true may set this");
    }
    bool ok = rp_json_int(&rules, 1, INT32_MAX, &wanted) && rp_json_object(&options, NULL);
    if (ok && wanted > loader->content->info.game->rules) {
        return rp_json_fail(&rules, "this build knows rules up to %d; use a newer Reprise",
                            loader->content->info.game->rules);
    }
    level->rules = rules.value != NULL ? wanted : 0;
    if (ok && wanted > loader->content->info.rules) {
        return rp_json_fail(
            &rules,
            "this world was written under rules %d, and cannot be played under older ones: "
            "give --rules %d, or the line \"rules %d\" in a replay",
            wanted, wanted, wanted);
    }
    if (ok && wanted < loader->content->info.rules) {
        rp_note(&loader->content->warnings, (rp_place){root->file, 1},
                "warning: this world was written under rules %d, and goes on as it did only under "
                "those",
                wanted);
    }
    for (rp_json member = {0}; ok && rp_json_next(&options, &member);) {
        ok = read_written_option(loader, level, &member);
    }
    return ok;
}

// An option that was chosen has a place.
bool rp_adopt_written_setup(rp_setup *setup, const rp_level *level, rp_error *error) {
    for (int i = 0; i < RP_MAX_OPTIONS; i++) {
        const char *value = level->options[i];
        rp_place place = setup->option_places[i];
        if (value == NULL || rp_same_word(value, rp_option_text(setup, i))) {
            continue;
        }
        const char *name = setup->game->options[i].name;
        if (place.file != NULL) {
            return rp_fail(error, place,
                           "%s was written with %s %s: leave this option out, or change that "
                           "file's \"options\"",
                           setup->level, name, value);
        }
        if (!rp_setup_set_option(setup, name, value, place, error)) {
            return false;
        }
    }
    return true;
}
