#include <reprise/stock.h>

static void hurt_on_contact(rp_world *world, rp_actor actor, const rp_message *message) {
    const rp_hazard *hazard = RP_GET(world, rp_hazard, actor);
    if (message->type != RP_MESSAGE_CONTACT || message->from == hazard->owner) {
        return;
    }
    rp_actor culprit = hazard->owner != RP_NO_ACTOR ? hazard->owner : actor;
    rp_send(world, message->from,
            (rp_message){RP_MESSAGE_DAMAGE, actor, .damage = {hazard->damage, culprit}});
    if (hazard->spent) {
        rp_destroy(world, actor);
    }
}

const rp_component rp_hazard_component = {
    .name = "hazard",
    RP_DESCRIBES(rp_hazard, RP_HAZARD_FIELDS),
    .required = RP_LIST("collider"),
    .receive = hurt_on_contact,
};
