// Which room the hero is in, what it shuts and opens, and where the picture rests.
#include "quest.h"

// A small room is shown below the HUD, with the two rows of its north wall.
#define VIEW_LIFT RP_FIXED(48)
enum { WALL = 1, THRESHOLD = 2 }; // cells around a room: its doors, and how far away is "gone"

rp_box quest_room_box(const rp_world *world, const quest_room *room) {
    rp_fixed half = rp_world_map(world)->tile_size / 2;
    return (rp_box){
        {(room->from[0] + room->to[0] + 1) * half, (room->from[1] + room->to[1] + 1) * half},
        {(room->to[0] - room->from[0] + 1) * half, (room->to[1] - room->from[1] + 1) * half}};
}

// The nearest place to `at` for something of half the size `half` within a box.
static rp_vec2 kept_within(rp_box box, rp_vec2 at, rp_vec2 half) {
    rp_vec2 play = {rp_max(box.half.x - half.x, 0), rp_max(box.half.y - half.y, 0)};
    return (rp_vec2){rp_clamp(at.x, box.centre.x - play.x, box.centre.x + play.x),
                     rp_clamp(at.y, box.centre.y - play.y, box.centre.y + play.y)};
}

rp_vec2 quest_room_view(const rp_world *world, const quest_room *room) {
    rp_box box = quest_room_box(world, room);
    rp_vec2 half = rp_visible_box(world).half;
    rp_vec2 map = rp_vec2_scale(rp_map_size(rp_world_map(world)), RP_ONE / 2);
    rp_vec2 at = kept_within(box, rp_position(world, quest_player(world)), half);
    at.y -= box.half.y + VIEW_LIFT < half.y ? VIEW_LIFT : 0;
    return kept_within((rp_box){map, map}, at, half);
}

rp_actor quest_room_at(const rp_world *world, rp_cell cell) {
    rp_actor best = RP_NO_ACTOR;
    int32_t least = INT32_MAX;
    RP_EACH (actor, world, quest_room) {
        const quest_room *room = RP_GET(world, quest_room, actor);
        int32_t size = (room->to[0] - room->from[0]) * (room->to[1] - room->from[1]);
        if (quest_room_holds(room, cell, WALL) && size < least) {
            best = actor;
            least = size;
        }
    }
    return best;
}

bool quest_is_in_view(const rp_world *world, rp_cell cell) {
    const quest_room *room = RP_FIND(world, quest_room, RP_STATE(world, quest_state)->room);
    return room != NULL ? quest_room_holds(room, cell, WALL)
                        : rp_map_contains(rp_world_map(world), cell);
}

bool quest_is_open_country(const rp_world *world, const quest_room *room) {
    return room->framed && quest_room_box(world, room).half.x > rp_visible_box(world).half.x;
}

// Whatever can hurt, or must be found, glows a little.
int quest_glow_of(const rp_world *world, rp_actor actor) {
    const quest_switch *lever = RP_FIND(world, quest_switch, actor);
    const quest_missile *missile = RP_FIND(world, quest_missile, actor);
    if (RP_HAS(world, quest_hero, actor)) {
        return (RP_STATE(world, quest_state)->tools >> quest_tool_lantern & 1U) != 0 ? 230 : 120;
    }
    if (lever != NULL) {
        return lever->on && (lever->by & quest_blow_flame) != 0 ? 190 : 58;
    }
    if (RP_HAS(world, quest_fire, actor) || RP_HAS(world, quest_boss, actor) ||
        RP_HAS(world, quest_bomb, actor) ||
        (missile != NULL && (missile->blows & quest_blow_flame) != 0)) {
        return 120;
    }
    bool hidden = (RP_GET(world, rp_sprite, actor)->flags & RP_SPRITE_HIDDEN) != 0;
    return hidden ? 0 : 50;
}

bool quest_is_sealed_in(const rp_world *world) {
    const quest_room *room = RP_FIND(world, quest_room, RP_STATE(world, quest_state)->room);
    return room != NULL && room->sealed;
}

bool quest_all_on(const rp_world *world, rp_actor room) {
    RP_EACH_PRESENT (actor, world, quest_switch) {
        const quest_switch *lever = RP_GET(world, quest_switch, actor);
        if (lever->room == room && !lever->on) {
            return false;
        }
    }
    return true;
}

