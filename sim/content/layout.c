// From a game's descriptor to its tables and the shape of its block.
#include <stdlib.h>
#include <string.h>

#include "content/loader.h"
#include "inspect/path.h"
#include "inspect/value.h"
#include "world/fold.h"
#include "world/hash.h"

static const rp_field *const core_fields = RP_FIELDS(RP_CORE_FIELDS);

static const char *leaf_name(rp_content *content, const rp_field *field, uint32_t word) {
    uint32_t axes = rp_field_axes(field);
    rp_buffer name = {0};
    rp_buffer_add(&name, field->bare ? "" : field->name);
    if (field->columns > 0) {
        rp_buffer_printf(&name, "[%d][%d]", (int)word % field->columns, (int)word / field->columns);
    } else if (field->count > 0) {
        rp_buffer_printf(&name, "[%u]", (unsigned)(word / axes));
    }
    if (axes > 1) {
        rp_buffer_printf(&name, "%s%c", field->bare ? "" : ".", 'x' + (int)(word % axes));
    }
    const char *owned = rp_own_text(content, name.data);
    rp_buffer_free(&name);
    return owned;
}

typedef struct named_word {
    const char *name;
    uint32_t word;
} named_word;

static int compare_layout_names(const void *a, const void *b) {
    return strcmp(((const named_word *)a)->name, ((const named_word *)b)->name);
}

static const uint32_t *sort_by_name(rp_content *content, const rp_leaf *leaves, uint32_t count) {
    named_word *sorted = rp_allocate(count, sizeof *sorted);
    for (uint32_t word = 0; word < count; word++) {
        sorted[word] = (named_word){leaves[word].name, word};
    }
    qsort(sorted, count, sizeof *sorted, compare_layout_names);
    uint32_t *words = rp_own(content, count, sizeof *words);
    for (uint32_t i = 0; i < count; i++) {
        words[i] = sorted[i].word;
    }
    free(sorted);
    return words;
}

void rp_flatten(rp_content *content, rp_table *table, const char *name, const rp_field *fields) {
    *table = (rp_table){.name = name, .fields = fields, .presence_key = rp_hash_text(name, 0)};
    for (const rp_field *field = fields; field->name != NULL; field++) {
        table->words += rp_field_words(field);
    }
    rp_leaf *leaves = rp_own(content, table->words, sizeof *leaves);
    uint32_t *initial = rp_own(content, table->words, sizeof *initial);
    uint64_t *keys = rp_own(content, table->words + RP_FOLD_LANES, sizeof *keys);
    uint32_t *links = rp_own(content, table->words, sizeof *links);
    uint32_t *choices = rp_own(content, table->words, sizeof *choices);
    uint32_t *ranged = rp_own(content, table->words, sizeof *ranged);
    uint32_t word = 0;
    for (const rp_field *field = fields; field->name != NULL; field++) {
        for (uint32_t part = 0; part < rp_field_words(field); part++, word++) {
            leaves[word] = (rp_leaf){leaf_name(content, field, part), field};
            bool later = rp_is_later_field(content, field);
            initial[word] = (uint32_t)(later ? field->off : field->initial);
            keys[word] = later ? 0 : rp_hash_text(leaves[word].name, table->presence_key) | 1U;
            if (field->type == RP_FIELD_ACTOR) {
                links[table->link_count++] = word;
            }
            if (field->type == RP_FIELD_ENUM || field->type == RP_FIELD_FLAGS) {
                choices[table->choice_count++] = word;
            }
            if (field->min < field->max && !later) {
                ranged[table->ranged_count++] = word;
            }
        }
    }
    table->leaves = leaves;
    table->initial = initial;
    table->keys = keys;
    table->links = links;
    table->choices = choices;
    table->ranged = ranged;
    table->by_name = sort_by_name(content, leaves, table->words);
}

// Files and field paths may give a name in any letter case.
static bool has_twin_in_case(const rp_table *table, const char *name) {
    bool has_capital = false;
    for (const char *at = name; *at != '\0'; at++) {
        has_capital |= *at >= 'A' && *at <= 'Z';
    }
    int count = 0;
    for (uint32_t word = 0; has_capital && word < table->words; word++) {
        count += rp_same_word(table->leaves[word].name, name);
    }
    return count > 1;
}

