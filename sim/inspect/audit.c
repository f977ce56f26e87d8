// Holding a world to its game's invariants, and to those that every game has.
#include <reprise/audit.h>
#include <reprise/inspect.h>

#include "world/engine.h"

static void add_actor(rp_buffer *out, const rp_world *world, rp_actor actor) {
    const rp_identity *identity = RP_FIND(world, rp_identity, actor);
    if (identity != NULL && identity->name != 0) {
        rp_buffer_add(out, rp_text(world, identity->name));
    } else {
        rp_buffer_printf(out, "#%u", (unsigned)rp_actor_index(actor));
    }
}

static bool out_of_range(const rp_world *world, rp_actor actor, const rp_table *table,
                         uint32_t word, uint32_t value, rp_breach *breach) {
    const rp_leaf *leaf = &table->leaves[word];
    rp_buffer text = {0};
    if (actor != RP_NO_ACTOR) {
        add_actor(&text, world, actor);
        rp_buffer_add(&text, ".");
    }
    rp_buffer_printf(&text, "%s.%s is ", table->name, leaf->name);
    rp_format_value(&text, world->content, leaf->field, value);
    rp_buffer_add(&text, ", outside its range of ");
    rp_format_value(&text, world->content, leaf->field, (uint32_t)leaf->field->min);
    rp_buffer_add(&text, " to ");
    rp_format_value(&text, world->content, leaf->field, (uint32_t)leaf->field->max);
    breach->rule = rp_name_of(table->name) + 3 * rp_name_of(leaf->field->name);
    rp_fail(&breach->words, (rp_place){0}, "%s", text.data);
    rp_buffer_free(&text);
    return false;
}

static bool row_is_in_range(const rp_world *world, rp_actor actor, const rp_table *table,
                            const uint32_t *row, rp_breach *breach) {
    for (uint32_t i = 0; i < table->ranged_count; i++) {
        uint32_t word = table->ranged[i];
        const rp_field *field = table->leaves[word].field;
        if (!rp_is_within((int32_t)row[word], field->min, field->max)) {
            return out_of_range(world, actor, table, word, row[word], breach);
        }
    }
    return true;
}

// A world with a field outside its range could be written, but not read back.
static bool is_in_range(const rp_world *world, rp_breach *breach) {
    const rp_layout *layout = ENGINE(world)->layout;
    for (int i = 0; i < layout->slot_count; i++) {
        int slot = layout->order[i];
        const rp_table *table = &layout->slots[slot].table;
        if (table->ranged_count == 0) {
            continue;
        }
        RP_EACH_(actor, world, slot, RP_MARK_PRESENT) {
            if (!row_is_in_range(world, actor, table, rp_row(world, slot, rp_actor_index(actor)),
                                 breach)) {
                return false;
            }
        }
    }
    return row_is_in_range(world, RP_NO_ACTOR, &layout->game, (const uint32_t *)world->core,
                           breach);
}

bool rp_world_audit(const rp_world *world, rp_breach *breach) {
    const rp_game *game = world->content->info.game;
    rp_audit audit = {0};
    if (game->invariants != NULL) {
        game->invariants(world, &audit);
    }
    if (audit.breach == NULL) {
        return is_in_range(world, breach);
    }
    rp_buffer subject = {0};
    if (audit.actor != RP_NO_ACTOR) {
        const rp_identity *identity = RP_FIND(world, rp_identity, audit.actor);
        add_actor(&subject, world, audit.actor);
        if (identity != NULL && identity->name == 0 && identity->kind != 0) {
            rp_buffer_printf(&subject, " (%s)", rp_text(world, identity->kind));
        }
        rp_buffer_add(&subject, " ");
    }
    breach->rule = rp_name_of(audit.breach);
    rp_fail(&breach->words, (rp_place){0}, "%s%s", rp_buffer_text(&subject), audit.breach);
    rp_buffer_free(&subject);
    return false;
}
