// Messages pass between actors inside a tick. They are delivered in the order sent, as soon as
// the hook or the component pass that sent them is over, and none outlives its tick. The
// receiver's components hear one in the game's declared order, then its kind does; delivery stops
// once the receiver is not active. One sent to RP_NO_ACTOR goes to the scene.
#ifndef REPRISE_MESSAGE_H
#define REPRISE_MESSAGE_H

#include <reprise/field.h>

// See world.h.
typedef struct rp_world rp_world;

// It says which member of the union a message has.
typedef enum rp_message_type {
    RP_MESSAGE_CONTACT, // the receiver's collider or volume touches that of `from`
    RP_MESSAGE_DAMAGE,
    RP_MESSAGE_SIGNAL, // the game's own
    RP_MESSAGE_HURT    // the receiver's health has fallen; `damage` says by how much
} rp_message_type;

// `from` may be RP_NO_ACTOR.
typedef struct rp_message {
    rp_message_type type;
    rp_actor from;
    union {
        struct {
            rp_vec2 offset; // from the receiver to `from`
        } contact;
        struct {
            int32_t amount;
            rp_actor culprit; // who is to blame: the owner of a shot, not the shot
        } damage;
        struct {
            int32_t what;
            int32_t values[3];
        } signal;
    };
} rp_message;

// Queues a message. A pass may send eight for each actor that the game allows, and at least 256;
// one more is dropped, and is a fault.
void rp_send(rp_world *world, rp_actor to, rp_message message);

#endif
