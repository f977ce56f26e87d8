// Move lists: moves/NAME.json.
#include <string.h>

#include "combo/load.h"
#include "world/hash.h"

typedef struct list_reader {
    rp_loader *loader;
    rp_table style_table, attack_table;
    rp_json symbols;
    rp_move_list *list;
    rp_attack *attacks;
} list_reader;

static bool check_unique(const list_reader *reader, const rp_attack *attack, const rp_json *input) {
    for (const rp_attack *other = reader->attacks; other < attack; other++) {
        bool same_place = attack->data.where == other->data.where ||
                          attack->data.where == RP_ANYWHERE || other->data.where == RP_ANYWHERE;
        if (same_place && rp_commands_clash(&attack->command, &other->command)) {
            return rp_json_fail(input, "the move \"%s\" has the same input, %s",
                                rp_content_entry(reader->loader->content, other->name)->text,
                                other->input);
        }
    }
    return true;
}

// Several lists may have a move of one name.
static bool declare_move(rp_loader *loader, const rp_json *entry) {
    if (rp_find_word(RP_CATEGORY_NAMES, entry->key) >= 0 || rp_same_word(entry->key, "none")) {
        return rp_json_fail(entry, "the name \"%s\" is reserved", entry->key);
    }
    const rp_name_entry *name = rp_intern(loader, entry->key);
    return (name != NULL && (name->index[RP_ASSET_MOVE] >= 0 ||
                             rp_declare(loader, RP_ASSET_MOVE, entry->key, NULL))) ||
           rp_json_place_error(entry);
}

static bool read_attack(list_reader *reader, rp_attack *attack, const rp_json *entry) {
    rp_loader *loader = reader->loader;
    rp_json title = rp_json_member(entry, "title");
    rp_json input = rp_json_member(entry, "input");
    rp_row_reader row = {loader, &reader->attack_table, (uint32_t *)&attack->data,
                         .others = RP_LIST("title", "input", "cancels")};
    memcpy(&attack->data, reader->attack_table.initial, sizeof attack->data);
    attack->name = rp_name_of(entry->key);
    attack->title = entry->key;
    bool ok = declare_move(loader, entry) && rp_read_row(&row, entry) &&
              rp_check_required(row.table, row.row, entry) &&
              rp_json_string(&title, &attack->title) &&
              rp_read_command(loader, &input, &reader->symbols, &attack->command) &&
              rp_json_string(&input, &attack->input) && check_unique(reader, attack, &input);
    for (const char *const *key = RP_LIST("startup", "active", "recovery"); ok && *key; key++) {
        rp_json member = rp_json_member(entry, *key);
        ok = rp_json_require(&member);
    }
    if (ok) {
        attack->title = rp_own_text(loader->content, attack->title);
        attack->input = rp_own_text(loader->content, attack->input);
    }
    return ok && (attack->data.hits <= attack->data.active ||
                  rp_json_fail(entry, "it has more hits than active frames"));
}

// An item names a move, or a category for all its moves but this one.
static bool read_cancel(const list_reader *reader, rp_attack *attack, const rp_json *item) {
    const char *names[RP_MAX_ATTACKS];
    const char *name = "";
    if (!rp_json_string(item, &name)) {
        return false;
    }
    int category = rp_find_word(RP_CATEGORY_NAMES, name);
    bool known = category >= 0;
    for (int i = 0; i < reader->list->count; i++) {
        const rp_attack *next = &reader->attacks[i];
        names[i] = rp_content_entry(reader->loader->content, next->name)->text;
        if (rp_same_word(names[i], name) || (next->data.category == category && next != attack)) {
            attack->cancels |= (uint64_t)1 << i;
            known = true;
        }
    }
    return known || rp_json_fail_unknown(item, "move", name, names, (size_t)reader->list->count);
}

static bool read_attacks(list_reader *reader, const rp_json *moves) {
    bool ok = rp_json_require(moves) && rp_json_object(moves, NULL);
    for (rp_json entry = {0}; ok && rp_json_next(moves, &entry);) {
        ok = (reader->list->count < RP_MAX_ATTACKS ||
              rp_json_fail(&entry, "a list has %d moves at most", RP_MAX_ATTACKS)) &&
             read_attack(reader, &reader->attacks[reader->list->count++], &entry);
    }
    rp_attack *attack = reader->attacks;
    for (rp_json entry = {0}; ok && rp_json_next(moves, &entry); attack++) {
        rp_json cancels = rp_json_member(&entry, "cancels");
        ok = rp_json_list(&cancels);
        for (size_t i = 0; ok && i < rp_json_length(&cancels); i++) {
            rp_json item = rp_json_item(&cancels, i);
            ok = read_cancel(reader, attack, &item);
        }
    }
    return ok;
}

static uint64_t digest_of(const list_reader *reader) {
    uint64_t digest = rp_fold(&reader->style_table, (const uint32_t *)&reader->list->style);
    for (int i = 0; i < reader->list->count; i++) {
        const rp_attack *attack = &reader->attacks[i];
        const uint32_t *buttons = attack->command.buttons;
        digest = rp_chain(digest, rp_fold(&reader->attack_table, (const uint32_t *)&attack->data));
        digest = rp_chain(digest, rp_hash_text(attack->input, attack->name));
        digest =
            rp_chain(rp_chain(digest, attack->cancels), (uint64_t)buttons[1] << 32 | buttons[0]);
    }
    return digest;
}

static bool read_list(list_reader *reader, const rp_json *root) {
    rp_loader *loader = reader->loader;
    rp_json style = rp_json_member(root, "style");
    rp_json moves = rp_json_member(root, "moves");
    reader->symbols = rp_json_member(root, "symbols");
    bool ok = rp_json_format(root, "reprise-moves", 1) &&
              rp_json_object(root, RP_LIST("reprise-moves", "game", "symbols", "style", "moves")) &&
              rp_check_game_key(loader, root) && rp_json_object(&reader->symbols, NULL);
    for (rp_json symbol = {0}; ok && rp_json_next(&reader->symbols, &symbol);) {
        ok = rp_read_button_symbol(loader, &symbol, &(uint32_t){0});
    }
    return ok && rp_read_fresh_row(loader, &reader->style_table, &reader->list->style, &style) &&
           read_attacks(reader, &moves);
}

static bool read_move_file(rp_loader *loader, const char *name, const char *file,
                           rp_asset_data *data) {
    rp_content *content = loader->content;
    rp_move_list *list = rp_own(content, 1, sizeof *list);
    data->value = list;
    list_reader reader = {loader, .list = list,
                          .attacks = rp_own(content, RP_MAX_ATTACKS, sizeof(rp_attack))};
    rp_flatten(content, &reader.style_table, "style", RP_FIELDS(RP_STYLE_FIELDS));
    rp_flatten(content, &reader.attack_table, "a move", RP_FIELDS(RP_ATTACK_FIELDS));
    list->attacks = reader.attacks;
    rp_json root;
    bool ok = rp_json_open(&root, loader->reader, file, loader->error) && read_list(&reader, &root);
    rp_json_close(&root);
    if (ok) {
        list->piece = rp_add_piece(content, "moves", name, file);
        content->pieces[list->piece].digest = digest_of(&reader);
    }
    return ok;
}

const rp_asset_format rp_move_list_format = {
    .kind = RP_ASSET_MOVE_LIST,
    .folder = "moves",
    .keys = RP_LIST("reprise-moves", "symbols"),
    .read = read_move_file,
};
