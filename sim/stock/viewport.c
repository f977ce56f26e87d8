#include <reprise/body.h>
#include <reprise/looks.h>

rp_split rp_world_split(const rp_world *world) {
    int players = rp_players(world);
    if (players == 1) {
        return (rp_split){1, 1, 1};
    }
    RP_EACH_PRESENT (actor, world, rp_viewport) {
        const rp_viewport *viewport = RP_GET(world, rp_viewport, actor);
        if (viewport->player <= players &&
            (RP_HAS(world, rp_camera, actor) || RP_HAS(world, rp_eye, actor))) {
            return (rp_split){players, players > 2 || viewport->side_by_side ? 2 : 1,
                              players > 2 || !viewport->side_by_side ? 2 : 1};
        }
    }
    return (rp_split){1, 1, 1};
}

static rp_actor own_or_first(const rp_world *world, int player, int slot) {
    RP_EACH_PRESENT (actor, world, rp_viewport) {
        if (RP_GET(world, rp_viewport, actor)->player == player + 1 &&
            rp_has_slot(world, slot, actor)) {
            return actor;
        }
    }
    return rp_first_in_slot(world, slot);
}

rp_actor rp_player_camera(const rp_world *world, int player) {
    return own_or_first(world, player, rp_camera_slot);
}

rp_actor rp_player_eye(const rp_world *world, int player) {
    return own_or_first(world, player, rp_eye_slot);
}

const rp_component rp_viewport_component = {.name = "viewport",
                                            RP_DESCRIBES(rp_viewport, RP_VIEWPORT_FIELDS)};
