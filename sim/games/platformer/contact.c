// What comes of the hero touching a foe, a boss or a pickup.
#include "platformer.h"

enum { MOST_STOMPS = 8 };

void platformer_hurt(rp_world *world, rp_actor actor) {
    platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    platformer_state *state = RP_STATE(world, platformer_state);
    if (hero->mercy > 0 || hero->fate != platformer_fate_alive) {
        return;
    }
    if (state->power != platformer_power_none) {
        state->power = platformer_power_none;
    } else if (hero->spare > 0) {
        hero->spare--;
    } else {
        platformer_end_run(world, actor, platformer_fate_hit);
        return;
    }
    hero->mercy = RP_TUNING(world, platformer_tuning)->mercy_ticks;
    rp_sound(world, "ouch", rp_position(world, actor));
    rp_effect(world, "ouch", rp_position(world, actor), PLATFORMER_UPWARD);
}

static void bounce(rp_world *world, rp_actor actor) {
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    hero->jumping = rp_held(world, 0, PLATFORMER_JUMP) && tuning->held_bounce > tuning->bounce;
    hero->grace = tuning->bounce_grace;
    RP_GET(world, rp_body, actor)->velocity.y =
        hero->jumping ? -tuning->held_bounce : -tuning->bounce;
}

static void stomp(rp_world *world, rp_actor actor, rp_actor foe) {
    platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    bounce(world, actor);
    if (platformer_beat(world, foe)) {
        hero->stomps = rp_min(hero->stomps + 1, MOST_STOMPS);
        RP_CORE(world)->score += hero->stomps * RP_TUNING(world, platformer_tuning)->stomp_points;
    }
}

static bool is_stomp(const rp_world *world, rp_actor actor, rp_actor foe) {
    rp_side side =
        rp_box_overlap(rp_actor_box(world, actor), rp_actor_box(world, foe), RP_ALL_SIDES).side;
    return side == RP_TOP_SIDE ||
           (side != RP_BOTTOM_SIDE && !rp_on_ground(RP_GET(world, rp_body, actor)));
}

static void meet_boss(rp_world *world, rp_actor actor, rp_actor boss) {
    int32_t phase = RP_GET(world, platformer_boss, boss)->phase;
    if (phase == platformer_phase_act) {
        platformer_hurt(world, actor);
    } else if (phase == platformer_phase_rest && is_stomp(world, actor, boss)) {
        bounce(world, actor);
        platformer_hit_boss(world, boss);
    }
}

void platformer_meet(rp_world *world, rp_actor actor, const rp_message *message) {
    rp_actor other = message->from;
    if (message->type != RP_MESSAGE_CONTACT || !rp_is_active(world, other) ||
        RP_GET(world, platformer_hero, actor)->fate != platformer_fate_alive) {
        return;
    }
    const platformer_foe *foe = RP_FIND(world, platformer_foe, other);
    if (RP_HAS(world, platformer_pickup, other)) {
        platformer_take(world, other);
    } else if (RP_HAS(world, platformer_boss, other)) {
        meet_boss(world, actor, other);
    } else if ((foe == NULL || !foe->spiked) && is_stomp(world, actor, other)) {
        stomp(world, actor, other);
    } else {
        platformer_hurt(world, actor);
    }
}
