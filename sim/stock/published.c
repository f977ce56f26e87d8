// Published values, and the bars that observe them.
#include <reprise/stock.h>

const rp_published *rp_observe(const rp_world *world, rp_name name) {
    RP_EACH_PRESENT (actor, world, rp_published) {
        if (RP_GET(world, rp_published, actor)->name == name) {
            return RP_GET(world, rp_published, actor);
        }
    }
    return NULL;
}

const rp_component rp_published_component = {
    .name = "published",
    RP_DESCRIBES(rp_published, RP_PUBLISHED_FIELDS),
};

const rp_component rp_bar_component = {
    .name = "bar",
    RP_DESCRIBES(rp_bar, RP_BAR_FIELDS),
};
