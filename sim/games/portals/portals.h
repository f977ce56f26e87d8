// Hither & Yon. A chamber is a room with boxes in it, or halls that the loader turns into boxes.
// Everything that moves is a sphere, which no portal can turn into a wall; the player, turrets and
// parcels are held above the ground by a ray. Only that ray meets carpets and ferries, so neither
// can squeeze anything into a wall.
#ifndef PORTALS_H
#define PORTALS_H

#include <reprise/reprise.h>
#include <reprise/volume.h>

RP_COMPONENTS(portals_components, portals_player, portals_launcher, portals_ferry, portals_stream,
              portals_mover, portals_parcel, rp_volume, portals_pellet, portals_turret,
              portals_lamp, portals_switch, portals_letter, portals_portal, portals_door,
              portals_catcher, portals_trigger, rp_health, rp_lifetime, rp_model, rp_eye, rp_hum);

enum {
    PORTALS_JUMP,
    PORTALS_BLUE,
    PORTALS_ORANGE,
    PORTALS_RESET,
    PORTALS_SKIP,
    PORTALS_UP,
    PORTALS_DOWN,
    PORTALS_LEFT,
    PORTALS_RIGHT,
    PORTALS_GRAB,
    PORTALS_RESTART
};
enum { PORTALS_SKILL };
RP_ENUM(portals_skill, easy, normal, hard);
enum { PORTALS_LOOK_X, PORTALS_LOOK_Y };
enum { PORTALS_LOOKS_A_DEGREE = 20 };

static inline rp_angle portals_look_angle(int32_t look) {
    return (rp_angle)((int64_t)look * RP_ONE * RP_ONE / 360 / PORTALS_LOOKS_A_DEGREE);
}

// A portal may leave the view on its side. It rights itself by one such share each tick.
enum { PORTALS_RIGHTING_TICKS = 9 };

// The first two of game.json's layers: what has health.
#define PORTALS_LIVING_LAYERS 3U

#define PORTALS_MOST RP_RANGE(0, RP_FIXED(3000))
#define PORTALS_TUNING(F, A)                                                                    \
    F(FIXED, gravity, "units a second, each second", RP_RANGE(0, RP_FIXED(9000)))               \
    F(FIXED, jump, "units a second", PORTALS_MOST)                                              \
    F(FIXED, walk, "the cap on horizontal speed", PORTALS_MOST)                                 \
    F(FIXED, grip, "units a second, each second, on the ground", RP_RANGE(0, RP_FIXED(30000)))  \
    F(FIXED, air_grip, "and in the air", RP_RANGE(0, RP_FIXED(30000)))                          \
    F(INT, grace_ticks, "after a ledge, and before a landing, in which a jump counts",          \
      RP_RANGE(0, 60))                                                                          \
    F(FIXED, guidance, "units of a miss that a fall at a floor portal is steered out of",       \
      PORTALS_MOST)                                                                             \
    F(FIXED, top_speed, "of anything", PORTALS_MOST)                                            \
    F(VEC2, opening, "a portal's width and height", RP_RANGE(RP_FIXED(100), RP_FIXED(400)))     \
    F(FIXED, boost, "multiplies the speed of what passes through", RP_RANGE(0, RP_FIXED(4)))    \
    F(FIXED, least_exit, "the least speed that it leaves with", PORTALS_MOST)                   \
    F(INT, priming_ticks, "before a turret fires", RP_RANGE(1, 3600))                           \
    F(INT, search_ticks, "before it gives up", RP_RANGE(1, 3600))                               \
    F(INT, bullet_ticks, "between its bullets", RP_RANGE(1, 3600))                              \
    F(INT, bullet_damage, "in tenths of a point of health", RP_RANGE(0, 1000))                  \
    F(FIXED, turret_turn, "degrees a second", RP_RANGE(0, RP_FIXED(3600)))                      \
    F(FIXED, turret_arc, "degrees that it can aim to either side", RP_RANGE(0, RP_FIXED(89)))   \
    F(INT, rest_ticks, "after a hurt, until health comes back", RP_RANGE(0, 36000))             \
    F(INT, healing, "tenths of a point a tick", RP_RANGE(0, 1000))                              \
    F(INT, spares, "mishaps that the player can have", RP_RANGE(0, 99))                         \
    F(INT, mishap_ticks, "until the next try", RP_RANGE(1, 3600))                               \
    F(INT, chamber_points, "for each", RP_RANGE(0, 100000))                                     \
    F(INT, par_seconds, "each one that is left of these scores a point", RP_RANGE(0, 100000))   \
    F(BOOL, restarts, "whether a mishap restarts the chamber, and costs no spare", .since = 2)  \
    F(FLAGS, shields, "layers with no health that stop a laser", .asset = RP_ASSET_LAYER,       \
      .since = 2)                                                                               \
    F(BOOL, spares_doors, "whether a portal with a door in front of it is refused", .since = 2) \
    F(FIXED, arm, "how far away a parcel can be taken from", PORTALS_MOST, .since = 2)          \
    F(INT, letter_points, "for leaving a chamber with its letter", RP_RANGE(0, 100000),         \
      .since = 2)                                                                               \
    A(INT, harm, 3, "percent of damage, by skill", RP_RANGE(1, 1000), .since = 2, .off = 100)   \
    A(INT, patience, 3, "percent of a turret's priming and a switch's timer, by skill",         \
      RP_RANGE(1, 1000), .since = 2, .off = 100)                                                \
    A(INT, hint_seconds, 3, "until a chamber's hint, by skill; 0 for never", RP_RANGE(0, 3600), \
      .since = 2)
