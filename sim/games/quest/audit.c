// What must always hold, and how near the end of a level is.
#include "quest.h"

static void audit_route(const rp_world *world, rp_audit *audit, rp_actor actor) {
    const quest_soldier *soldier = RP_GET(world, quest_soldier, actor);
    for (int i = soldier->next; i < soldier->length; i++) {
        rp_cell cell = quest_route_cell(soldier, i);
        rp_require(audit,
                   rp_map_contains(rp_world_map(world), cell) && !rp_tile_at(world, cell)->solid,
                   actor, "has a route through a wall");
    }
}

void quest_audit(const rp_world *world, rp_audit *audit) {
    rp_actor player = quest_player(world);
    rp_audit_bodies(world, audit);
    rp_audit_health(world, audit);
    rp_audit_lives(world, audit,
                   RP_GET(world, rp_health, player)->points + RP_STATE(world, quest_state)->sparks);
    RP_EACH (figure, world, quest_figure) {
        rp_require(audit, rp_map_contains(rp_world_map(world), quest_cell_of(world, figure)),
                   figure, "is outside the level");
    }
    RP_EACH (soldier, world, quest_soldier) {
        audit_route(world, audit, soldier);
    }
    RP_EACH (foe, world, quest_foe) {
        rp_require(audit, RP_GET(world, rp_health, foe)->points > 0, foe, "stands with no health");
    }
    const quest_state *state = RP_STATE(world, quest_state);
    bool hooked = RP_FIRST(world, quest_hook) != RP_NO_ACTOR;
    rp_require(audit, !rp_in_scene(world, "explore") || rp_is_active(world, player) || hooked,
               player, "hangs in the air with no hook");
    rp_require(audit, !rp_tile_at(world, rp_cell_at(rp_world_map(world), state->refuge))->solid,
               RP_NO_ACTOR, "the refuge is inside a wall");
    RP_EACH (actor, world, quest_room) {
        const quest_room *room = RP_GET(world, quest_room, actor);
        rp_require(audit, !room->sealed || quest_room_holds(room, quest_cell_of(world, player), 3),
                   actor, "is sealed with the hero away");
    }
}

enum { MOST_CELLS = 128 * 128 };
typedef enum cell_note { UNSEEN, WANTED, SEEN } cell_note;
typedef struct visit {
    int16_t x, y;
    int32_t pixels;
} visit;

static int32_t number_of(const rp_map *map, rp_cell cell) {
    return cell.y * map->columns + cell.x;
}

static void want(const rp_world *world, rp_actor actor, uint8_t *notes) {
    rp_cell cell = quest_cell_of(world, actor);
    if (rp_map_contains(rp_world_map(world), cell)) {
        notes[number_of(rp_world_map(world), cell)] = WANTED;
    }
}

// In pixels, to the nearest wanted cell, stairs, or door that a key would open. Whatever can be cut
// is no obstacle.
static int32_t way_to_go(const rp_world *world, uint8_t *notes) {
    const rp_map *map = rp_world_map(world);
    rp_vec2 at = rp_position(world, quest_player(world));
    visit queue[MOST_CELLS + 1];
    queue[0] = (visit){(int16_t)rp_cell_at(map, at).x, (int16_t)rp_cell_at(map, at).y};
    for (int32_t next = 0, count = 1; next < count; next++) {
        for (int facing = 0; facing < 4; facing++) {
            rp_cell cell = {queue[next].x + quest_ahead(facing).x,
                            queue[next].y + quest_ahead(facing).y};
            if (!rp_map_contains(map, cell) || notes[number_of(map, cell)] == SEEN) {
                continue;
            }
            const rp_tile *tile = rp_tile_at(world, cell);
            rp_vec2 way = rp_vec2_sub(rp_cell_centre(map, cell), at);
            int32_t pixels = queue[next].pixels +
                             rp_floor(next == 0 ? rp_abs(way.x) + rp_abs(way.y) : map->tile_size);
            bool door = rp_tile_is(tile, "door");
            if (notes[number_of(map, cell)] == WANTED || rp_tile_is(tile, "stairs") ||
                (door && RP_STATE(world, quest_state)->keys > 0)) {
                return pixels;
            }
            notes[number_of(map, cell)] = SEEN;
            bool barred = door || quest_is(tile, "bars") || quest_is(tile, "span");
            if (!barred && (!tile->solid || tile->becomes != 0)) {
                queue[count++] = (visit){(int16_t)cell.x, (int16_t)cell.y, pixels};
            }
        }
    }
    return 0;
}

// What a room still asks for: its switches, and the foes of an ambush.
static int32_t want_trials(const rp_world *world, uint8_t *notes) {
    int32_t count = 0;
    RP_EACH_PRESENT (actor, world, quest_foe) {
        const quest_room *room = RP_FIND(world, quest_room, RP_GET(world, quest_foe, actor)->room);
        if (room != NULL && room->ambush) {
            count += RP_GET(world, rp_health, actor)->points;
            want(world, actor, notes);
        }
    }
    RP_EACH_PRESENT (actor, world, quest_switch) {
        if (!RP_GET(world, quest_switch, actor)->on) {
            count++;
            want(world, actor, notes);
        }
    }
    return count;
}

// Each key that is taken or used is a stage, as is each tool and trial, and within one it is good
// to be near the next.
static int32_t outlook(const rp_world *world) {
    enum { A_PIXEL = 100, A_HEART = 20000, A_STAGE = 1000000, MOST_STAGES = 1000 };
    const rp_map *map = rp_world_map(world);
    uint8_t notes[MOST_CELLS] = {UNSEEN};
    int32_t stages_left = RP_STATE(world, quest_state)->keys;
    int32_t hearts = RP_GET(world, rp_health, quest_player(world))->points;
    if (map->columns * map->rows > MOST_CELLS) {
        return A_HEART * hearts;
    }
    RP_EACH_PRESENT (actor, world, quest_pickup) {
        int32_t gift = RP_GET(world, quest_pickup, actor)->gift;
        bool needed = gift == quest_gift_key || gift == quest_gift_tool;
        bool caged = quest_is(rp_tile_at(world, quest_cell_of(world, actor)), "bars");
        stages_left += needed ? 2 : 0;
        if ((needed && !caged) || gift == quest_gift_flame) {
            want(world, actor, notes);
        }
    }
    stages_left += want_trials(world, notes);
    RP_EACH_PRESENT (guardian, world, quest_guardian) {
        const rp_health *health = RP_GET(world, rp_health, guardian);
        hearts += health->most - health->points;
        want(world, guardian, notes);
    }
    return A_HEART * hearts - A_STAGE * rp_min(stages_left, MOST_STAGES) -
           A_PIXEL * way_to_go(world, notes);
}

// The way on is not always toward the stairs, so it goes by what has been found and felled.
rp_progress quest_progress(const rp_world *world) {
    int32_t wounds = 0;
    RP_EACH (guardian, world, quest_guardian) {
        const rp_health *health = RP_GET(world, rp_health, guardian);
        wounds += health->most - health->points;
    }
    return (rp_progress){RP_CORE(world)->score + wounds,
                         (uint32_t)RP_STATE(world, quest_state)->keys,
                         rp_in_scene(world, "fainted"), outlook};
}
