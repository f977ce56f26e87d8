#include <reprise/inspect.h>

#include "inspect/path.h"
#include "world/engine.h"

static void list_row(const rp_world *world, const rp_table *table, const uint32_t *row,
                     rp_field_visitor *visit, void *context) {
    rp_buffer value = {0};
    for (uint32_t word = 0; word < table->words; word++) {
        // The cells that have not been set would bury the rest.
        if (table->leaves[word].field->columns > 0 && row[word] == 0) {
            continue;
        }
        rp_buffer_truncate(&value, 0);
        rp_format_value(&value, world->content, table->leaves[word].field, row[word]);
        visit(context, table->name, table->leaves[word].name, rp_buffer_text(&value));
    }
    rp_buffer_free(&value);
}

// One player's is the game's status.
static void list_results(const rp_world *world, rp_field_visitor *visit, void *context) {
    for (int player = 0; rp_players(world) > 1 && player < rp_players(world); player++) {
        visit(context, world->content->layout.game.name, rp_result_names[player],
              rp_result_field.choices[rp_result_value(world, player)]);
    }
}

void rp_list_fields(const rp_world *world, rp_actor actor, rp_field_visitor *visit, void *context) {
    const rp_layout *layout = &world->content->layout;
    if (actor == RP_NO_ACTOR) {
        list_results(world, visit, context);
        list_row(world, &layout->game, (const uint32_t *)world->core, visit, context);
    }
    for (int i = 0; actor != RP_NO_ACTOR && i < layout->slot_count; i++) {
        int slot = layout->order[i];
        if (rp_has_slot(world, slot, actor)) {
            list_row(world, &layout->slots[slot].table, rp_row(world, slot, rp_actor_index(actor)),
                     visit, context);
        }
    }
}
