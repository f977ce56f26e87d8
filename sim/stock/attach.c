#include <reprise/space.h>
#include <reprise/stock.h>

static void follow_parent(rp_world *world, rp_actor actor) {
    const rp_attach *attach = RP_GET(world, rp_attach, actor);
    const rp_transform *parent = RP_FIND(world, rp_transform, attach->parent);
    if (parent == NULL) {
        return;
    }
    rp_transform *own = RP_GET(world, rp_transform, actor);
    if ((parent->pitch | parent->roll) != 0) {
        rp_quat turn = rp_transform_quat(parent);
        rp_quat local =
            rp_quat_of_angles((rp_angles){attach->rotation, attach->pitch, attach->roll});
        own->position = rp_vec3_add(parent->position, rp_quat_rotate(turn, attach->offset));
        rp_set_angles(own, rp_axes_angles(rp_quat_axes(rp_quat_mul(turn, local))));
        return;
    }
    // Under a level parent the angles simply add, with no rounding.
    own->pitch = attach->pitch;
    own->roll = attach->roll;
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