static bool has_foes(const rp_world *world, rp_actor room) {
    RP_EACH_PRESENT (actor, world, quest_foe) {
        if (RP_GET(world, quest_foe, actor)->room == room) {
            return true;
        }
    }
    return false;
}

static void seal(rp_world *world, quest_room *room, bool sealed) {
    if (room->sealed == sealed) {
        return;
    }
    room->sealed = sealed;
    QUEST_EACH_CELL(cell, room, WALL) {
        const rp_tile *tile = rp_tile_at(world, cell);
        if (quest_is(tile, "shutter") && tile->solid != sealed && !quest_is_stood_on(world, cell)) {
            quest_flip_tile(world, cell);
            quest_cue(world, "door", quest_centre(world, cell));
        }
    }
}

void quest_judge_room(rp_world *world, rp_actor actor) {
    quest_room *room = RP_FIND(world, quest_room, actor);
    if (room == NULL || room->solved || !quest_all_on(world, actor) ||
        (room->ambush && has_foes(world, actor))) {
        return;
    }
    bool opens = room->sealed;
    room->solved = true;
    seal(world, room, false);
    QUEST_EACH_CELL(cell, room, WALL) {
        const rp_tile *tile = rp_tile_at(world, cell);
        if ((quest_is(tile, "bars") || quest_is(tile, "span")) &&
            quest_room_at(world, cell) == actor && rp_spend_tile(world, cell)) {
            rp_effect(world, "opened", quest_centre(world, cell), 0);
            opens = true;
        }
    }
    rp_sound(world, opens ? "solved" : "", rp_position(world, quest_player(world)));
}

// In a doorway, the hero belongs to the nearer room.
static rp_actor nearest_framed_room(const rp_world *world) {
    rp_vec2 at = rp_position(world, quest_player(world));
    rp_actor best = RP_NO_ACTOR;
    uint64_t least = UINT64_MAX;
    RP_EACH (actor, world, quest_room) {
        const quest_room *room = RP_GET(world, quest_room, actor);
        rp_vec2 inside = kept_within(quest_room_box(world, room), at, (rp_vec2){0, 0});
        uint64_t gap = rp_vec2_length_squared(rp_vec2_sub(inside, at));
        if (room->framed && gap < least) {
            best = actor;
            least = gap;
        }
    }
    return best;
}

// So that none waits at the door, or on the refuge.
static void send_foes_home(rp_world *world) {
    RP_EACH (actor, world, quest_foe) {
        rp_vec2 home = RP_GET(world, quest_foe, actor)->home;
        quest_soldier *soldier = RP_FIND(world, quest_soldier, actor);
        if (!rp_tile_at(world, rp_cell_at(rp_world_map(world), home))->solid) {
            RP_GET(world, rp_transform, actor)->position.xy = home;
        }
        if (soldier != NULL) {
            soldier->next = soldier->length = 0;
        }
    }
}

static void frame(rp_world *world, rp_actor room) {
    RP_STATE(world, quest_state)->room = room;
    if (room == RP_NO_ACTOR) {
        return;
    }
    RP_GET(world, quest_room, room)->seen = true;
    quest_clear_the_air(world);
    RP_EACH_PRESENT (actor, world, rp_collider) {
        if (!RP_HAS(world, quest_hero, actor)) {
            rp_set_paused(world, actor, !quest_is_in_view(world, quest_cell_of(world, actor)));
        }
    }
    send_foes_home(world);
}

static void aim_camera(rp_world *world) {
    const quest_room *room = RP_FIND(world, quest_room, RP_STATE(world, quest_state)->room);
    if (room == NULL) {
        return;
    }
    RP_EACH (camera, world, rp_camera) {
        RP_GET(world, rp_camera, camera)->lead =
            rp_vec2_sub(quest_room_view(world, room), rp_position(world, quest_player(world)));
    }
}

void quest_mark_refuge(rp_world *world) {
    rp_actor player = quest_player(world);
    rp_cell_range range = rp_cells_under(rp_world_map(world), rp_actor_box(world, player));
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            if (quest_may_be_blocked(rp_tile_at(world, cell))) {
                return;
            }
        }
    }
    RP_STATE(world, quest_state)->refuge = rp_position(world, player);
}