RP_STRUCT(portals_tuning, PORTALS_TUNING);

#define PORTALS_STATE(F, A)                                                                 \
    F(BOOL, gun, "whether the player has it")                                               \
    F(INT, spares, "mishaps left", RP_RANGE(0, 999))                                        \
    F(INT, entered_at, "the tick at which the chamber began")                               \
    F(INT, refused, "shots that made no portal")                                            \
    F(ACTOR, speaker, "the trigger whose speech is being spoken")                           \
    F(INT, line, "which of its lines, from 1; 0 in silence", RP_RANGE(0, 9999))             \
    F(INT, line_ticks, "left of that")                                                      \
    F(BOOL, had_gun, "whether the chamber began with it", .initial = 1, .since = 2)         \
    F(INT, tries, "restarts of this chamber", .since = 2)                                   \
    F(INT, arrived_at, "the tick at which its first try began", .since = 2)                 \
    F(INT, mishaps, "in the whole play", .since = 2)                                        \
    F(INT, letters, "taken out of chambers", .since = 2)                                    \
    F(INT, found_at, "the tick at which this chamber's letter was found, or 0", .since = 2, \
      .per_level = true)
RP_STRUCT(portals_state, PORTALS_STATE);

RP_ENUM(portals_material, tile, plaster, glass, sludge, grille, curtain);

// What does not stop a laser or a draught.
#define PORTALS_AIRY (1U << portals_material_grille | 1U << portals_material_curtain)

#define PORTALS_MOVER_FIELDS(F, A)                                                   \
    F(VEC3, velocity, "units a second", RP_RANGE(-RP_FIXED(3000), RP_FIXED(3000)))   \
    F(FIXED, radius, "of its sphere", .initial = RP_FIXED(24),                       \
      RP_RANGE(RP_FIXED(8), RP_FIXED(30)))                                           \
    F(FIXED, legs, "the height of its centre above the ground; with 0 it floats",    \
      RP_RANGE(0, RP_FIXED(200)))                                                    \
    F(FLAGS, passes, "what does not stop it", .choices = RP_WORDS(portals_material)) \
    F(FLAGS, met, "what it met or stood on in this tick; a door is tile",            \
      .choices = RP_WORDS(portals_material))                                         \
    F(BOOL, grounded, "whether it stands")                                           \
    F(BOOL, flung, "whether it has not landed since its last portal")                \
    F(INT, crossings, "of portals")                                                  \
    F(INT, crossed_at, "the tick of the last")                                       \
    F(INT, left_by, "its exit: 0 for blue, 1 for orange", RP_RANGE(0, 1))
