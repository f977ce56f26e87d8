#include <reprise/stock.h>

// Both shapes are a box with a rounded rim: a circle is all rim, and a box has none.
static rp_vec2 half_size(const rp_collider *collider) {
    return collider->shape == RP_BOX ? (rp_vec2){collider->size.x / 2, collider->size.y / 2}
                                     : (rp_vec2){0, 0};
}

static rp_fixed rim(const rp_collider *collider) {
    return collider->shape == RP_CIRCLE ? collider->radius : 0;
}

bool rp_colliders_overlap(const rp_collider *a, const rp_collider *b, rp_vec2 offset) {
    rp_vec2 half = rp_vec2_add(half_size(a), half_size(b));
    int64_t gap_x = (int64_t)(uint32_t)rp_abs(offset.x) - half.x;
    int64_t gap_y = (int64_t)(uint32_t)rp_abs(offset.y) - half.y;
    rp_fixed rims = rim(a) + rim(b);
    if (gap_x >= rims || gap_y >= rims) {
        return false;
    }
    return gap_x < 0 || gap_y < 0 ||
           rp_vec2_shorter_than((rp_vec2){(rp_fixed)gap_x, (rp_fixed)gap_y}, rims);
}

static void find_contacts(rp_world *world, rp_actor seeker) {
    const rp_collider *own = RP_GET(world, rp_collider, seeker);
    RP_EACH (other, world, rp_collider) {
        const rp_collider *theirs = RP_GET(world, rp_collider, other);
        if ((own->hits & theirs->layers) == 0 || other == seeker) {
            continue;
        }
        rp_vec2 offset = rp_offset_between(world, seeker, other);
        if (rp_colliders_overlap(own, theirs, offset)) {
            rp_send(world, seeker,
                    (rp_message){RP_MESSAGE_CONTACT, other, .contact = {.offset = offset}});
        }
    }
}

static void collide_all(rp_world *world) {
    RP_EACH_AWAKE (seeker, world, rp_collider) {
        if (RP_GET(world, rp_collider, seeker)->hits != 0) {
            find_contacts(world, seeker);
        }
    }
}

const rp_component rp_collider_component = {
    .name = "collider",
    RP_DESCRIBES(rp_collider, RP_COLLIDER_FIELDS),
    .update_all = collide_all,
};
