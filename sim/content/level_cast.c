// Checks on a level's actors as a whole: their names, their links and the game's roles.
#include "content/loader.h"
#include "world/engine.h"

static const rp_identity *identity_of(const rp_node *node) {
    return (const rp_identity *)node->words;
}

static const rp_node *node_named(const rp_blueprint *blueprint, rp_name name) {
    for (int i = 0; i < blueprint->count; i++) {
        if (identity_of(&blueprint->nodes[i])->name == name) {
            return &blueprint->nodes[i];
        }
    }
    return NULL;
}

static const char *text_of(const rp_content *content, rp_name name) {
    const rp_name_entry *entry = rp_content_entry(content, name);
    return entry != NULL ? entry->text : "?";
}

// Copies of one prefab may have children of the same name, so only top actors need their own.
bool rp_check_unique(const rp_builder *builder, int index, const rp_json *entry) {
    const rp_identity *new_one = identity_of(&builder->blueprint.nodes[index]);
    for (int i = 0; (builder->resumes || new_one->name != 0) && i < index; i++) {
        const rp_identity *other = identity_of(&builder->blueprint.nodes[i]);
        if (builder->resumes && rp_actor_index(other->handle) == rp_actor_index(new_one->handle)) {
            return rp_json_fail(entry, "an earlier actor has the same index");
        }
        if (!builder->resumes && other->name == new_one->name) {
            return rp_json_fail(entry, "an earlier actor is also called \"%s\"",
                                text_of(builder->loader->content, other->name));
        }
    }
    return true;
}

bool rp_check_links(const rp_builder *builder, const rp_table *table, const uint32_t *row,
                    const rp_json *at) {
    for (uint32_t i = 0; !builder->resumes && i < table->link_count; i++) {
        rp_name name = row[table->links[i]];
        if (name != 0 && node_named(&builder->blueprint, name) == NULL) {
            return rp_json_fail(at, "%s.%s names the actor \"%s\", which this level does not place",
                                table->name, table->leaves[table->links[i]].name,
                                text_of(builder->loader->content, name));
        }
    }
    return true;
}

static bool check_all_links(const rp_builder *builder, const rp_json *actors) {
    const rp_layout *layout = &builder->loader->content->layout;
    size_t entries = 0;
    for (int i = 0; i < builder->blueprint.count; i++) {
        const rp_node *node = &builder->blueprint.nodes[i];
        entries += node->parent < 0;
        rp_json entry = rp_json_item(actors, entries - 1);
        EACH_BIT (number, node->slots) {
            const rp_slot *slot = &layout->slots[number];
            if (!rp_check_links(builder, &slot->table, node->words + slot->node_offset, &entry)) {
                return false;
            }
        }
    }
    return true;
}

// Children and the actors of a resumed world may share a name, and any of them could be found.
static bool is_filled(const rp_builder *builder, const rp_role *role) {
    int slot = rp_slot_named(&builder->loader->content->layout, role->component);
    rp_name name = rp_name_of(role->name);
    bool filled = false;
    for (int i = 0; slot >= 0 && i < builder->blueprint.count; i++) {
        const rp_node *node = &builder->blueprint.nodes[i];
        if (identity_of(node)->name == name && (node->slots & rp_slot_bit(slot)) == 0) {
            return false;
        }
        filled = filled || identity_of(node)->name == name;
    }
    return filled;
}

static bool check_roles(const rp_builder *builder, const rp_json *actors, const char *map_file) {
    const rp_content *content = builder->loader->content;
    const rp_role *role = content->info.game->roles;
    for (; role != NULL && role->name != NULL; role++) {
        if (!is_filled(builder, role)) {
            rp_fail(actors->error, (rp_place){map_file, 1, map_file != NULL},
                    "%s needs an actor called \"%s\" with the component \"%s\"",
                    content->info.game->id, role->name, role->component);
            return map_file == NULL && rp_json_place_error(actors);
        }
    }
    return true;
}

bool rp_check_cast(const rp_builder *builder, const rp_json *actors, const char *map_file) {
    return check_roles(builder, actors, map_file) && check_all_links(builder, actors);
}
