// An actor in a file: an optional prefab to start from, values that override it, and children.
// A prefab file and an entry of a world file's "actors" have this same shape.
#include <jansson.h>
#include <reprise/stock.h>
#include <stdlib.h>
#include <string.h>

#include "content/loader.h"
#include "inspect/path.h"
#include "world/hash.h"

enum { MAX_PREFAB_DEPTH = 32, MAX_CHILD_DEPTH = 32, MOST_NODES = 1 << 18 };

static bool read_prefab(rp_loader *loader, int index, const rp_json *wanted_at);

void rp_add_to_digest(rp_builder *builder, uint64_t digest) {
    rp_piece *piece = &builder->loader->content->pieces[builder->blueprint.piece];
    piece->digest += rp_chain(builder->entries, digest);
}

void rp_add_row_to_digest(rp_builder *builder, const rp_row_reader *reader, uint64_t rest) {
    rp_piece *piece = &builder->loader->content->pieces[builder->blueprint.piece];
    uint64_t digest = reader->digest + rest;
    rp_add_to_digest(builder, digest);
    piece->order_part += rp_chain(builder->entries, digest) -
                         rp_chain(builder->entries, digest - reader->order_part);
}

static uint32_t *row_of(const rp_layout *layout, const rp_node *node, int slot) {
    return node->words + layout->slots[slot].node_offset;
}

static void add_component(const rp_layout *layout, rp_node *node, int slot) {
    const rp_table *table = &layout->slots[slot].table;
    if ((node->slots & rp_slot_bit(slot)) == 0) {
        memcpy(row_of(layout, node, slot), table->initial, table->words * sizeof *table->initial);
        node->slots |= rp_slot_bit(slot);
    }
}

// Its error has no place.
static rp_node *add_node(rp_builder *builder, int parent) {
    rp_content *content = builder->loader->content;
    const rp_game *game = content->info.game;
    if (builder->blueprint.count == game->max_actors) {
        rp_fail(builder->loader->error, (rp_place){0}, "too many actors: %s has room for %d",
                game->id, game->max_actors);
        return NULL;
    }
    if (builder->loader->node_count++ == MOST_NODES) {
        rp_fail(builder->loader->error, (rp_place){0},
                "a game's prefabs and levels may expand to %d actors in all", MOST_NODES);
        return NULL;
    }
    rp_node *node = RP_APPEND(builder->blueprint.nodes, builder->blueprint.count);
    node->parent = parent;
    node->words = rp_own(content, content->layout.node_words, sizeof *node->words);
    add_component(&content->layout, node, rp_identity_slot);
    add_component(&content->layout, node, rp_transform_slot);
    return node;
}

void rp_note_use(rp_builder *builder, int used) {
    rp_piece *piece = &builder->loader->content->pieces[builder->blueprint.piece];
    for (int i = 0; i < piece->use_count; i++) {
        if (piece->uses[i] == used) {
            return;
        }
    }
    *RP_APPEND(piece->uses, piece->use_count) = used;
}

bool rp_copy_prefab(rp_builder *builder, int index, int parent) {
    const rp_content *content = builder->loader->content;
    const rp_blueprint *prefab = &content->prefabs[index];
    int first = builder->blueprint.count;
    for (int i = 0; i < prefab->count; i++) {
        rp_node *node = add_node(builder, i == 0 ? parent : first + prefab->nodes[i].parent);
        if (node == NULL) {
            return false;
        }
        node->slots = prefab->nodes[i].slots;
        memcpy(node->words, prefab->nodes[i].words, content->layout.node_words * sizeof(uint32_t));
    }
    rp_note_use(builder, prefab->piece);
    rp_add_to_digest(builder, rp_name_of(rp_content_name(content, RP_ASSET_PREFAB, index)));
    return true;
}

