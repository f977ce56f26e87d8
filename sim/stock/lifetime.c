#include <reprise/stock.h>

static void age_all(rp_world *world) {
    RP_EACH_AWAKE (actor, world, rp_lifetime) {
        if (--RP_ROW_(world, rp_lifetime, actor)->ticks <= 0) {
            rp_destroy(world, actor);
        }
    }
}

const rp_component rp_lifetime_component = {
    .name = "lifetime",
    RP_DESCRIBES(rp_lifetime, RP_LIFETIME_FIELDS),
    .update_all = age_all,
};
