#include "bossrush.h"

static void fit_to_cat(rp_world *world, rp_actor actor) {
    const bossrush_hurtbox *box = RP_GET(world, bossrush_hurtbox, actor);
    int stance =
        RP_GET(world, bossrush_cat, bossrush_cat_of(world, bossrush_player_of(world, actor)))
            ->crouching;
    RP_GET(world, rp_collider, actor)->size.y = box->height[stance];
    RP_GET(world, rp_attach, actor)->offset.y = -box->lift[stance];
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, !rp_in_scene(world, "fight"));
}

// The hazard is told that it touched the cat, unless the cat is safe: then shots fly on through.
static void pass_contact_on(rp_world *world, rp_actor actor, const rp_message *message) {
    rp_actor cat = bossrush_cat_of(world, bossrush_player_of(world, actor));
    const rp_health *health = RP_GET(world, rp_health, cat);
    if (message->type == RP_MESSAGE_CONTACT && health->mercy == 0 && health->exposure > 0 &&
        rp_in_scene(world, "fight")) {
        rp_vec2 back = rp_vec2_scale(message->contact.offset, -RP_ONE);
        rp_send(world, message->from, (rp_message){RP_MESSAGE_CONTACT, cat, .contact = {back}});
    }
}

const rp_component bossrush_hurtbox_component = {
    .name = "hurtbox",
    RP_DESCRIBES(bossrush_hurtbox, BOSSRUSH_HURTBOX),
    .required = RP_LIST("collider", "attach"),
    .update = fit_to_cat,
    .receive = pass_contact_on,
};