bool rp_check_table(rp_loader *loader, const rp_table *table, rp_place place) {
    for (uint32_t i = 0; i < table->words; i++) {
        const rp_leaf *leaf = &table->leaves[table->by_name[i]];
        const rp_field *field = leaf->field;
        if ((i > 0 && strcmp(leaf->name, table->leaves[table->by_name[i - 1]].name) == 0) ||
            has_twin_in_case(table, leaf->name)) {
            return rp_fail(loader->error, place, "%s has two fields called \"%s\"", table->name,
                           leaf->name);
        }
        if (field->having != NULL && rp_slot_named(&loader->content->layout, field->having) < 0) {
            return rp_fail(loader->error, place, "%s.%s wants the unlisted component \"%s\"",
                           table->name, leaf->name, field->having);
        }
        if (field->since > loader->newest->rules) {
            return rp_fail(loader->error, place, "%s.%s has .since = %d, which is above .rules",
                           table->name, leaf->name, field->since);
        }
        if (field->since > 1 && field->required && table != &loader->content->tuning_table) {
            return rp_fail(loader->error, place,
                           "%s.%s has .since, so it cannot be required: older levels lack it",
                           table->name, leaf->name);
        }
        if (field->stream && (table != &loader->content->layout.game ||
                              field->type != RP_FIELD_BITS || field->count != RP_RANDOM_WORDS)) {
            return rp_fail(
                loader->error, place,
                "%s.%s is a random stream; declare it with RP_STREAM, in the game's state",
                table->name, field->name);
        }
        if (field->per_level && (table != &loader->content->layout.game || field->stream)) {
            return rp_fail(loader->error, place,
                           "%s.%s is per_level, which is only for the game's state, and not for a "
                           "random stream",
                           table->name, field->name);
        }
        if (field->type == RP_FIELD_FLAGS && rp_word_count(field->choices) > 32) {
            return rp_fail(loader->error, place, "%s.%s has more than 32 flags", table->name,
                           leaf->name);
        }
    }
    return true;
}

static size_t field_count(const rp_field *fields) {
    size_t count = 0;
    while (fields != NULL && fields[count].name != NULL) {
        count++;
    }
    return count;
}

static void flatten_game_table(rp_content *content) {
    const rp_game *game = content->info.game;
    rp_layout *layout = &content->layout;
    size_t count = field_count(core_fields);
    rp_field *fields = rp_own(content, count + field_count(game->state) + 3, sizeof *fields);
    memcpy(fields, core_fields, count * sizeof *fields);
    for (size_t i = 0; i < field_count(game->state); i++) {
        fields[count++] = game->state[i];
    }
    layout->tile_words = (uint32_t)(game->settable_map.columns * game->settable_map.rows);
    if (layout->tile_words > 0) {
        fields[count++] = (rp_field){RP_FIELD_NAME,
                                     "tile",
                                     (int)layout->tile_words,
                                     "what each cell has been set to",
                                     .asset = RP_ASSET_TILE,
                                     .per_level = true,
                                     .columns = game->settable_map.columns};
    }
    layout->spent_words = ((uint32_t)game->spent_cells + 31) / 32;
    if (layout->spent_words > 0) {
        fields[count] = (rp_field){RP_FIELD_BITS, "spent", (int)layout->spent_words,
                                   "a bit for each tile that has changed", .per_level = true};
    }
    rp_flatten(content, &layout->game, "game", fields);
}

