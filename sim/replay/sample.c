#include "replay/sample.h"

#include <inttypes.h>
#include <reprise/inspect.h>
#include <string.h>

#include "world/engine.h"

void rp_sample_write_row(rp_buffer *out, const rp_content *content, const rp_table *table,
                         const uint32_t *row) {
    for (uint32_t i = 0; i < table->words; i++) {
        const rp_leaf *leaf = &table->leaves[table->by_name[i]];
        if (row[table->by_name[i]] != 0 && !rp_is_later_field(content, leaf->field)) {
            rp_buffer_printf(out, " %s=", leaf->name);
            rp_format_value(out, content, leaf->field, row[table->by_name[i]]);
        }
    }
}

// The actor's component whose name comes next after `previous`, or -1.
static int next_by_name(const rp_world *world, rp_actor actor, const char *previous) {
    const rp_layout *layout = &world->content->layout;
    int next = -1;
    for (int i = 0; i < layout->slot_count; i++) {
        const char *name = layout->slots[layout->order[i]].table.name;
        if (rp_has_slot(world, layout->order[i], actor) && strcmp(name, previous) > 0 &&
            (next < 0 || strcmp(name, layout->slots[next].table.name) < 0)) {
            next = layout->order[i];
        }
    }
    return next;
}

// The line of an actor, or for RP_NO_ACTOR the game's, with no line end.
static void write_line(rp_buffer *out, const rp_world *world, rp_actor actor) {
    const rp_layout *layout = &world->content->layout;
    if (actor == RP_NO_ACTOR) {
        rp_buffer_add(out, "= game");
        rp_sample_write_row(out, world->content, &layout->game, (const uint32_t *)world->core);
        return;
    }
    rp_buffer_printf(out, "= #%u", (unsigned)rp_actor_index(actor));
    for (int slot = next_by_name(world, actor, ""); slot >= 0;
         slot = next_by_name(world, actor, layout->slots[slot].table.name)) {
        rp_buffer_printf(out, " %s:", layout->slots[slot].table.name);
        rp_sample_write_row(out, world->content, &layout->slots[slot].table,
                            rp_row(world, slot, rp_actor_index(actor)));
    }
}

static bool write_within(rp_buffer *out, size_t limit, const rp_world *world, rp_actor actor) {
    size_t before = out->size;
    write_line(out, world, actor);
    rp_buffer_add(out, "\n");
    bool fits = out->size <= limit;
    rp_buffer_truncate(out, fits ? out->size : before);
    return fits;
}

bool rp_sample_write(const rp_world *world, size_t room, rp_buffer *out) {
    size_t limit = out->size + room;
    bool whole = write_within(out, limit, world, RP_NO_ACTOR);
    for (int named = 1; named >= 0; named--) {
        RP_EACH_PRESENT (actor, world, rp_identity) {
            if ((RP_GET(world, rp_identity, actor)->name != 0) == named &&
                !write_within(out, limit, world, actor)) {
                return false;
            }
        }
    }
    return whole;
}

int rp_actors_present(const rp_world *world) {
    int count = 0;
    RP_EACH_PRESENT (actor, world, rp_identity) {
        count++;
    }
    return count;
}

void rp_sample_write_pieces(const rp_world *world, int *written, rp_buffer *out) {
    const rp_engine *engine = ENGINE(world);
    for (; *written < engine->used_count; ++*written) {
        const rp_piece *piece = &world->content->pieces[engine->used_pieces[*written]];
        rp_buffer_printf(out, "content %s %s %016" PRIx64, piece->kind, piece->name, piece->digest);
        if (piece->order_part != 0) {
            rp_buffer_printf(out, " %016" PRIx64, rp_digest_by_name(piece));
        }
        rp_buffer_add(out, "\n");
    }
}
