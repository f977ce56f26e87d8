// The five items: drawing one from a crate, using it, and the three that go their own way.
#include "kart.h"

enum {
    MOST_CHILLIES = 3,
    OWNER_SAFE_TICKS = 45, // for which a shot spares the kart that let it go
    CONKER_SIGHT = 600,    // units within which it veers toward a kart
    CONKER_VEER = 1,       // degrees a tick
    WASP_HEIGHT = 58,
};

static bool is_wasp_out(const rp_world *world) {
    RP_EACH (shot, world, kart_shot) {
        if (RP_GET(world, kart_shot, shot)->item == kart_item_wasp) {
            return true;
        }
    }
    return false;
}

// The farther back a kart is, the better its luck. This is all the help that it gets.
void kart_draw_item(rp_world *world, rp_actor actor) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    const kart_racer *racer = RP_FIND(world, kart_racer, actor);
    kart_kart *kart = RP_GET(world, kart_kart, actor);
    if (racer == NULL || kart->item != kart_item_none) {
        return;
    }
    int32_t others = rp_max(RP_COUNT(world, kart_racer) - 1, 1);
    int32_t ahead = rp_min(racer->place - 1, others);
    int32_t odds[KART_ITEMS];
    int32_t sum = 0;
    for (int i = 0; i < KART_ITEMS; i++) {
        bool barred = i + 1 == kart_item_wasp && is_wasp_out(world);
        sum += barred ? 0 : tuning->odds_first[i] * (others - ahead) + tuning->odds_last[i] * ahead;
        odds[i] = sum;
    }
    int32_t roll = rp_roll(world, 1, sum);
    for (int i = KART_ITEMS - 1; i >= 0 && roll <= odds[i]; i--) {
        kart->item = i + 1;
    }
    kart->uses = kart->item == kart_item_chilli ? 1 + ahead * MOST_CHILLIES / (others + 1) : 1;
    kart->item_at = RP_STATE(world, kart_state)->clock + tuning->draw_ticks;
    kart_tell(world, actor, "draw");
}

rp_actor kart_in_sights(const rp_world *world, rp_actor except, rp_vec2 from, rp_vec2 way,
                        rp_fixed range) {
    rp_actor nearest = RP_NO_ACTOR;
    RP_EACH (actor, world, kart_kart) {
        rp_vec2 apart = rp_vec2_sub(rp_position(world, actor), from);
        rp_fixed ahead = kart_along(apart, way);
        if (actor != except && ahead < range &&
            rp_abs(kart_along(apart, (rp_vec2){-way.y, way.x})) < ahead / 3) {
            nearest = actor;
            range = ahead;
        }
    }
    return nearest;
}

// The best placed of the others who are still racing.
static rp_actor leader_besides(const rp_world *world, rp_actor except) {
    rp_actor leader = RP_NO_ACTOR;
    int32_t best = INT32_MAX;
    RP_EACH (actor, world, kart_racer) {
        const kart_racer *racer = RP_GET(world, kart_racer, actor);
        if (actor != except && racer->finished == 0 && racer->place < best) {
            leader = actor;
            best = racer->place;
        }
    }
    return leader;
}

// Each is the prefab of its item's name. Honey goes behind the kart, and the others ahead.
static bool let_go(rp_world *world, rp_actor actor, int32_t item) {
    const rp_transform *from = RP_GET(world, rp_transform, actor);
    rp_fixed room = 2 * RP_TUNING(world, kart_tuning)->radius;
    rp_vec3 at = from->position;
    at.xy =
        rp_vec2_add(at.xy, rp_vec2_polar(from->rotation, item == kart_item_honey ? -room : room));
    rp_actor thrown = rp_spawn_3d(world, RP_WORDS(kart_item)[item], at);
    kart_shot *shot = RP_FIND(world, kart_shot, thrown);
    if (shot != NULL) {
        shot->owner = actor;
        shot->target = item == kart_item_wasp ? leader_besides(world, actor) : RP_NO_ACTOR;
        RP_GET(world, rp_transform, thrown)->rotation = from->rotation;
        rp_sound_3d(world, "throw", at);
    }
    return thrown != RP_NO_ACTOR;
}