static bool copy_prefab(rp_builder *builder, const rp_json *at, int parent) {
    rp_content *content = builder->loader->content;
    const char *text = "";
    if (!rp_json_string(at, &text) || !rp_admit(builder->loader, RP_ASSET_PREFAB, text)) {
        return false;
    }
    const rp_asset_list *known = &content->assets[RP_ASSET_PREFAB];
    int index = rp_content_find_word(content, RP_ASSET_PREFAB, text);
    if (index < 0) {
        return rp_json_fail_unknown(at, "prefab", text, known->names, (size_t)known->count);
    }
    rp_check_spelling(builder->loader, at, RP_ASSET_PREFAB, index);
    return read_prefab(builder->loader, index, at) &&
           (rp_copy_prefab(builder, index, parent) || rp_json_place_error(at));
}

static bool read_component(rp_builder *builder, rp_node *node, const rp_json *member) {
    const rp_layout *layout = &builder->loader->content->layout;
    int slot = rp_slot_called(layout, member->key);
    if (slot < 0 || slot == rp_identity_slot) {
        rp_fail_unknown_component(layout, 1, member->key, (rp_place){0}, member->error);
        return rp_json_place_error(member);
    }
    const rp_table *table = &layout->slots[slot].table;
    if (!rp_json_once(member, table->name)) {
        return false;
    }
    if (json_is_null(member->value) && slot != rp_transform_slot) {
        node->slots &= ~rp_slot_bit(slot);
        rp_add_to_digest(builder, ~table->presence_key);
        return true;
    }
    add_component(layout, node, slot);
    rp_row_reader reader = {builder->loader, table, row_of(layout, node, slot),
                            .handles = builder->resumes};
    bool ok = rp_read_row(&reader, member);
    rp_add_row_to_digest(builder, &reader, table->presence_key);
    return ok;
}

static bool check_components(const rp_layout *layout, const rp_node *node,
                             const rp_json *components) {
    EACH_BIT (slot, node->slots) {
        const rp_table *table = &layout->slots[slot].table;
        rp_json own = rp_json_member(components, table->name);
        const rp_json *at = own.value != NULL ? &own : components;
        EACH_BIT (missing, layout->slots[slot].required & ~node->slots) {
            return rp_json_fail(at, "\"%s\" requires the component \"%s\", which this actor lacks",
                                table->name, layout->slots[missing].table.name);
        }
        if (!rp_check_required(table, row_of(layout, node, (int)slot), at)) {
            return false;
        }
    }
    return true;
}

static bool read_components(rp_builder *builder, rp_node *node, const rp_json *entry) {
    const rp_layout *layout = &builder->loader->content->layout;
    rp_json components = rp_json_member(entry, "components");
    bool ok = rp_json_object(&components, NULL);
    for (rp_json member = {0}; ok && rp_json_next(&components, &member);) {
        ok = read_component(builder, node, &member);
    }
    if (ok && node->parent >= 0) {
        if (layout->slots[rp_attach_slot].component == NULL) {
            return rp_json_fail(entry,
                                "this game has no \"attach\" component, which a child needs");
        }
        add_component(layout, node, rp_attach_slot);
    }
    return ok && check_components(layout, node, &components);
}

static bool read_identity(rp_builder *builder, rp_node *node, const rp_json *entry) {
    rp_content *content = builder->loader->content;
    const rp_identity *identity = (const rp_identity *)node->words;
    rp_json handle = rp_json_member(entry, "handle");
    rp_json name = rp_json_member(entry, "name");
    rp_json state = rp_json_member(entry, "state");
    if (handle.value != NULL && !builder->resumes) {
        return rp_json_fail(&handle, "only a world with \"resume\": true gives handles");
    }
    const char *const *in_file = RP_LIST("game", "prefab", "components", "children");
    rp_row_reader reader = {builder->loader, &content->layout.slots[rp_identity_slot].table,
                            node->words, .handles = true,
                            .others = entry->parent == NULL ? in_file : in_file + 1};
    if (!rp_read_row(&reader, entry)) {
        return false;
    }
    rp_add_row_to_digest(builder, &reader, (uint64_t)node->parent);
    if (builder->resumes && identity->handle == RP_NO_ACTOR) {
        return rp_json_fail(entry, "every actor of a resumed world needs a \"handle\"");
    }
    if (identity->state == RP_DESTROYED) {
        return rp_json_fail(&state, "an actor starts active or paused");
    }
    if (identity->name == rp_name_of("game") || identity->name == rp_name_of("none")) {
        return rp_json_fail(&name, "\"game\" and \"none\" are not free as names of actors");
    }
    rp_name_entry *known = (rp_name_entry *)rp_content_entry(content, identity->name);
    if (known != NULL) {
        known->of_actor = true;
    }
    return true;
}