static void enter(rp_world *world, rp_actor actor) {
    quest_room *room = RP_GET(world, quest_room, actor);
    room->entered = room->seen = true;
    quest_mark_refuge(world);
    RP_STATE(world, quest_state)->entrance = RP_STATE(world, quest_state)->refuge;
    if (room->secret) {
        room->secret = false;
        RP_STATE(world, quest_state)->secrets++;
        rp_sound(world, "secret", rp_position(world, quest_player(world)));
    }
    if (room->ambush && room->framed && !room->solved && has_foes(world, actor)) {
        seal(world, room, true);
    }
}

static void leave(rp_world *world, rp_actor actor) {
    quest_room *room = RP_GET(world, quest_room, actor);
    room->entered = false;
    seal(world, room, false);
    quest_put_blocks_back(world, actor);
}

static void watch_doors(rp_world *world) {
    rp_actor player = quest_player(world);
    rp_box hero = rp_actor_box(world, player);
    rp_cell_range under = rp_cells_under(rp_world_map(world), hero);
    RP_EACH (actor, world, quest_room) {
        quest_room *room = RP_GET(world, quest_room, actor);
        if (room->entered && !quest_room_holds(room, under.first, THRESHOLD)) {
            leave(world, actor);
        } else if (!room->entered && quest_room_holds(room, under.first, 0) &&
                   quest_room_holds(room, under.last, 0) && rp_is_active(world, player)) {
            enter(world, actor);
        }
    }
}

static void keep_foes_in(rp_world *world) {
    RP_EACH (actor, world, quest_foe) {
        const quest_room *room = RP_FIND(world, quest_room, RP_GET(world, quest_foe, actor)->room);
        if (room != NULL) {
            rp_box box = rp_actor_box(world, actor);
            RP_GET(world, rp_transform, actor)->position.xy =
                kept_within(quest_room_box(world, room), box.centre, box.half);
        }
    }
}

static void update_rooms(rp_world *world) {
    if (RP_FIRST(world, quest_room) == RP_NO_ACTOR || !rp_in_scene(world, "explore")) {
        return;
    }
    rp_actor framed = RP_STATE(world, quest_state)->room;
    const quest_room *room = RP_FIND(world, quest_room, framed);
    if (room != NULL && !quest_room_holds(room, quest_cell_of(world, quest_player(world)), 0) &&
        rp_is_active(world, quest_player(world)) && nearest_framed_room(world) != framed) {
        frame(world, nearest_framed_room(world));
    }
    watch_doors(world);
    keep_foes_in(world);
    aim_camera(world);
}

static void cut_to_hero(rp_world *world) {
    frame(world, nearest_framed_room(world));
    aim_camera(world);
    rp_snap_camera(world);
}

void quest_start_rooms(rp_world *world) {
    RP_EACH (actor, world, quest_foe) {
        RP_GET(world, quest_foe, actor)->home = rp_position(world, actor);
        RP_GET(world, quest_foe, actor)->room = quest_room_at(world, quest_cell_of(world, actor));
    }
    RP_EACH (actor, world, quest_switch) {
        RP_GET(world, quest_switch, actor)->room =
            quest_room_at(world, quest_cell_of(world, actor));
    }
    cut_to_hero(world);
}

void quest_move_hero(rp_world *world, rp_vec2 to) {
    quest_place_hero(world, to);
    RP_STATE(world, quest_state)->warped_at = rp_now(world);
    cut_to_hero(world);
    watch_doors(world);
}

void quest_reset(rp_world *world) {
    const quest_state *state = RP_STATE(world, quest_state);
    // A world that was written under rules 1 has no entrance.
    rp_vec2 entrance = state->entrance.x != 0 ? state->entrance : state->refuge;
    quest_move_hero(world, entrance);
    RP_EACH (actor, world, quest_room) {
        quest_put_blocks_back(world, actor);
    }
    quest_cue(world, "warp", entrance);
}

const rp_component quest_room_component = {
    .name = "room",
    RP_DESCRIBES(quest_room, QUEST_ROOM),
    .update_all = update_rooms,
};