void kart_use_item(rp_world *world, rp_actor actor) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    kart_kart *kart = RP_GET(world, kart_kart, actor);
    if (kart->item == kart_item_none || !kart_presses(kart, KART_ITEM) ||
        RP_STATE(world, kart_state)->clock < kart->item_at) {
        return;
    }
    if (kart->item == kart_item_chilli) {
        kart->boost = rp_max(kart->boost, tuning->chilli_ticks);
        rp_sound_3d(world, "boost", rp_position_3d(world, actor));
    } else if (kart->item == kart_item_cloche) {
        kart->cloche = tuning->cloche_ticks;
        kart_tell(world, actor, "cloche");
    } else if (!let_go(world, actor, kart->item)) {
        return;
    }
    kart->uses = rp_max(kart->uses - 1, 0);
    kart->item = kart->uses > 0 ? kart->item : kart_item_none;
}

static bool strikes_a_kart(rp_world *world, const kart_shot *shot, rp_vec3 at) {
    rp_fixed room = shot->radius + RP_TUNING(world, kart_tuning)->radius;
    RP_EACH (actor, world, kart_kart) {
        rp_vec3 apart = rp_vec3_sub(rp_position_3d(world, actor), at);
        if (rp_abs(apart.x) < room && rp_vec3_shorter_than(apart, room) &&
            (actor != shot->owner || shot->age > OWNER_SAFE_TICKS) && kart_hit(world, actor)) {
            return true;
        }
    }
    return false;
}

// A conker or honey, which has no speed. These return whether the shot is spent.
static bool roll(rp_world *world, const kart_shot *shot, rp_transform *transform) {
    const kart_track *track = kart_track_of(world);
    rp_vec3 *at = &transform->position;
    if (shot->speed > 0) {
        rp_vec2 way = rp_vec2_polar(transform->rotation, RP_ONE);
        rp_actor mark = kart_in_sights(world, shot->owner, at->xy, way, RP_FIXED(CONKER_SIGHT));
        if (mark != RP_NO_ACTOR) {
            bool left = kart_cross(way, rp_vec2_sub(rp_position(world, mark), at->xy)) > 0;
            transform->rotation += rp_degrees(RP_FIXED(left ? CONKER_VEER : -CONKER_VEER));
        }
        at->xy = rp_vec2_add(at->xy, rp_vec2_scale(way, rp_per_tick(shot->speed)));
    }
    at->z = rp_terrain_height(&track->ground, at->xy);
    return rp_max(rp_abs(at->x), rp_abs(at->y)) > rp_terrain_end(&track->ground) ||
           at->z < kart_sea_level(&track->race, kart_track_ticks(world)) ||
           strikes_a_kart(world, shot, *at);
}

// It hovers as a warning, and a kart that is boosting when it stings gets away.
static bool hunt(rp_world *world, kart_shot *shot, rp_transform *transform) {
    const kart_kart *target = RP_FIND(world, kart_kart, shot->target);
    if (target == NULL) {
        return true;
    }
    rp_vec3 over = rp_position_3d(world, shot->target);
    over.z += RP_FIXED(WASP_HEIGHT);
    rp_vec3 way = rp_vec3_sub(over, transform->position);
    rp_fixed step = rp_per_tick(shot->speed);
    rp_vec3 *at = &transform->position;
    *at = rp_vec3_add(*at, rp_vec3_limit(way, step));
    at->z = rp_max(at->z, rp_terrain_height(&kart_track_of(world)->ground, at->xy));
    transform->rotation = rp_vec2_angle(way.xy);
    shot->hovered += shot->hovered > 0 || rp_vec3_shorter_than(way, step);
    if (shot->hovered <= RP_TUNING(world, kart_tuning)->sting_ticks) {
        return false;
    }
    if (target->boost == 0) {
        kart_hit(world, shot->target);
    }
    return true;
}

static void update_shot(rp_world *world, rp_actor actor) {
    kart_shot *shot = RP_GET(world, kart_shot, actor);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    bool spent =
        shot->item == kart_item_wasp ? hunt(world, shot, transform) : roll(world, shot, transform);
    if (spent || ++shot->age >= shot->life) {
        rp_effect_3d(world, "land", transform->position, 0);
        rp_destroy(world, actor);
    }
}

const rp_component kart_shot_component = {
    .name = "shot",
    RP_DESCRIBES(kart_shot, KART_SHOT_FIELDS),
    .update = update_shot,
};