RP_COMPONENT(portals_mover, PORTALS_MOVER_FIELDS);

#define PORTALS_PLAYER_FIELDS(F, A)                                      \
    F(VEC3, home, "where it starts again after a mishap")                \
    F(ANGLE, home_rotation, "and which way it then faces")               \
    F(INT, grace, "ticks in which it may still jump")                    \
    F(INT, eager, "ticks for which a press of jump waits")               \
    F(INT, fired_at, "the tick of its last shot")                        \
    F(INT, fired, "that shot: 0 for blue, 1 for orange", RP_RANGE(0, 1)) \
    F(INT, hurt_at, "the tick of its last hurt")                         \
    F(ANGLE, hurt_from, "the direction that it came from")
RP_COMPONENT(portals_player, PORTALS_PLAYER_FIELDS);

// Its +x is the normal of its surface.
#define PORTALS_PORTAL_FIELDS(F, A)      \
    F(BOOL, open, "whether it is there") \
    F(INT, opened_at, "the tick of its shot")
RP_COMPONENT(portals_portal, PORTALS_PORTAL_FIELDS);

#define PORTALS_DOOR_FIELDS(F, A)                                             \
    F(INT, locks, "left; with none it is open", .initial = 1, RP_RANGE(0, 8)) \
    F(INT, undone, "locks that have been", RP_RANGE(0, 8))                    \
    F(INT, opened_at, "the tick of the last")                                 \
    F(INT, shut_at, "the tick at which it last shut again", .since = 2)
RP_COMPONENT(portals_door, PORTALS_DOOR_FIELDS);

#define PORTALS_LAUNCHER_FIELDS(F, A)                                         \
    F(FIXED, speed, "of its pellets", .initial = RP_FIXED(500), PORTALS_MOST) \
    F(INT, period, "ticks between them", .initial = 210, RP_RANGE(10, 36000)) \
    F(INT, wait, "ticks until the next", .initial = 60, RP_RANGE(0, 36000))
RP_COMPONENT(portals_launcher, PORTALS_LAUNCHER_FIELDS);

#define PORTALS_PELLET_FIELDS(F, A) F(BOOL, green, "whether a cube has charged it")
RP_COMPONENT(portals_pellet, PORTALS_PELLET_FIELDS);

#define PORTALS_CATCHER_FIELDS(F, A)          \
    F(ACTOR, opens, "a door that it unlocks") \
    F(BOOL, full, "whether it has had its pellet")
RP_COMPONENT(portals_catcher, PORTALS_CATCHER_FIELDS);

RP_ENUM(portals_turret_state, idle, search, priming, firing, falling, dead);
#define PORTALS_TURRET_FIELDS(F, A)                                            \
    F(ENUM, state, "of its mind", .choices = RP_WORDS(portals_turret_state))   \
    F(INT, ticks, "in that state")                                             \
    F(FIXED, sweep, "degrees to either side that its laser wanders when idle", \
      RP_RANGE(0, RP_FIXED(89)))                                               \
    F(ANGLE, aim_rotation, "of its laser, from its own")                       \
    F(ANGLE, aim_pitch, "likewise")                                            \
    F(ACTOR, target, "what its laser hits")                                    \
    F(ACTOR, opens, "a door that its wreck unlocks")
RP_COMPONENT(portals_turret, PORTALS_TURRET_FIELDS);

#define PORTALS_TRIGGER_FIELDS(F, A)                        \
    F(NAME, speech, "one of the level's speeches")          \
    F(BOOL, gives_gun, "whether entering it gives the gun") \
    F(ACTOR, opens, "a door that its last line unlocks")    \
    F(BOOL, ends, "whether its last line ends the chamber") \
    F(BOOL, spent, "whether it has been entered")           \
    F(BOOL, once, "whether it keeps quiet after a restart", .since = 2)
