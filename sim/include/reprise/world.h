// A world is one pointer-free block of state, and a handle that finds things in it. This header
// has its life cycle, and what rules need of it as a whole; actor.h has what lives in it.
#ifndef REPRISE_WORLD_H
#define REPRISE_WORLD_H

#include <reprise/game.h>
#include <reprise/input.h>
#include <reprise/random.h>

// See content.h and setup.h.
typedef struct rp_content rp_content;
typedef struct rp_setup rp_setup;

// Goldens name the version of the hash that they were made with.
#define RP_HASH_VERSION 1

// The values of game.status.
typedef enum rp_status { RP_PLAYING, RP_WON, RP_LOST } rp_status;

// The game.FIELD values that every game has. Rules may write from `score` to `arena`.
#define RP_CORE_FIELDS(F, A)                                                                 \
    F(INT, score, "points")                                                                  \
    F(INT, cleared, "levels, waves or trials finished")                                      \
    F(INT, winner, "of a versus match: a player from 1, or 0 for a draw")                    \
    A(INT, score_of, RP_MAX_PLAYERS, "each player's points, if the game counts them")        \
    A(INT, place_of, RP_MAX_PLAYERS, "each player's place from 1, if the game gives one")    \
    F(NAME, music, "the tune that plays", .asset = RP_ASSET_MUSIC)                           \
    F(VEC2, arena, "the size at which moving things wrap", RP_RANGE(0, RP_FIXED(8192)))      \
    F(ENUM, status, "the first player's fate", .choices = RP_LIST("playing", "won", "lost")) \
    A(ENUM, end_of, RP_MAX_PLAYERS, "how each player's own play was ended, if it was",       \
      .choices = RP_LIST("no", "won", "lost"))                                               \
    F(INT, tick, "steps taken, the current one included", RP_RANGE(0, 1 << 30))              \
    F(NAME, level, "the current level", .asset = RP_ASSET_LEVEL)                             \
    F(NAME, scene, "the current scene", .asset = RP_ASSET_SCENE)                             \
    F(INT, scene_entered, "the tick at whose end the scene began")                           \
    A(FLAGS, held, RP_MAX_PLAYERS, "each player's buttons", .asset = RP_ASSET_BUTTON)        \
    A(BITS, random, RP_RANDOM_WORDS, "the state of the random numbers")                      \
    F(BITS, generation, "that of the newest actor")
RP_STRUCT(rp_core, RP_CORE_FIELDS);

// A component's rows, indexed by actor, and a bit for each row that is in use.
typedef struct rp_pool {
    uint64_t *bits;
    void *rows;
    rp_actor *owners; // of each row in use; it follows from the bits, and is no part of the state
} rp_pool;

// What the engine knows of 64 actors, a bit for each, so that a loop need not read their rows.
typedef enum rp_mark {
    RP_MARK_PRESENT, // active or paused
    RP_MARK_ACTIVE,
    RP_MARK_AWAKE, // it updates in this tick
    RP_MARK_NAMED,
    RP_MARK_HOOKED, // its kind has hooks
    RP_MARK_COUNT
} rp_mark;
typedef struct rp_marks {
    uint64_t of[RP_MARK_COUNT];
} rp_marks;

// Some of the names of one kind, each at its remainder. Finding one here saves a search of content.
enum { RP_KNOWN_NAMES = 128 };
typedef struct rp_known_names {
    rp_name at[RP_KNOWN_NAMES];
} rp_known_names;

// The members are here for the inline functions of this header and of actor.h. Use those.
struct rp_world {
    rp_core *core;
    void *state;
    const void *tuning;
    const rp_content *content;
    uint32_t *top;   // how many words of bits hold actors
    rp_marks *marks; // for each of those words
    const struct rp_map *map;
    uint32_t *spent; // the bits of game.spent
    uint32_t capacity;
    size_t owner_mask; // takes any handle, however wrong, to a place among a pool's owners
    rp_frame input;
    uint32_t held_before[RP_MAX_PLAYERS];
    rp_pool pools[RP_MAX_SLOTS];
    rp_known_names scenes, tile_kinds;
    rp_name *set_tiles; // game.tile; NULL in a game with no `settable_map`
};

// A world at tick 0. `setup` has been through rp_setup_complete, and `content` must outlive the
// world. Any number of worlds may share content, on any threads.
rp_world *rp_world_create(const rp_content *content, const rp_setup *setup);
void rp_world_destroy(rp_world *world);

// Advances 1/60 s. Buttons, ranges and players that the game does not have are ignored.
void rp_step(rp_world *world, const rp_frame *frame);

// A hash of all the state, by values and names alone.
uint64_t rp_world_hash(const rp_world *world);

// A snapshot is a copy of the parts of the block that are in use. It suits any world of the same
// build, content and setup. rp_snapshot_save returns its size, which is at most rp_snapshot_limit;
// rp_snapshot_restore changes nothing and returns false if the bytes cannot be this world's. It
// clears a fault of a later tick.
size_t rp_snapshot_limit(const rp_world *world);
size_t rp_snapshot_save(const rp_world *world, void *snapshot);
bool rp_snapshot_restore(rp_world *world, const void *snapshot, size_t size);

