// Actors that walk, jump and carry out the moves of a move list. A game writes a fighter's
// controls, and then the component does the rest for all fighters at once: each decides from where
// the others stood before the tick, and every hit is found before any is dealt.
#ifndef REPRISE_FIGHTER_H
#define REPRISE_FIGHTER_H

#include <reprise/box.h>
#include <reprise/combo.h>

// What a fighter is doing. Each has a clip, named as below.
typedef enum rp_stance {
    RP_IDLE,
    RP_WALKING,
    RP_CROUCHING,
    RP_JUMPING,
    RP_ATTACKING,
    RP_HURT,
    RP_BLOCKING,
    RP_DOWN,
    RP_CHEERING
} rp_stance;
#define RP_STANCE_NAMES \
    RP_LIST("idle", "walk", "crouch", "jump", "attack", "hurt", "block", "down", "win")

// Its position is that of its feet. The fields up to `guards` are its controls.
#define RP_FIGHTER_FIELDS(F, A)                                                                 \
    F(INT, right, "the stick: -1 left, 1 right", RP_RANGE(-1, 1))                               \
    F(INT, down, "the stick: -1 up, 1 down", RP_RANGE(-1, 1))                                   \
    F(FLAGS, buttons, "the attack buttons held", .asset = RP_ASSET_BUTTON)                      \
    F(INT, jump_wish, "for how many more ticks it jumps if it can", RP_RANGE(0, 60))            \
    F(BOOL, guards, "whether it blocks if it can")                                              \
    F(NAME, who, "a folder of fighters/", .asset = RP_ASSET_FIGHTER, .required = true)          \
    F(ACTOR, rival, "whom it faces")                                                            \
    F(BOOL, always_hits, "whether its first active frame counts as a hit, for cancels")         \
    F(FIXED, frailty, "multiplies the knocks that it takes", .initial = RP_ONE,                 \
      RP_RANGE(0, RP_FIXED(100)))                                                               \
    F(FIXED, weakness, "the share of damage and push that its blows lose", RP_RANGE(0, RP_ONE)) \
    F(COLOR, tint, "multiplies its colours", .initial = -1)                                     \
    F(INT, health, "at 0 it stays down", .initial = 100, RP_RANGE(0, 99999))                    \
    F(BOOL, faces_left, "or else right")                                                        \
    F(VEC2, velocity, "pixels a second")                                                        \
    F(BOOL, airborne, "whether nothing holds it up")                                            \
    F(BOOL, low, "whether its body is at its crouching height")                                 \
    F(BOOL, cornered, "whether its back is to a wall")                                          \
    F(ENUM, stance, "what it is doing", .choices = RP_STANCE_NAMES)                             \
    F(INT, frame, "of its stance or move, from 1, not counting hit stop", RP_RANGE(0, 1 << 30)) \
    F(NAME, move, "the one under way", .asset = RP_ASSET_MOVE)                                  \
    F(ENUM, phase, "of the move", .choices = RP_PHASE_NAMES)                                    \
    F(BOOL, connected, "whether the move has hit, and so can be cancelled")                     \
    F(INT, hits_spent, "how many of the move's hits are past")                                  \
    F(BOOL, cancelled, "whether the move cut another short")                                    \
    F(INT, stop, "ticks of hit stop to come")                                                   \
    F(BOOL, frozen, "whether this tick was hit stop")                                           \
    F(INT, stun, "ticks to come in which it cannot act")                                        \
    F(BOOL, falling, "whether it will lie down when it lands")                                  \
    F(NAME, struck_by, "the move that hurt it in this tick", .asset = RP_ASSET_MOVE)            \
    F(NAME, blocked, "the move that it blocked in this tick", .asset = RP_ASSET_MOVE)           \
    F(INT, combo, "hits taken in a row, with no tick free")                                     \
    F(INT, combo_damage, "their damage")                                                        \
    F(INT, air_jumps, "made since it landed")                                                   \
    F(BOOL, hopped, "whether a move has lifted it since it landed")                             \
    F(INT, jump_wait, "ticks of cooldown")                                                      \
    F(INT, attack_wait, "ticks of cooldown")
RP_COMPONENT(rp_fighter, 29, RP_FIGHTER_FIELDS);

// Flies level with a move's hit box until it meets a fighter or a rival's missile.
#define RP_MISSILE_FIELDS(F, A)                                     \
    F(FIXED, speed, "pixels a second; rightward once it is thrown") \
    F(ACTOR, owner, "who threw it")                                 \
    F(NAME, move, "that threw it", .asset = RP_ASSET_MOVE)          \
    F(FIXED, weakness, "its owner's, when it was thrown", RP_RANGE(0, RP_ONE))
RP_COMPONENT(rp_missile, 30, RP_MISSILE_FIELDS);

// What fighters stand on. Its position is the middle of its top.
#define RP_PLATFORM_FIELDS(F, A)                            \
    F(VEC2, size, "in pixels", RP_RANGE(0, RP_FIXED(8192))) \
    F(BOOL, thin, "whether it stops only those who come down on it")
RP_COMPONENT(rp_platform, 31, RP_PLATFORM_FIELDS);

// One action of a fighter, as pictures. It is decoration, and no rule reads it.
typedef struct rp_clip {
    rp_name action;
    int sprite;
    int strike; // the picture shown while a move is active
} rp_clip;

// fighters/NAME/fighter.json
typedef struct rp_fighter_info {
    const char *title;
    const rp_move_list *moves;
    const rp_clip *clips;
    int clip_count;
} rp_fighter_info;

// The file of the fighter of that name, or NULL.
const rp_fighter_info *rp_find_fighter(const rp_content *content, rp_name name);

// The file of a fighter: its title, its moves and its pictures.
const rp_fighter_info *rp_fighter_info_of(const rp_world *world, const rp_fighter *fighter);

// The move under way, or NULL.
const rp_attack *rp_current_attack(const rp_world *world, const rp_fighter *fighter);

// 1 for right, and -1 for left.
static inline int rp_facing(const rp_fighter *fighter) {
    return fighter->faces_left ? -1 : 1;
}

// Whether its stance leaves it free to start a move.
static inline bool rp_can_act(const rp_fighter *fighter) {
    return fighter->stance <= RP_JUMPING;
}

// Whether a blow in this tick would be blocked.
static inline bool rp_is_guarding(const rp_fighter *fighter) {
    return fighter->guards && !fighter->airborne &&
           (rp_can_act(fighter) || fighter->stance == RP_BLOCKING);
}

// Ends any move. A stance that it already has goes on.
void rp_take_stance(rp_fighter *fighter, rp_stance stance);

// Stands a fighter at `at` with full `health` and an empty buffer, and removes its missiles.
void rp_reset_fighter(rp_world *world, rp_actor actor, rp_vec2 at, int32_t health);

// A hit from something other than a fighter, which no guard stops. `way` is 1 for rightward. It
// does nothing to one who is down.
void rp_hurt_fighter(rp_fighter *victim, const rp_attack_data *blow, int way);

// Moves a fighter so many pixels to the right, or as far as the platforms let it.
void rp_push_fighter(rp_world *world, rp_actor actor, rp_fixed by);

// Where a fighter can be hit now, and what a platform fills.
rp_box rp_hurt_box(const rp_world *world, rp_actor fighter);
rp_box rp_platform_box(const rp_world *world, rp_actor platform);

// The move with which a fighter or a missile can hurt in this tick, and its box; or NULL.
const rp_attack *rp_hit_box(const rp_world *world, rp_actor actor, rp_box *box);

#endif
