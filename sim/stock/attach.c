#include <reprise/stock.h>

static void follow_parent(rp_world *world, rp_actor actor) {
    const rp_attach *attach = RP_GET(world, rp_attach, actor);
    const rp_transform *parent = RP_FIND(world, rp_transform, attach->parent);
    if (parent == NULL) {
        return;
    }
    rp_transform *own = RP_GET(world, rp_transform, actor);
    own->position.xy =
        rp_vec2_add(parent->position.xy, rp_vec2_rotate(attach->offset.xy, parent->rotation));
    own->position.z = parent->position.z + attach->offset.z;
    own->rotation = parent->rotation + attach->rotation;
}

const rp_component rp_attach_component = {
    .name = "attach",
    RP_DESCRIBES(rp_attach, RP_ATTACH_FIELDS),
    .update = follow_parent,
};
