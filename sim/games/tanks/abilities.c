// What some foes do besides fighting: hiding, and repairing the others.
#include "mission.h"

enum { UNCLOAKED = 255, CLOAKED = 28, CLOAKING = 12 };

static bool is_given_away(const rp_world *world, rp_actor actor) {
    const tanks_cloak *cloak = RP_GET(world, tanks_cloak, actor);
    int32_t last = rp_max(RP_GET(world, tanks_gun, actor)->fired_at,
                          RP_GET(world, tanks_target, actor)->hurt_at);
    rp_vec2 at = rp_position(world, actor);
    rp_vec2 way = rp_vec2_sub(rp_position(world, tanks_nearest_player(world, at)), at);
    return (last > 0 && rp_now(world) - last < cloak->shown_ticks) ||
           rp_vec2_shorter_than(way, cloak->near) || RP_HAS(world, tanks_parachute, actor);
}

static void hide(rp_world *world, rp_actor actor) {
    const uint32_t faint = RP_MODEL_BLENDED | RP_MODEL_SHADOWLESS;
    rp_model *model = RP_GET(world, rp_model, actor);
    bool hidden = !is_given_away(world, actor);
    RP_GET(world, tanks_cloak, actor)->hidden = hidden;
    int32_t opacity =
        rp_clamp((int32_t)(model->tint & UNCLOAKED) + (hidden ? -CLOAKING : CLOAKING * 3), CLOAKED,
                 UNCLOAKED);
    model->tint = (model->tint & ~(rp_color)UNCLOAKED) | (rp_color)opacity;
    model->flags = (model->flags & ~faint) | (opacity < UNCLOAKED ? faint : 0);
}

const rp_component tanks_cloak_component = {
    .name = "cloak",
    RP_DESCRIBES(tanks_cloak, TANKS_CLOAK),
    .required = RP_LIST("crew", "model"),
    .update = hide,
};

static void mend(rp_world *world, rp_actor actor) {
    tanks_mender *mender = RP_GET(world, tanks_mender, actor);
    if (rp_now(world) % mender->every_ticks != 0 || RP_HAS(world, tanks_parachute, actor)) {
        return;
    }
    rp_fixed least = mender->reach;
    mender->patient = RP_NO_ACTOR;
    RP_EACH (foe, world, tanks_crew) {
        const rp_health *health = RP_GET(world, rp_health, foe);
        rp_vec2 way = rp_vec2_sub(rp_position(world, foe), rp_position(world, actor));
        if (health->points < health->most && !RP_HAS(world, tanks_mender, foe) &&
            rp_vec2_shorter_than(way, least)) {
            least = rp_vec2_length(way);
            mender->patient = foe;
        }
    }
    if (mender->patient != RP_NO_ACTOR) {
        rp_set_health(world, mender->patient,
                      RP_GET(world, rp_health, mender->patient)->points + mender->points);
        rp_effect_3d(world, rp_text(world, mender->effect), rp_position_3d(world, mender->patient),
                     0);
    }
}

const rp_component tanks_mender_component = {
    .name = "mender",
    RP_DESCRIBES(tanks_mender, TANKS_MENDER),
    .required = RP_LIST("crew"),
    .update = mend,
};
