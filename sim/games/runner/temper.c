// Foes that give a warning and then strike, and the drops that some of them lob.
#include "runner.h"

// Less than the picture shows, so that a warning is not given off the screen.
#define SIGHT_UP_AND_DOWN RP_FIXED(140)

static void enter_mood(rp_world *world, rp_actor actor, runner_mood mood) {
    runner_temper *temper = RP_GET(world, runner_temper, actor);
    temper->mood = (int32_t)mood;
    int32_t halves = mood == RUNNER_WARNING ? runner_by_skill(world, 3, 2, 2)
                     : mood == RUNNER_CALM  ? runner_by_skill(world, 2, 2, 1)
                                            : 2;
    temper->wait = temper->ticks[mood] * halves / 2;
    rp_show_sprite(world, actor, temper->looks[mood]);
}

runner_lobbed *runner_throw(rp_world *world, rp_name prefab, rp_vec2 from, rp_vec2 velocity) {
    rp_actor actor = prefab != 0 ? rp_spawn(world, rp_text(world, prefab), from) : RP_NO_ACTOR;
    runner_lobbed *drop = RP_FIND(world, runner_lobbed, actor);
    if (drop != NULL) {
        drop->velocity = velocity;
        rp_effect(world, "steam", from, RUNNER_UPWARD);
    }
    return drop;
}

void runner_aim(runner_lobbed *drop, rp_fixed across) {
    drop->velocity =
        (rp_vec2){across / drop->flight_ticks, -drop->gravity * (drop->flight_ticks - 1) / 2};
}

// An aimed drop comes down where the hero is now, if the ground is level.
static void lob_shot(rp_world *world, rp_actor actor, rp_vec2 target) {
    const runner_temper *temper = RP_GET(world, runner_temper, actor);
    rp_vec2 at = rp_position(world, actor);
    rp_vec2 from = {at.x + (target.x < at.x ? -temper->spout.x : temper->spout.x),
                    at.y - temper->spout.y};
    rp_vec2 shot = {target.x < at.x ? -temper->shot.x : temper->shot.x, temper->shot.y};
    runner_lobbed *drop = runner_throw(world, temper->lobs, from, shot);
    if (drop != NULL && shot.x == 0 && shot.y == 0) {
        runner_aim(drop, at.x + rp_clamp(target.x - at.x, -temper->sight, temper->sight) - from.x);
    }
}

// One that rushes takes aim while it warns, and otherwise faces the way that it goes.
static void face(rp_world *world, rp_actor actor, const runner_temper *temper, bool leftward) {
    runner_patrol *patrol = temper->rush != 0 ? RP_FIND(world, runner_patrol, actor) : NULL;
    if (patrol == NULL) {
        rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, leftward);
    } else if (temper->mood == RUNNER_WARNING) {
        patrol->speed = (leftward ? -1 : 1) * rp_abs(patrol->speed);
    }
}

static void update_temper(rp_world *world, rp_actor actor, rp_vec2 hero) {
    runner_temper *temper = RP_GET(world, runner_temper, actor);
    rp_vec2 at = rp_position(world, actor);
    bool sees = rp_abs(hero.x - at.x) <= temper->sight &&
                rp_abs(hero.y - at.y) <= SIGHT_UP_AND_DOWN && rp_in_scene(world, "run");
    temper->wait = rp_max(temper->wait - 1, 0);
    if (sees) {
        face(world, actor, temper, hero.x < at.x);
    }
    if (temper->wait > 0 || (temper->mood == RUNNER_CALM && !sees)) {
        return;
    }
    enter_mood(world, actor, (runner_mood)((temper->mood + 1) % RUNNER_MOODS));
    if (temper->sounds[temper->mood] != 0) {
        rp_sound(world, rp_text(world, temper->sounds[temper->mood]), at);
    }
    if (temper->mood == RUNNER_FIERCE && temper->lobs != 0) {
        lob_shot(world, actor, hero);
    }
}

static void update_tempers(rp_world *world) {
    rp_vec2 hero = rp_position(world, RP_FIRST(world, runner_hero));
    RP_EACH_AWAKE (actor, world, runner_temper) {
        const runner_temper *temper = RP_GET(world, runner_temper, actor);
        if (temper->mood != RUNNER_CALM || temper->wait > 0 ||
            rp_abs(rp_position(world, actor).x - hero.x) <= temper->sight) {
            update_temper(world, actor, hero);
        }
    }
}

const rp_component runner_temper_component = {
    .name = "temper",
    RP_DESCRIBES(runner_temper, RUNNER_TEMPER),
    .update_all = update_tempers,
};

static void update_lobbed(rp_world *world, rp_actor actor) {
    runner_lobbed *drop = RP_GET(world, runner_lobbed, actor);
    const runner_course *course = runner_course_of(world);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    rp_mask_ray ray = {{at->x + drop->velocity.x, at->y}, {0, drop->velocity.y}};
    uint32_t solid_to = RUNNER_IN_FRONT | (drop->velocity.y > 0 ? RUNNER_FROM_ABOVE : 0);
    if (at->y > course->size.y || runner_cast(course, ray, solid_to, 0).found) {
        rp_effect(world, "steam", *at, RUNNER_UPWARD);
        rp_destroy(world, actor);
        return;
    }
    *at = rp_vec2_add(*at, drop->velocity);
    if (drop->glide_ticks > 0) {
        drop->glide_ticks--;
        return;
    }
    drop->velocity.y =
        rp_min(drop->velocity.y + drop->gravity, RP_TUNING(world, runner_tuning)->speed_cap);
}

const rp_component runner_lobbed_component = {
    .name = "lobbed",
    RP_DESCRIBES(runner_lobbed, RUNNER_LOBBED),
    .update = update_lobbed,
};
