// What a game tells the engine. A game is one constant rp_game and the assets folder of its id.
//
// A tick runs the scene's `update`, each component in the declared order, the hooks of the
// actors' kinds, and the scene's `settle`. Then destroyed actors are removed, and a change of
// level or scene takes effect. Only actors that were active when the tick began, and still are,
// update. Every hook is optional, and must be pure: no floats, clocks, I/O, allocation or globals.
#ifndef REPRISE_GAME_H
#define REPRISE_GAME_H

#include <reprise/message.h>

// The most components, the stock ones included, and the most options of a game.
#define RP_MAX_SLOTS 64
#define RP_MAX_OPTIONS 8

// A component's slot is its index in a world's table of pools, known at compile time so that a
// lookup is a few instructions. It is never stored or hashed. A game's own start here.
#define RP_FIRST_GAME_SLOT 32

// Declares `list`, for a game's `components`: the types of up to 32, stock ones too, in the order
// in which they update. The game's own get their slots from it, so it comes before each of them. A
// game of several source files has it in a header.
//
//     RP_COMPONENTS(components, rp_move, gun, rp_sprite);
//     RP_COMPONENT(gun, GUN_FIELDS);
#define RP_COMPONENTS(list, ...)                                        \
    enum { RP_MAP_(RP_PLACE_, list, __VA_ARGS__) list##_count_ };       \
    _Static_assert(list##_count_ <= RP_MAX_SLOTS - RP_FIRST_GAME_SLOT,  \
                   "RP_COMPONENTS takes up to 32 components");          \
    RP_MAP_(RP_EXTERN_, list, __VA_ARGS__)                              \
    __attribute__((unused)) static const rp_component *const list[] = { \
        RP_MAP_(RP_ADDRESS_, list, __VA_ARGS__) NULL}

// RP_COMPONENT(type, FIELDS) declares a component's struct, and `const rp_component
// TYPE_component`, which one source file defines with RP_DESCRIBES. RP_COMPONENT(type, slot,
// FIELDS) names the slot itself, as the stock components do, and needs no RP_COMPONENTS.
#define RP_COMPONENT(...) RP_FOURTH_(__VA_ARGS__, RP_NUMBERED_, RP_LISTED_, ~)(__VA_ARGS__)

// These serve the two above.
#define RP_PLACE_(list, type) type##_in_RP_COMPONENTS,
#define RP_EXTERN_(list, type) extern const rp_component type##_component;
#define RP_ADDRESS_(list, type) &type##_component,
#define RP_FOURTH_(first, second, third, fourth, ...) fourth
#define RP_LISTED_(type, FIELDS) \
    RP_STRUCT(type, FIELDS);     \
    enum { type##_slot = RP_FIRST_GAME_SLOT + type##_in_RP_COMPONENTS }
#define RP_NUMBERED_(type, slot, FIELDS) \
    RP_STRUCT(type, FIELDS);             \
    enum { type##_slot = (slot) };       \
    extern const rp_component type##_component

// Gives an rp_component the slot and the fields that RP_COMPONENT declared.
#define RP_DESCRIBES(type, FIELDS) .slot = type##_slot, .fields = RP_FIELDS(FIELDS)

// See level.h and audit.h.
typedef struct rp_level_loader rp_level_loader;
typedef struct rp_audit rp_audit;
typedef struct rp_progress rp_progress;

// The sorts of hook. A scene's message hook gets RP_NO_ACTOR.
typedef void rp_world_hook(rp_world *world);
typedef void rp_actor_hook(rp_world *world, rp_actor actor);
typedef void rp_message_hook(rp_world *world, rp_actor actor, const rp_message *message);

// Fields that an actor may have, and the behaviour that goes with them.
typedef struct rp_component {
    const char *name; // in files and field paths
    int slot;
    const rp_field *fields;
    const char *const *required; // components that an actor with this one must have too
    rp_actor_hook *start;        // when it joins an actor, after the rest of a prefab is in place
    rp_actor_hook *update;       // each tick, by rising actor index
    rp_world_hook *update_all;   // each tick, once; it loops with RP_EACH_AWAKE
    rp_message_hook *receive;
} rp_component;

// Behaviour that belongs to one kind of actor and needs no fields of its own. An actor's kind is
// the "kind" key of its prefab, or else the prefab's name.
typedef struct rp_kind {
    const char *name;
    rp_actor_hook *update;
    rp_message_hook *receive;
} rp_kind;

// A stage of play. `enter` and `leave` run as a tick ends, and `receive` hears what is sent to
// RP_NO_ACTOR.
typedef struct rp_scene {
    const char *name;
    rp_world_hook *enter;
    rp_world_hook *update;
    rp_world_hook *settle;
    rp_world_hook *leave;
    rp_message_hook *receive;
} rp_scene;

// An input with a value, such as a mouse's movement.
typedef struct rp_range {
    const char *name;
    int16_t min, max; // they enclose 0
} rp_range;

// A choice that is made before tick 0, and written in a replay's header.
typedef struct rp_option {
    const char *name;
    const char *const *values;
    int initial;               // a position in `values`
    const char *const *levels; // those that the launcher offers it for; NULL for all
    rp_asset
        asset; // if not 0, any asset of this kind is a value, and `values` has only the default
} rp_option;

// An actor that every level must place, and a component that it must have. It lasts as long as its
// level: destroying it does nothing, and is a fault.
typedef struct rp_role {
    const char *name;
    const char *component;
} rp_role;

// The members of an rp_game as they were under an old revision of its rules. Code reads inputs and
// options by position, so each list, and each option's values, may only grow at the end. An option
// that a revision lacks has the default of the first one that has it.
typedef struct rp_revision {
    int rules;
    int players;
    int max_actors;
    const char *const *buttons;
    const rp_range *ranges;
    const rp_option *options;
    int least_players;
} rp_revision;

// Lists of structs end with an entry that has no name, and lists of pointers with NULL.
typedef struct rp_game {
    const char *id;
    int rules;         // the newest revision, from 1; see `earlier`
    int players;       // the most that any level takes
    int max_actors;    // at most RP_MAX_ACTORS
    int width, height; // of the picture, in pixels
    const char *const *buttons;
    const rp_range *ranges;
    const rp_option *options;
    const rp_field *tuning;                // constants, from game.json; see RP_TUNING
    const rp_field *state;                 // the game's own game.FIELD values; see RP_STATE
    const rp_component *const *components; // in update order; see RP_COMPONENTS
    const rp_kind *kinds;
    const rp_scene *scenes; // every level opens in the first
    const rp_role *roles;
    rp_world_hook *start;       // once, before the first level is placed
    rp_world_hook *start_level; // after each level is placed or restarted, before its first scene

    // For a game whose levels have maps; see map.h and level.h.
    int spent_cells;  // the most tiles of a map that can change, up to 65,536
    bool finds_paths; // whether it calls rp_map_find_path
    bool (*load_level)(rp_level_loader *level);

    // Keys of a world file that `load_level` reads. A game that has some has maps only if it has
    // `spent_cells` or a `settable_map` too.
    const char *const *level_keys;

    // For the harness; see audit.h. With no `progress`, the measure is the score.
    void (*invariants)(const rp_world *world, rp_audit *audit);
    rp_progress (*progress)(const rp_world *world);

    // Old revisions, oldest first, as `freeze` prints them, and then {0}. One that is left out is
    // like the next.
    const rp_revision *earlier;

    int least_players; // the fewest that any level takes; 0 means 1

    // For a game that calls rp_set_tile: the most columns and rows of its maps, up to 65,536 cells.
    // It gives the game maps, and needs no `spent_cells`.
    struct {
        int columns, rows;
    } settable_map;
} rp_game;

// What a game has under some rules.
static inline rp_revision rp_revision_of(const rp_game *game, int rules) {
    for (const rp_revision *old = game->earlier; old != NULL && old->rules != 0; old++) {
        if (old->rules >= rules) {
            rp_revision found = *old;
            found.rules = rules;
            return found;
        }
    }
    return (rp_revision){rules,        game->players, game->max_actors,   game->buttons,
                         game->ranges, game->options, game->least_players};
}

// Whether each of its levels must have a map.
static inline bool rp_game_has_maps(const rp_game *game) {
    return game->spent_cells > 0 || game->settable_map.columns > 0 ||
           (game->load_level != NULL && game->level_keys == NULL);
}

#endif