// The first mistake that the game's code made, such as naming a sound that does not exist. The
// step goes on with a defined result; the harness fails the replay.
typedef struct rp_fault {
    const char *cause; // NULL if there has been none
    char subject[64];
    int32_t tick;
} rp_fault;
const rp_fault *rp_world_fault(const rp_world *world);

// `pointer` as a pointer to `type`, which is const if `world` is.
#define RP_AS_(world, type, pointer) \
    _Generic((world), const rp_world * : (const type *)(pointer), rp_world * : (type *)(pointer))

// The fields that every game has, the game's own, and its constants. `type` is the table's struct.
#define RP_CORE(world) RP_AS_(world, rp_core, (world)->core)
#define RP_STATE(world, type) RP_AS_(world, type, (world)->state)
#define RP_TUNING(world, type) ((const type *)(world)->tuning)

// The number of this tick, from 1; 0 before the first.
static inline int32_t rp_now(const rp_world *world) {
    return world->core->tick;
}

// Players count from 0, and a button is a position in the game's list.
static inline bool rp_held(const rp_world *world, int player, int button) {
    return (world->core->held[player] >> button & 1U) != 0;
}

// A rising edge. It has meaning only inside a step.
static inline bool rp_pressed(const rp_world *world, int player, int button) {
    return rp_held(world, player, button) && (world->held_before[player] >> button & 1U) == 0;
}

// -1, 0 or 1, from a pair of opposed buttons.
static inline int rp_axis(const rp_world *world, int player, int negative, int positive) {
    return (int)rp_held(world, player, positive) - (int)rp_held(world, player, negative);
}

// It has meaning only inside a step.
static inline int rp_range_value(const rp_world *world, int player, int range) {
    return world->input.player[player].ranges[range];
}

// A random number from `low` to `high`, both included. Make one draw per statement.
static inline int32_t rp_roll(rp_world *world, int32_t low, int32_t high) {
    return rp_random_range(world->core->random, low, high);
}

// Any angle, from one draw.
static inline rp_angle rp_roll_angle(rp_world *world) {
    return rp_random_next(world->core->random);
}

// A row for the table of a game's state: a stream of random numbers, seeded from the play's seed
// and its own name. A draw from one stream changes no other's numbers, nor those of rp_roll.
//
//     #define STATE(F, A) F(INT, lives, "left") RP_STREAM(A, loot, "what chests hold")
//     int coins = rp_roll_from(RP_STATE(world, my_state)->loot, 1, 6);
#define RP_STREAM(A, name, ...) A(BITS, name, RP_RANDOM_WORDS, __VA_ARGS__, .stream = true)
static inline int32_t rp_roll_from(uint32_t stream[RP_RANDOM_WORDS], int32_t low, int32_t high) {
    return rp_random_range(stream, low, high);
}

// What was chosen before tick 0. An option's value is a position in its list of values.
int rp_rules(const rp_world *world);
int rp_players(const rp_world *world);
int rp_option_value(const rp_world *world, int option);
rp_name rp_option_asset(const rp_world *world, int option); // if its values are assets

// Serves rp_asset_name, which is inline so that the compiler hashes a literal's name.
rp_name rp_known_name(rp_world *world, rp_asset kind, rp_name name, const char *text);

// The name of an asset, to keep in state. One that the game's assets lack is a fault, and gives 0.
static inline rp_name rp_asset_name(rp_world *world, rp_asset kind, const char *text) {
    return *text != '\0' ? rp_known_name(world, kind, rp_name_of(text), text) : 0;
}

// An empty name is silence.
static inline void rp_set_music(rp_world *world, const char *tune) {
    world->core->music = rp_asset_name(world, RP_ASSET_MUSIC, tune);
}

// The text of a name; empty for 0 and for a name that content does not know.
const char *rp_text(const rp_world *world, rp_name name);

// Changes scene when this tick ends. Actors and state carry over.
void rp_go_to_scene(rp_world *world, const char *scene);

// Serves rp_in_scene.
void rp_check_scene(const rp_world *world, const char *scene);

// Whether that is the current one. One that the game lacks is a fault.
static inline bool rp_in_scene(const rp_world *world, const char *scene) {
    rp_name name = rp_name_of(scene);
    if (world->scenes.at[name % RP_KNOWN_NAMES] != name) {
        rp_check_scene(world, scene);
    }
    return world->core->scene == name;
}

// 1 during the first tick of a scene.
static inline int32_t rp_scene_ticks(const rp_world *world) {
    return world->core->tick - world->core->scene_entered;
}

// Counts the level as cleared. When this tick ends the next level replaces all actors, and the
// game's state carries over, apart from what that level's file sets. With no next level the game
// is won at once. It does nothing once the game is over.
void rp_finish_level(rp_world *world);
bool rp_is_last_level(const rp_world *world);

// Starts the level again when this tick ends. Its actors and tiles go back, as do the fields that
// are `per_level`, and the music, arena and links to actors that its file sets. Then `start_level`
// runs, and the first scene opens. The score, the tick, the random numbers and the game's other
// fields, such as lives, are kept. Finishing the level or the game in the same tick cancels it.
void rp_restart_level(rp_world *world);

// rp_finish_level for a play with no end: the game's first level follows its last, and a level that
// stands alone restarts.
void rp_finish_level_looping(rp_world *world);

// Sets the status, if it is still `playing`. The world goes on stepping. players.h gives each of
// several players a result of their own.
void rp_end_game(rp_world *world, rp_status status);

#endif