RP_COMPONENT(portals_trigger, PORTALS_TRIGGER_FIELDS);

#define PORTALS_PARCEL_FIELDS(F, A)                                      \
    F(BOOL, mirror, "whether it sends a beam on, the way that it faces") \
    F(BOOL, held, "whether the player carries it")                       \
    F(VEC3, home, "where a curtain or sludge sends it back to")          \
    F(ANGLE, home_rotation, "and which way it then faces")
RP_COMPONENT(portals_parcel, PORTALS_PARCEL_FIELDS);

RP_ENUM(portals_sense, weight, light);
#define PORTALS_SWITCH_FIELDS(F, A)                                         \
    F(ENUM, sense, "what turns it on", .choices = RP_WORDS(portals_sense))  \
    F(ACTOR, opens, "a door that it unlocks, or a ferry that it drives")    \
    F(INT, linger, "ticks that it stays on afterwards", RP_RANGE(0, 36000)) \
    F(BOOL, latches, "whether it stays on for good")                        \
    F(BOOL, on, "whether it is")                                            \
    F(INT, left, "ticks until it is not", RP_RANGE(0, 360001))              \
    F(BOOL, holding, "whether it has undone a lock")
RP_COMPONENT(portals_switch, PORTALS_SWITCH_FIELDS);

#define PORTALS_LAMP_FIELDS(F, A)                                                    \
    F(INT, burn, "tenths of a point a tick, to a turret in its beam", .initial = 12, \
      RP_RANGE(0, 1000))
RP_COMPONENT(portals_lamp, PORTALS_LAMP_FIELDS);

// It goes along its +x to a wall, and on from the other portal if it meets one there.
RP_ENUM(portals_stream_kind, carpet, draught);
#define PORTALS_LENGTH RP_RANGE(0, RP_SPACE_LIMIT)
#define PORTALS_STREAM_FIELDS(F, A)                                                          \
    F(ENUM, kind, "a floor to walk on, or a wind", .choices = RP_WORDS(portals_stream_kind)) \
    F(FIXED, speed, "of a draught", .initial = RP_FIXED(280), PORTALS_MOST)                  \
    F(FIXED, length, "as far as the first wall", PORTALS_LENGTH)                             \
    F(FIXED, beyond, "its length from the exit; 0 if it meets no portal", PORTALS_LENGTH)    \
    F(INT, exit, "0 for blue, 1 for orange", RP_RANGE(0, 1))
RP_COMPONENT(portals_stream, PORTALS_STREAM_FIELDS);

// Its volume is its deck.
#define PORTALS_FERRY_FIELDS(F, A)                                                               \
    F(VEC3, travel, "from where it starts to where it turns",                                    \
      RP_RANGE(-RP_FIXED(4000), RP_FIXED(4000)))                                                 \
    F(FIXED, speed, "units a second", .initial = RP_FIXED(160), RP_RANGE(RP_ONE, RP_FIXED(300))) \
    F(INT, rest_ticks, "at each end", .initial = 90, RP_RANGE(0, 36000))                         \
    F(BOOL, stays, "whether it stops for good at the far end")                                   \
    F(ACTOR, opens, "a door that it then unlocks")                                               \
    F(VEC3, home, "where it started")                                                            \
    F(FIXED, along, "how far it is from there", PORTALS_LENGTH)                                  \
    F(BOOL, returning, "whether it has turned at the far end")                                   \
    F(INT, wait, "ticks of rest left", RP_RANGE(0, 36000))
RP_COMPONENT(portals_ferry, PORTALS_FERRY_FIELDS);

#define PORTALS_LETTER_FIELDS(F, A) F(BOOL, found, "whether the player has it")
RP_COMPONENT(portals_letter, PORTALS_LETTER_FIELDS);