static int depth_of(const rp_blueprint *blueprint, int node) {
    int depth = 0;
    for (; node >= 0; node = blueprint->nodes[node].parent) {
        depth++;
    }
    return depth;
}

bool rp_read_actor(rp_builder *builder, const rp_json *entry, int parent) {
    rp_json prefab = rp_json_member(entry, "prefab");
    rp_json children = rp_json_member(entry, "children");
    int index = builder->blueprint.count;
    builder->entries++;
    if (depth_of(&builder->blueprint, parent) == MAX_CHILD_DEPTH) {
        return rp_json_fail(entry, "children may nest %d deep at most", MAX_CHILD_DEPTH);
    }
    bool ok =
        rp_json_object(entry, NULL) && rp_json_list(&children) &&
        (prefab.value != NULL ? copy_prefab(builder, &prefab, parent)
                              : add_node(builder, parent) != NULL || rp_json_place_error(entry)) &&
        builder->blueprint.count > index &&
        read_identity(builder, &builder->blueprint.nodes[index], entry) &&
        read_components(builder, &builder->blueprint.nodes[index], entry);
    for (size_t i = 0; ok && i < rp_json_length(&children); i++) {
        rp_json child = rp_json_item(&children, i);
        ok = rp_read_actor(builder, &child, index);
    }
    if (ok && builder->resumes && builder->blueprint.count > index + 1) {
        return rp_json_fail(entry, "a resumed world lists each actor by itself, with no children");
    }
    return ok;
}

static bool fail_cycle(const rp_loader *loader, int index, const rp_json *at) {
    const char *const *names = loader->content->assets[RP_ASSET_PREFAB].names;
    rp_buffer cycle = {0};
    for (int i = 0; i < loader->reading_count; i++) {
        if (cycle.size > 0 || loader->reading[i] == index) {
            rp_buffer_printf(&cycle, "%s -> ", names[loader->reading[i]]);
        }
    }
    rp_json_fail(at, "prefabs form a cycle: %s%s", rp_buffer_text(&cycle), names[index]);
    rp_buffer_free(&cycle);
    return false;
}

// A kind that is only its base's name is not inherited: it gives way to the prefab's own.
static void settle_kind(const rp_content *content, rp_node *root, const rp_json *json,
                        const char *name) {
    rp_identity *identity = (rp_identity *)root->words;
    const char *word = json_string_value(rp_json_member(json, "prefab").value);
    int base = word != NULL ? rp_content_find_word(content, RP_ASSET_PREFAB, word) : -1;
    bool by_default =
        identity->kind == 0 ||
        (base >= 0 && base == rp_content_find(content, RP_ASSET_PREFAB, identity->kind));
    if (by_default && rp_json_member(json, "kind").value == NULL) {
        identity->kind = rp_name_of(name);
    }
}

static bool build_prefab(rp_loader *loader, int index, const rp_json *json) {
    rp_content *content = loader->content;
    const char *name = rp_content_name(content, RP_ASSET_PREFAB, index);
    rp_builder builder = {.loader = loader};
    builder.blueprint.piece = rp_add_piece(content, "prefab", name, json->file);
    bool ok = rp_check_game_key(loader, json) && rp_read_actor(&builder, json, -1);
    if (ok) {
        settle_kind(content, builder.blueprint.nodes, json, name);
    }
    content->prefabs[index] = builder.blueprint;
    return ok;
}

