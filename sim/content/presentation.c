#include <reprise/presentation.h>
#include <reprise/setup.h>

#include "content/loader.h"
#include "inspect/value.h"

const char *const rp_extra_names[] = {"rewind", "demo", "overlay", NULL};

// "cooperative" is true, false, or a list of levels.
static bool read_all_cooperate(const rp_json *member, bool *all) {
    return rp_json_list(member) || rp_json_bool(member, all) ||
           rp_json_fail(member, "this must be true, false or a list of levels");
}

static bool read_offers(const rp_json *root, rp_offers *offers) {
    rp_json object = rp_json_member(root, "offers");
    rp_json cooperative = rp_json_member(root, "cooperative");
    *offers = (rp_offers){.has_teams = rp_json_length(&cooperative) > 0};
    bool ok = rp_json_object(&object, rp_extra_names);
    for (int extra = 0; ok && extra < RP_EXTRAS; extra++) {
        rp_json member = rp_json_member(&object, rp_extra_names[extra]);
        bool offered = true;
        ok = rp_json_bool(&member, &offered);
        offers->withheld[extra] = !offered;
    }
    return ok && read_all_cooperate(&cooperative, &offers->has_teams);
}

void rp_load_offers(rp_offers *offers, const rp_reader *reader, const char *folder) {
    rp_buffer path = {0};
    rp_error unused;
    rp_json root;
    rp_offers read;
    bool found = false;
    rp_buffer_add(&path, folder);
    if (rp_follow_path(reader, &path, "game.json", &found, NULL, &unused) && found &&
        rp_json_open(&root, reader, path.data, &unused)) {
        *offers = read_offers(&root, &read) ? read : *offers;
        rp_json_close(&root);
    }
    rp_buffer_free(&path);
}

// An absent member gives -1.
static bool read_asset(const rp_content *content, const rp_json *at, rp_asset kind, int *index) {
    const char *name = NULL;
    bool ok = rp_json_string(at, &name);
    *index = ok && name != NULL ? rp_content_find_word(content, kind, name) : -1;
    return ok && (name == NULL || *index >= 0 ||
                  rp_json_fail(at, "there is no %s \"%.80s\"", rp_asset_word(kind), name));
}

static bool read_teams(rp_content *content, const rp_json *root, rp_presentation *out) {
    rp_json member = rp_json_member(root, "cooperative");
    bool *cooperates =
        rp_own(content, (size_t)rp_content_count(content, RP_ASSET_LEVEL), sizeof *cooperates);
    out->cooperates = cooperates;
    for (size_t i = 0; i < rp_json_length(&member); i++) {
        rp_json item = rp_json_item(&member, i);
        int level = -1;
        if (!read_asset(content, &item, RP_ASSET_LEVEL, &level)) {
            return false;
        }
        cooperates[level] = true;
    }
    return read_all_cooperate(&member, &out->all_cooperate);
}

static bool read_score_path(const rp_content *content, const rp_json *at, rp_path *path) {
    const char *text = "";
    return rp_json_string(at, &text) &&
           (rp_path_parse(content, text, path, (rp_place){0}, at->error) ||
            rp_json_place_error(at)) &&
           (rp_path_is_possible(content, path) ||
            rp_json_fail(at, "no actor has the name in \"%.80s\"", text)) &&
           (rp_field_is_number(path->field) || rp_json_fail(at, "\"%.80s\" is no number", text));
}

static bool read_match_score(const rp_content *content, const rp_json *root, rp_presentation *out) {
    rp_json list = rp_json_member(root, "match_score");
    int players = content->info.game->players;
    out->has_match_score = list.value != NULL;
    bool ok =
        rp_json_list(&list) &&
        (!out->has_match_score || rp_json_length(&list) == (size_t)players ||
         rp_json_fail(&list, "give one field for each player, of whom there can be %d", players));
    for (size_t i = 0; ok && i < rp_json_length(&list); i++) {
        rp_json item = rp_json_item(&list, i);
        ok = read_score_path(content, &item, &out->match_score[i]);
    }
    return ok;
}

bool rp_read_presentation(rp_loader *loader, const rp_json *root) {
    rp_content *content = loader->content;
    rp_presentation *out = rp_own(content, 1, sizeof *out);
    rp_json icon = rp_json_member(root, "icon");
    rp_json logo = rp_json_member(root, "logo");
    rp_json backdrop = rp_json_member(root, "backdrop");
    content->info.presentation = out;
    return read_offers(root, &(rp_offers){0}) && read_teams(content, root, out) &&
           read_match_score(content, root, out) &&
           read_asset(content, &icon, RP_ASSET_SPRITE, &out->icon) &&
           read_asset(content, &logo, RP_ASSET_SPRITE, &out->logo) &&
           read_asset(content, &backdrop, RP_ASSET_SPRITE, &out->backdrop);
}

bool rp_is_match(const rp_world *world) {
    const rp_presentation *given = world->content->info.presentation;
    int level = rp_content_find(world->content, RP_ASSET_LEVEL, RP_CORE(world)->level);
    return rp_players(world) > 1 && !given->all_cooperate &&
           !(level >= 0 && given->cooperates[level]);
}

bool rp_write_match_score(rp_buffer *out, const rp_world *world, int player) {
    const rp_presentation *given = world->content->info.presentation;
    const int32_t *scores = RP_CORE(world)->score_of;
    uint32_t value = 0;
    bool kept = false;
    if (given->has_match_score) {
        kept = rp_path_read(world, &given->match_score[player], &value) == RP_FOUND;
        if (kept) {
            rp_format_value(out, world->content, given->match_score[player].field, value);
        }
        return kept;
    }
    for (int other = 0; other < rp_players(world); other++) {
        kept = kept || scores[other] != 0;
    }
    if (kept) {
        rp_buffer_printf(out, "%d", (int)scores[player]);
    }
    return kept;
}
