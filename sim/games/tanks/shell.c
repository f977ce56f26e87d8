#include "mission.h"

enum { MOST_CAUGHT = 32 };

bool tanks_fly(const rp_world *world, rp_vec3 *position, rp_vec3 *velocity) {
    const rp_terrain *terrain = rp_world_terrain(world);
    rp_vec3 from = *position;
    *position = rp_vec3_add(from, rp_vec3_per_tick(*velocity));
    velocity->z -= rp_per_tick(RP_TUNING(world, tanks_tuning)->gravity);
    rp_ray ray = rp_segment(from, *position);
    rp_hit hit;
    if (rp_cast_terrain(&ray, terrain, &hit)) {
        *position = hit.point;
        return true;
    }
    return position->z < rp_terrain_height(terrain, position->xy); // beyond the edges
}

// Only what flies can glance off a plough, so mines and drums harm it.
static bool glances_off(const rp_world *world, rp_actor actor, rp_actor victim) {
    const tanks_crew *crew = RP_FIND(world, tanks_crew, victim);
    const tanks_shell *shell = RP_GET(world, tanks_shell, actor);
    if (crew == NULL || crew->plough_degrees == 0 || (shell->velocity.x | shell->velocity.y) == 0) {
        return false;
    }
    rp_angle from = rp_vec2_angle(shell->velocity.xy) + RP_HALF_TURN;
    int32_t off = tanks_turn(RP_GET(world, rp_transform, victim)->rotation, from);
    return (uint32_t)rp_abs(off) <= rp_degrees(crew->plough_degrees);
}

// Players harm each other only in a match.
static bool is_friend(const rp_world *world, rp_actor owner, rp_actor other) {
    return other == owner ||
           (rp_players(world) > 1 && !tanks_is_match(world) && RP_HAS(world, tanks_driver, owner) &&
            RP_HAS(world, tanks_driver, other));
}

static bool harm(rp_world *world, rp_actor actor, rp_actor victim, int32_t amount) {
    rp_actor owner = RP_GET(world, tanks_shell, actor)->owner;
    if (is_friend(world, owner, victim) ||
        (RP_HAS(world, tanks_ward, victim) && RP_HAS(world, tanks_driver, owner))) {
        return false;
    }
    if (glances_off(world, actor, victim)) {
        rp_effect_3d(world, "glance", rp_position_3d(world, actor), 0);
        rp_sound_3d(world, "glance", rp_position_3d(world, actor));
        return false;
    }
    // A shell outlives the foe that fired it, whose handle is then stale.
    if (owner != RP_NO_ACTOR && !RP_HAS(world, tanks_driver, owner)) {
        amount = tanks_by_skill(world, RP_TUNING(world, tanks_tuning)->foe_harm, amount);
    }
    rp_send(world, victim, (rp_message){RP_MESSAGE_DAMAGE, actor, .damage = {amount, owner}});
    return RP_HAS(world, tanks_crew, victim) && !tanks_is_immune(world, victim);
}

static void burst(rp_world *world, rp_actor actor, rp_actor struck) {
    const tanks_shell *shell = RP_GET(world, tanks_shell, actor);
    rp_vec3 at = rp_position_3d(world, actor);
    rp_solid blast = rp_sphere(at, shell->blast);
    rp_actor caught[MOST_CAUGHT];
    int count =
        rp_find_volumes(world, &blast, RP_GET(world, rp_volume, actor)->hits, caught, MOST_CAUGHT);
    int32_t splash = rp_mul(shell->damage, RP_TUNING(world, tanks_tuning)->splash);
    bool harmed_foe = struck != RP_NO_ACTOR && harm(world, actor, struck, shell->damage);
    for (int i = 0; i < rp_min(count, MOST_CAUGHT); i++) {
        harmed_foe = (caught[i] != struck && harm(world, actor, caught[i], splash)) || harmed_foe;
    }
    RP_STATE(world, tanks_state)->hits +=
        harmed_foe && !shell->is_mine && RP_HAS(world, tanks_driver, shell->owner);

    rp_fixed water = RP_STATE(world, tanks_state)->water;
    bool sunk = at.z < water && struck == RP_NO_ACTOR;
    at.z = sunk ? water : at.z;
    rp_effect_3d(world, sunk ? "splash" : rp_text(world, shell->effect), at, 0);
    rp_sound_3d(world, sunk ? "splash" : rp_text(world, shell->sound), at);
    rp_destroy(world, actor);
}

static void fly(rp_world *world, rp_actor actor) {
    tanks_shell *shell = RP_GET(world, tanks_shell, actor);
    rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
    if (shell->fuse > 0 ? --shell->fuse == 0 : tanks_fly(world, at, &shell->velocity)) {
        burst(world, actor, RP_NO_ACTOR);
    }
}

static void strike(rp_world *world, rp_actor actor, const rp_message *message) {
    const tanks_shell *shell = RP_GET(world, tanks_shell, actor);
    bool sets_off = shell->is_mine ? RP_HAS(world, tanks_hull, message->from) : shell->fuse == 0;
    if (message->type == RP_MESSAGE_CONTACT && sets_off &&
        (message->from == RP_NO_ACTOR || !is_friend(world, shell->owner, message->from))) {
        burst(world, actor, message->from);
    }
}

const rp_component tanks_shell_component = {
    .name = "shell",
    RP_DESCRIBES(tanks_shell, TANKS_SHELL),
    .required = RP_LIST("volume"),
    .update = fly,
    .receive = strike,
};