// A level's "room", and each of its "walls".
#define PORTALS_CORNER RP_RANGE(-RP_FIXED(4000), RP_FIXED(4000))
#define PORTALS_BOX_FIELDS(F, A)                      \
    F(VEC3, from, "its least corner", PORTALS_CORNER) \
    F(VEC3, to, "its greatest", PORTALS_CORNER)
#define PORTALS_ROOM_FIELDS(F, A)                                                         \
    PORTALS_BOX_FIELDS(F, A)                                                              \
    F(COLOR, glaze, "of its tiles", .initial = 0x5888D8FF)                                \
    F(NAME, floor, "a texture in place of the terracotta", .asset = RP_ASSET_TEXTURE)     \
    F(NAME, paper, "a texture for the plaster walls of halls", .asset = RP_ASSET_TEXTURE) \
    F(COLOR, wash, "of that paper", .initial = -1)
RP_STRUCT(portals_room, PORTALS_ROOM_FIELDS);

// A wall is drawn as a box, as the faces of the halls that it surrounds, or as furniture.
typedef enum portals_role { PORTALS_BOX, PORTALS_SURROUND, PORTALS_FURNITURE } portals_role;
typedef struct portals_wall {
    rp_solid solid;
    rp_vec3 reach;
    portals_material material;
    portals_role role;
} portals_wall;

// A flat part of a hall's side, floor or ceiling, for drawing.
typedef enum portals_top { PORTALS_GOES_ON, PORTALS_MEETS_CEILING, PORTALS_LEDGE } portals_top;
typedef struct portals_face {
    rp_vec3 from, to;
    int axis, side; // it faces along that axis, up it for 1 and down it for -1
    portals_material material;
    bool footed; // whether it stands on a floor
    portals_top top;
} portals_face;

#define PORTALS_FURNITURE_FIELDS(F, A)                                           \
    F(VEC3, position, "of its mesh", .bare = true, PORTALS_CORNER)               \
    F(ANGLE, rotation, "degrees about z")                                        \
    F(NAME, mesh, "a file of meshes/", .asset = RP_ASSET_MESH, .required = true) \
    F(NAME, texture, "in place of the mesh's own", .asset = RP_ASSET_TEXTURE)    \
    PORTALS_BOX_FIELDS(F, A)
RP_STRUCT(portals_furniture, PORTALS_FURNITURE_FIELDS);

typedef struct portals_line {
    rp_name speech, sound;
    int32_t ticks;
    const char *text;
} portals_line;

// The room's own six sides come first, with its roof last among them.
enum { PORTALS_ROOF = 5 };
typedef struct portals_chamber {
    portals_room room;
    const portals_wall *walls;
    const portals_line *lines;  // those of one speech are together
    const portals_wall *panels; // each greatest rectangle of plaster in the halls; they overlap
    const portals_face *faces;
    const portals_furniture *furniture;
    const char *hint, *letter; // or NULL
    int wall_count, line_count, panel_count, face_count, furniture_count;
} portals_chamber;

extern const rp_game portals_game;

bool portals_load_level(rp_level_loader *level);

// portals.c: a number, after one of the tuning's lists of percentages.
int32_t portals_by_skill(const rp_world *world, const int32_t percents[3], int32_t number);

// portal.c

// Blue and then orange. Nothing passes through unless they are `linked`.
typedef struct portals_pair {
    rp_actor actors[2];
    rp_space spaces[2];
    rp_vec2 half; // of the opening
    bool linked;
} portals_pair;

portals_pair portals_pair_of(const rp_world *world);

// The one way through: for a teleport, the view, a laser and a pellet. It carries a point and three
// directions at once.
rp_space portals_carry(const portals_pair *pair, int entry, const rp_space *before);

// Whether a point, in a portal's own space, is in line with its opening.
static inline bool portals_is_in_line(const portals_pair *pair, rp_vec3 local) {
    return rp_abs(local.y) <= pair->half.x && rp_abs(local.z) <= pair->half.y;
}

// The portal whose opening a hit on a wall lies in, or -1.
int portals_opening_at(const portals_pair *pair, const rp_hit *hit);

