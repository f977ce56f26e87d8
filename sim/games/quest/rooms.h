// Rooms and their puzzles; a part of quest.h.
//
// A room is a rectangle of cells. It is solved once all of its switches are on together and, in an
// ambush, its foes have fallen. Its bars then drop and its spans are laid, in the walls around it
// too. So a map needs no wiring: what is in a room belongs to it.
#ifndef REPRISE_GAMES_QUEST_ROOMS_H
#define REPRISE_GAMES_QUEST_ROOMS_H

// What can reach a tile, a switch or a foe, beside the sword.
RP_FLAGS(quest_blow, arrow, blast, flame, hook, block);

#define QUEST_ROOM(F, A)                                                                \
    A(INT, from, 2, "the top left cell of its floor")                                   \
    A(INT, to, 2, "the bottom right")                                                   \
    F(BOOL, framed, "whether the picture keeps to it, and all else waits meanwhile")    \
    F(BOOL, ambush, "whether its foes must fall, and its shutters close until they do") \
    F(BOOL, secret, "whether coming into it counts as finding one")                     \
    F(FIXED, gloom, "how dark it is", RP_RANGE(0, RP_ONE))                              \
    F(COLOR, motes, "the colour of its snow or sparks, if it has any")                  \
    F(VEC2, wind, "on which they drift, in pixels a second")                            \
    F(BOOL, seen, "whether the hero has been in it")                                    \
    F(BOOL, entered, "whether the hero has come in, and not yet gone")                  \
    F(BOOL, sealed, "whether its shutters are closed")                                  \
    F(BOOL, solved, "for good")
RP_COMPONENT(quest_room, QUEST_ROOM);

// An eye, a lamp, a gong or a plate.
#define QUEST_SWITCH(F, A)                                                       \
    F(FLAGS, by, "the blows that turn it on", .choices = RP_WORDS(quest_blow))   \
    F(INT, ticks, "for which it stays on, until its room is solved; 0 for ever", \
      RP_RANGE(0, 36000))                                                        \
    A(NAME, looks, 2, "sprites: off and on", .asset = RP_ASSET_SPRITE)           \
    F(NAME, sound, "of its coming on", .asset = RP_ASSET_SOUND)                  \
    F(BOOL, on, "at present")                                                    \
    F(INT, left, "ticks until it goes off")                                      \
    F(ACTOR, room, "the one that it belongs to")
RP_COMPONENT(quest_switch, QUEST_SWITCH);

// A house's door, or a hole in the ground.
#define QUEST_WARP(F, A) A(INT, to, 2, "the cell that it leads to")
RP_COMPONENT(quest_warp, QUEST_WARP);

// rp_tile_is, for the kinds that Classic's tiles lack.
static inline bool quest_is(const rp_tile *tile, const char *kind) {
    return tile->kind == rp_name_of(kind);
}

// Whether a cell stops the hero.
static inline bool quest_is_shut(const rp_world *world, rp_cell cell) {
    return rp_tile_at(world, cell)->solid || !rp_map_contains(rp_world_map(world), cell);
}

// Whether a tile stops what flies. Water, pits and low stands do not.
static inline bool quest_is_tall(const rp_tile *tile) {
    return tile->solid && !quest_is(tile, "water") && !quest_is(tile, "pit") &&
           !quest_is(tile, "span") && !quest_is(tile, "plinth") && !quest_is(tile, "brazier") &&
           tile->under != rp_name_of("pit") && tile->under != rp_name_of("pool");
}

static inline bool quest_is_vane(const rp_tile *tile) {
    return quest_is(tile, "rising_vane") || quest_is(tile, "falling_vane");
}

// Whether an open tile may turn solid.
static inline bool quest_may_be_blocked(const rp_tile *tile) {
    return quest_is(tile, "slab") || quest_is(tile, "shutter");
}

// Whether a cell is in a room, or within so many cells of it.
static inline bool quest_room_holds(const quest_room *room, rp_cell cell, int margin) {
    return cell.x >= room->from[0] - margin && cell.x <= room->to[0] + margin &&
           cell.y >= room->from[1] - margin && cell.y <= room->to[1] + margin;
}

// Declares `cell`, and loops over a room and so many cells around it.
#define QUEST_EACH_CELL(cell, room, margin)                                                    \
    for (rp_cell cell = {0, (room)->from[1] - (margin)}; (cell).y <= (room)->to[1] + (margin); \
         (cell).y++)                                                                           \
        for ((cell).x = (room)->from[0] - (margin); (cell).x <= (room)->to[0] + (margin);      \
             (cell).x++)

// room.c
rp_box quest_room_box(const rp_world *world, const quest_room *room);
rp_vec2 quest_room_view(const rp_world *world, const quest_room *room); // the picture's centre
rp_actor quest_room_at(const rp_world *world, rp_cell cell); // the smallest, with its walls
void quest_start_rooms(rp_world *world);
void quest_judge_room(rp_world *world, rp_actor actor); // which may be no actor
bool quest_all_on(const rp_world *world, rp_actor room);
bool quest_is_sealed_in(const rp_world *world);
bool quest_is_in_view(const rp_world *world, rp_cell cell); // of the framed room, if there is one

// Whether it is a land, which is wider than the picture.
bool quest_is_open_country(const rp_world *world, const quest_room *room);

// The radius, in pixels, of what an actor with a sprite lights in a dark room.
enum { QUEST_BRAZIER_GLOW = 140 };
int quest_glow_of(const rp_world *world, rp_actor actor);

// Takes the hero somewhere at once, with the picture.
void quest_move_hero(rp_world *world, rp_vec2 to);

// Takes the hero back to where it last came into a room, and puts back the blocks of unsolved
// rooms.
void quest_reset(rp_world *world);

// puzzle.c
void quest_flip_tile(rp_world *world, rp_cell cell);
bool quest_is_stood_on(const rp_world *world, rp_cell cell);
bool quest_move_block(rp_world *world, rp_cell cell, int facing);
void quest_put_blocks_back(rp_world *world, rp_actor actor);
void quest_set_switch(rp_world *world, rp_actor actor, bool on);
bool quest_has_flame(const rp_world *world, rp_cell cell); // a brazier, or a lit lamp

#endif
