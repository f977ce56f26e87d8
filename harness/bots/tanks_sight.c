#include "tanks_sight.h"

#define RADAR_REACH RP_FIXED(1500)
#define HALF_VIEW (RP_QUARTER_TURN / 9 * 4)

static void add_blip(tanks_sight *seen, const rp_world *world, rp_actor actor, tanks_look look) {
    rp_vec2 way = rp_vec2_sub(rp_position(world, actor), seen->at);
    tanks_blip blip = {look, way, tanks_velocity(world, actor),
                       RP_GET(world, rp_transform, actor)->rotation, rp_vec2_length(way)};
    if (blip.away > RADAR_REACH) {
        blip = (tanks_blip){look, rp_vec2_polar(rp_vec2_angle(way), RADAR_REACH),
                            .heading = blip.heading, .away = RADAR_REACH};
    }
    if (seen->blip_count < TANKS_MOST_SEEN) {
        seen->blips[seen->blip_count++] = blip;
    }
}

static tanks_look look_of_foe(const rp_world *world, rp_actor foe) {
    if (RP_GET(world, tanks_crew, foe)->plough_degrees > 0) {
        return TANKS_SEES_BOAR;
    }
    bool urgent =
        RP_HAS(world, tanks_mender, foe) || !RP_HAS(world, tanks_driver, tanks_quarry(world, foe));
    return urgent ? TANKS_SEES_URGENT_FOE : TANKS_SEES_FOE;
}

static void add_ring(tanks_sight *seen, const rp_world *world, const rp_transform *eye,
                     rp_actor actor) {
    const tanks_shell *shell = RP_GET(world, tanks_shell, actor);
    int32_t off =
        tanks_turn(eye->rotation, rp_vec2_angle(rp_vec2_sub(shell->mark.xy, eye->position.xy)));
    rp_fixed pace = rp_vec2_length(shell->velocity.xy);
    if (pace > RP_ONE && (uint32_t)rp_abs(off) < HALF_VIEW && seen->ring_count < TANKS_MOST_SEEN) {
        rp_fixed to_go = rp_vec2_length(rp_vec2_sub(shell->mark.xy, rp_position(world, actor)));
        seen->rings[seen->ring_count++] =
            (tanks_ring){rp_vec2_sub(shell->mark.xy, seen->at), shell->blast, rp_div(to_go, pace)};
    }
}

tanks_sight tanks_look_around(const rp_world *world, int player) {
    rp_actor tank = tanks_tank_of(world, player);
    const tanks_driver *driver = RP_GET(world, tanks_driver, tank);
    const tanks_hull *hull = RP_GET(world, tanks_hull, tank);
    tanks_sight seen = {.at = rp_position(world, tank),
                        .hull = RP_GET(world, rp_transform, tank)->rotation,
                        .turret = tanks_gun_heading(world, tank),
                        .speed = hull->speed,
                        .armour = RP_GET(world, rp_health, tank)->points,
                        .mines = driver->most_mines - driver->laid,
                        .bumped = hull->blocked_at == rp_now(world) && rp_now(world) > 0,
                        .has_range = driver->sighted != RP_NO_ACTOR,
                        .follows_hull = tanks_follows_hull(world, tank)};
    RP_EACH (foe, world, tanks_crew) {
        if (!tanks_is_hidden(world, foe) && !tanks_is_immune(world, foe)) {
            add_blip(&seen, world, foe, look_of_foe(world, foe));
        }
    }
    RP_EACH (rival, world, tanks_driver) {
        if (tanks_is_match(world) && rival != tank && !tanks_is_wrecked(world, rival)) {
            add_blip(&seen, world, rival, TANKS_SEES_FOE);
        }
    }
    RP_EACH (crate, world, tanks_crate) {
        add_blip(&seen, world, crate,
                 RP_GET(world, tanks_crate, crate)->haste > 0 ? TANKS_SEES_AMMUNITION
                                                              : TANKS_SEES_REPAIRS);
    }
    RP_EACH (lorry, world, tanks_lorry) {
        add_blip(&seen, world, lorry, TANKS_SEES_LORRY);
    }
    RP_EACH (shell, world, tanks_shell) {
        rp_actor owner = RP_GET(world, tanks_shell, shell)->owner;
        if (tanks_is_match(world) ? owner != tank : !RP_HAS(world, tanks_driver, owner)) {
            add_ring(&seen, world, RP_GET(world, rp_transform, rp_player_eye(world, player)),
                     shell);
        }
    }
    return seen;
}