// chamber.c

// The first wall or shut door that a ray meets, passing the materials of `passes`. `wall` is NULL
// for a door.
typedef struct portals_impact {
    rp_hit hit;
    const portals_wall *wall;
} portals_impact;
bool portals_cast(const rp_world *world, rp_ray ray, uint32_t passes, portals_impact *impact);

// Returns whether it undid a lock.
bool portals_unlock(rp_world *world, rp_actor door);

// Puts a lock back, unless something is in the doorway. Returns whether it did.
bool portals_lock(rp_world *world, rp_actor door);

// mover.c

// Slides a mover along a vector of its own space, past walls and through portals, with no boost.
void portals_sweep(rp_world *world, rp_actor actor, rp_vec3 local);

// gun.c

// Moves a portal along its wall until it fits, clear of other walls and of `other`, which may be
// NULL. False if there is no such place nearby.
bool portals_fit(const portals_chamber *chamber, const portals_wall *wall, rp_vec2 opening,
                 const rp_space *other, rp_space *portal);
void portals_shoot(rp_world *world, rp_actor player, int which);
void portals_close_both(rp_world *world);

// beam.c

enum { PORTALS_MOST_HOPS = 8 };
typedef struct portals_beam {
    rp_vec3 starts[PORTALS_MOST_HOPS + 1], ends[PORTALS_MOST_HOPS + 1];
    int count;
    rp_dir way;      // of its last stretch
    rp_actor target; // what with health it hit, if anything
    rp_actor struck; // what it hit, with health or not
    rp_vec3 seen_at; // where that seems to be, from where the beam began
} portals_beam;

// A beam along the +x of `from`, which `source` cannot stop until it has been through a portal.
portals_beam portals_trace_beam(const rp_world *world, rp_space from, rp_actor source);

// A lamp's beam, and then that of each mirror on its way. Returns how many there are.
enum { PORTALS_MOST_BEAMS = 5 };
int portals_trace_light(const rp_world *world, rp_actor lamp,
                        portals_beam beams[PORTALS_MOST_BEAMS]);

// parcel.c

// The one that the player carries, and the one that it could take; or RP_NO_ACTOR.
rp_actor portals_held_parcel(const rp_world *world);
rp_actor portals_parcel_in_reach(const rp_world *world, rp_actor player);
void portals_take_or_drop(rp_world *world, rp_actor player);

static inline bool portals_is_held(const rp_world *world, rp_actor actor) {
    const portals_parcel *parcel = RP_FIND(world, portals_parcel, actor);
    return parcel != NULL && parcel->held;
}

// switch.c

// Turns it on for this tick, and starts its timer afresh.
void portals_press(rp_world *world, rp_actor actor);

// True if a switch or a catcher that names it is on, or if none names it.
bool portals_has_power(const rp_world *world, rp_actor machine);

// stream.c

// A straight part of a stream, along the +x of its space. A carpet's top is in that space's floor.
enum { PORTALS_STREAM_WIDTH = 110 };
typedef struct portals_stretch {
    rp_space space;
    rp_fixed length;
} portals_stretch;
int portals_stretches(const rp_world *world, const portals_pair *pair, rp_actor stream,
                      portals_stretch stretches[2]);

// The first carpet or ferry that a ray meets.
bool portals_cast_decks(const rp_world *world, const portals_pair *pair, rp_ray ray, rp_hit *hit);

// turret.c

enum { PORTALS_SHOT_FROM }; // a signal, whose first value is a direction
portals_beam portals_turret_beam(const rp_world *world, rp_actor turret);

// narrator.c

// The line that is being spoken, or NULL.
const portals_line *portals_current_line(const rp_world *world);

// The first line of a speech, or NULL.
const portals_line *portals_find_speech(const portals_chamber *chamber, rp_name speech);
void portals_narrate(rp_world *world);

// audit.c
void portals_audit(const rp_world *world, rp_audit *audit);
rp_progress portals_progress(const rp_world *world);

#endif