static bool lay_out_component(rp_loader *loader, const rp_component *component, rp_place place) {
    rp_layout *layout = &loader->content->layout;
    int number = component->slot;
    if (number < 0 || number >= RP_MAX_SLOTS || layout->slots[number].component != NULL) {
        return rp_fail(loader->error, place, "the slot of the component \"%s\" is taken or invalid",
                       component->name);
    }
    if (rp_slot_called(layout, component->name) >= 0 || rp_same_word(component->name, "game")) {
        return rp_fail(loader->error, place, "the component name \"%s\" is taken", component->name);
    }
    rp_slot *slot = &layout->slots[number];
    slot->component = component;
    rp_flatten(loader->content, &slot->table, component->name, component->fields);
    slot->node_offset = layout->node_words;
    layout->node_words += slot->table.words;
    layout->order[layout->slot_count++] = (uint8_t)number;
    if (component->update != NULL || component->update_all != NULL) {
        layout->passes[layout->pass_count++] =
            (rp_pass){component->update_all, component->update, number};
    }
    return true;
}

static bool resolve_requirements(rp_loader *loader, rp_slot *slot, rp_place place) {
    const char *const *names = slot->component->required;
    for (size_t i = 0; i < rp_word_count(names); i++) {
        int required = rp_slot_named(&loader->content->layout, names[i]);
        if (required < 0) {
            return rp_fail(loader->error, place,
                           "the component \"%s\" requires \"%s\", which the game does not list",
                           slot->table.name, names[i]);
        }
        slot->required |= rp_slot_bit(required);
    }
    return true;
}

static bool requires_itself(const rp_layout *layout, int slot) {
    uint64_t reached = layout->slots[slot].required;
    for (int round = 0; round < layout->slot_count; round++) {
        EACH_BIT (other, reached) {
            reached |= layout->slots[other].required;
        }
    }
    return (reached & rp_slot_bit(slot)) != 0;
}

static bool check_laid_out(rp_loader *loader, rp_place place) {
    rp_layout *layout = &loader->content->layout;
    for (int i = 0; i < layout->slot_count; i++) {
        rp_slot *slot = &layout->slots[layout->order[i]];
        if (!resolve_requirements(loader, slot, place) ||
            !rp_check_table(loader, &slot->table, place)) {
            return false;
        }
    }
    for (int i = 0; i < layout->slot_count; i++) {
        if (requires_itself(layout, layout->order[i])) {
            return rp_fail(loader->error, place, "the component \"%s\" requires itself, by a cycle",
                           layout->slots[layout->order[i]].table.name);
        }
    }
    return rp_check_table(loader, &layout->game, place);
}

static void sign_table(rp_layout *layout, const rp_table *table) {
    for (uint32_t word = 0; word < table->words; word++) {
        layout->signature = rp_chain(layout->signature, table->keys[word]);
    }
}

static size_t aligned(size_t size) {
    return (size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
}

static void place_in_block(rp_layout *layout, const rp_game *game) {
    layout->bit_words = ((uint32_t)game->max_actors + 63) / 64;
    size_t bits_size = layout->bit_words * sizeof(uint64_t);
    layout->marks = aligned(((size_t)layout->game.words + 1) * sizeof(uint32_t));
    layout->block_size = layout->marks + layout->bit_words * sizeof(rp_marks);
    layout->signature = rp_hash_text(game->id, 0);
    sign_table(layout, &layout->game);
    for (int i = 0; i < layout->slot_count; i++) {
        rp_slot *slot = &layout->slots[layout->order[i]];
        size_t rows_size = (size_t)game->max_actors * slot->table.words * sizeof(uint32_t);
        slot->bits = layout->block_size;
        slot->rows = slot->bits + bits_size;
        layout->block_size = aligned(slot->rows + rows_size);
        sign_table(layout, &slot->table);
    }
}

bool rp_lay_out(rp_loader *loader) {
    const rp_game *game = loader->content->info.game;
    rp_place place = {game->id, 0};
    flatten_game_table(loader->content);
    bool ok = lay_out_component(loader, &rp_identity_component, place) &&
              lay_out_component(loader, &rp_transform_component, place);
    for (size_t i = 0; ok && game->components != NULL && game->components[i] != NULL; i++) {
        ok = lay_out_component(loader, game->components[i], place);
    }
    rp_fold_variant variants[RP_MOST_FOLD_VARIANTS];
    loader->content->layout.fold = variants[rp_supported_fold_variants(variants) - 1].fold;
    place_in_block(&loader->content->layout, game);
    return ok && check_laid_out(loader, place);
}