static bool read_prefab(rp_loader *loader, int index, const rp_json *wanted_at) {
    rp_prefab_source source = loader->prefabs[index]; // reading may move the array
    if (source.progress != RP_UNREAD) {
        return source.progress == RP_READ || fail_cycle(loader, index, wanted_at);
    }
    if (loader->reading_count == MAX_PREFAB_DEPTH) {
        return rp_json_fail(wanted_at, "prefabs may nest %d deep at most", MAX_PREFAB_DEPTH);
    }
    loader->prefabs[index].progress = RP_READING;
    *RP_APPEND(loader->reading, loader->reading_count) = index;
    bool ok = false;
    if (source.in_level) {
        ok = build_prefab(loader, index, &source.inline_json);
    } else {
        rp_json root;
        const char *file = rp_content_file(loader->content, RP_ASSET_PREFAB, index);
        ok = rp_json_open(&root, loader->reader, file, loader->error) &&
             build_prefab(loader, index, &root);
        rp_json_close(&root);
    }
    loader->reading_count--;
    loader->prefabs[index].progress = RP_READ;
    return ok;
}

// A level given by path may be a copy of a bundled one, or a world written from it, so its own
// prefabs take the place of those that bundled levels define. It may also be older than a
// prefab file that a revision added.
static bool replace_prefab(rp_loader *loader, const char *name, const char *file,
                           rp_prefab_source source) {
    rp_content *content = loader->content;
    int index = rp_content_find(content, RP_ASSET_PREFAB, rp_name_of(name));
    if (content->custom_level == NULL || index < 0 ||
        (!loader->prefabs[index].in_level && content->info.rules == 1) ||
        strcmp(rp_content_name(content, RP_ASSET_PREFAB, index), name) != 0) {
        return false;
    }
    // Goldens find a piece by its kind and name.
    content->pieces[content->prefabs[index].piece].kind = "replaced-prefab";
    free(content->prefabs[index].nodes);
    content->prefabs[index] = (rp_blueprint){0};
    content->assets[RP_ASSET_PREFAB].files[index] = file;
    loader->prefabs[index] = source;
    return true;
}

bool rp_declare_prefab(rp_loader *loader, const char *name, const char *file, rp_json inline_json) {
    rp_content *content = loader->content;
    rp_prefab_source source = {RP_UNREAD, inline_json.value != NULL, inline_json};
    if (replace_prefab(loader, name, file, source)) {
        return true;
    }
    size_t count = (size_t)rp_content_count(content, RP_ASSET_PREFAB);
    content->prefabs = rp_grow(content->prefabs, count, sizeof *content->prefabs);
    loader->prefabs = rp_grow(loader->prefabs, count, sizeof *loader->prefabs);
    loader->prefabs[count] = source;
    return rp_declare(loader, RP_ASSET_PREFAB, name, file);
}

bool rp_read_prefabs(rp_loader *loader) {
    const rp_content *content = loader->content;
    bool ok = true;
    for (int i = 0; ok && i < rp_content_count(content, RP_ASSET_PREFAB); i++) {
        ok = read_prefab(loader, i, NULL);
    }
    for (size_t i = 0; i < loader->demand_count; i++) {
        const rp_demand *demand = &loader->demands[i];
        if (ok &&
            (content->prefabs[demand->prefab].nodes->slots & rp_slot_bit(demand->slot)) == 0) {
            ok = rp_fail(loader->error, (rp_place){0}, "%s", demand->failure);
        }
        free(demand->failure);
    }
    loader->demand_count = 0;
    loader->phase = RP_AFTER_PREFABS;
    return ok;
}
