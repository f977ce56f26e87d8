// Walking, jumping, and being stopped by platforms and by each other.
#include "combo/parts.h"

#define FASTEST_FALL RP_FIXED(1500)
#define LONGEST_SHOVE RP_FIXED(16)

const rp_component rp_platform_component = {
    .name = "platform",
    RP_DESCRIBES(rp_platform, RP_PLATFORM_FIELDS),
};

static rp_box box_below(rp_vec2 top, rp_vec2 size) {
    return (rp_box){{top.x, top.y + size.y / 2}, {size.x / 2, size.y / 2}};
}

rp_box rp_platform_box(const rp_world *world, rp_actor platform) {
    rp_vec2 size = RP_GET(world, rp_platform, platform)->size;
    return box_below(rp_position(world, platform), size);
}

static rp_fixed approach(rp_fixed from, rp_fixed to, rp_fixed step) {
    return rp_clamp(to, from - step, from + step);
}

// How much of a move along one axis is free. It measures the gap to each platform, so no speed
// can pass through one. A body is always as tall as it stands, so that it has room to rise.
static rp_fixed free_travel(const rp_world *world, rp_vec2 feet, rp_vec2 size, bool vertical,
                            rp_fixed travel) {
    if (travel == 0) {
        return 0;
    }
    rp_box body = {{feet.x, feet.y - size.y / 2}, {size.x / 2, size.y / 2}};
    int way = rp_sign(travel);
    rp_fixed room = rp_abs(travel);
    RP_EACH (actor, world, rp_platform) {
        const rp_platform *platform = RP_ROW_(world, rp_platform, actor);
        if (platform->thin && !(vertical && way > 0)) {
            continue;
        }
        rp_box box = box_below(RP_ROW_(world, rp_transform, actor)->position.xy, platform->size);
        rp_vec2 apart = rp_vec2_sub(box.centre, body.centre);
        rp_vec2 touch = rp_vec2_add(box.half, body.half);
        bool in_line = vertical ? rp_abs(apart.x) < touch.x : rp_abs(apart.y) < touch.y;
        rp_fixed gap = vertical ? apart.y * way - touch.y : apart.x * way - touch.x;
        room = in_line && gap >= 0 ? rp_min(room, gap) : room;
    }
    return room * way;
}

static void raise_dust(rp_world *world, rp_actor actor, const rp_style *style, rp_name sound) {
    rp_sound(world, rp_text(world, sound), rp_position(world, actor));
    rp_effect(world, rp_text(world, style->dust), rp_position(world, actor), 0U - RP_QUARTER_TURN);
}

static bool drop_through(rp_world *world, rp_actor actor, const rp_style *style) {
    rp_vec2 *feet = &RP_GET(world, rp_transform, actor)->position.xy;
    RP_EACH (platform, world, rp_platform) {
        rp_box box = rp_platform_box(world, platform);
        if (!RP_ROW_(world, rp_platform, platform)->thin &&
            rp_abs(box.centre.y - box.half.y - feet->y) < RP_ONE &&
            rp_abs(box.centre.x - feet->x) < box.half.x + style->size.x / 2) {
            return false;
        }
    }
    feet->y += RP_ONE;
    return true;
}

static void jump(rp_world *world, rp_actor actor, const rp_style *style) {
    rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    if (fighter->airborne || fighter->down <= 0 || !drop_through(world, actor, style)) {
        fighter->air_jumps += fighter->airborne;
        fighter->velocity = (rp_vec2){fighter->right * style->walk, -style->jump};
        raise_dust(world, actor, style, style->jump_sound);
    }
    fighter->airborne = true;
    fighter->jump_wish = 0;
    fighter->jump_wait = style->jump_cooldown;
}

static void stand_or_walk(rp_fighter *fighter, const rp_style *style) {
    bool planted = fighter->down > 0;
    fighter->low = planted && !(fighter->guards && style->upright_guard);
    int way = planted ? 0 : fighter->right;
    rp_stance upright = way != 0 ? RP_WALKING : RP_IDLE;
    rp_take_stance(fighter, planted ? RP_CROUCHING : upright);
    fighter->velocity.x = way * (way == rp_facing(fighter) ? style->walk : style->retreat);
}

void rp_choose_footwork(rp_world *world, rp_actor actor, const rp_style *style) {
    rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    bool able = rp_can_act(fighter);
    if (able && fighter->jump_wish > 0 && fighter->jump_wait == 0 &&
        (!fighter->airborne || fighter->air_jumps < style->air_jumps)) {
        jump(world, actor, style);
    }
    fighter->jump_wish -= fighter->jump_wish > 0;
    if (able && fighter->airborne) {
        rp_take_stance(fighter, RP_JUMPING);
        fighter->low = false;
    } else if (able) {
        stand_or_walk(fighter, style);
    } else if (!fighter->airborne) {
        fighter->velocity.x = approach(fighter->velocity.x, 0, style->grip);
    }
    if (fighter->airborne && (able || fighter->stance == RP_ATTACKING)) {
        fighter->velocity.x =
            approach(fighter->velocity.x, fighter->right * style->walk, style->steering);
    }
}

static void land(rp_world *world, rp_actor actor, const rp_style *style) {
    rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    fighter->air_jumps = 0;
    fighter->hopped = false;
    if (fighter->falling) {
        fighter->falling = fighter->low = false;
        fighter->stun = style->down_ticks - 1;
        rp_take_stance(fighter, RP_DOWN);
    }
    raise_dust(world, actor, style, style->land_sound);
}

static void travel(rp_world *world, rp_actor actor) {
    rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    const rp_style *style = rp_style_of(world, fighter);
    rp_vec2 *feet = &RP_GET(world, rp_transform, actor)->position.xy;
    rp_vec2 *velocity = &fighter->velocity;
    feet->x += free_travel(world, *feet, style->size, false, rp_per_tick(velocity->x));
    rp_fixed drop = rp_per_tick(velocity->y);
    rp_fixed allowed = free_travel(world, *feet, style->size, true, drop);
    feet->y += allowed;
    velocity->y = allowed == drop ? velocity->y : 0;
    bool held_up = velocity->y >= 0 && free_travel(world, *feet, style->size, true, 1) == 0;
    if (held_up && (fighter->airborne || fighter->falling)) {
        land(world, actor, style);
    }
    fighter->airborne = !held_up;
    rp_fixed faster = rp_min(rp_min(velocity->y, FASTEST_FALL) + style->gravity, FASTEST_FALL);
    velocity->y = held_up ? 0 : faster;
    fighter->cornered =
        free_travel(world, *feet, style->size, false, -rp_facing(fighter) * LONGEST_SHOVE) !=
        -rp_facing(fighter) * LONGEST_SHOVE;
}

void rp_push_fighter(rp_world *world, rp_actor actor, rp_fixed by) {
    rp_vec2 *feet = &RP_GET(world, rp_transform, actor)->position.xy;
    const rp_style *style = rp_style_of(world, RP_GET(world, rp_fighter, actor));
    feet->x += free_travel(world, *feet, style->size, false, by);
}

// Each gives way by half. Only their lower halves meet, so that a jump clears a rival.
static void part(rp_world *world, rp_actor first, rp_actor second) {
    const rp_fighter *one = RP_GET(world, rp_fighter, first);
    const rp_fighter *other = RP_GET(world, rp_fighter, second);
    rp_vec2 apart = rp_vec2_sub(rp_position(world, second), rp_position(world, first));
    rp_vec2 both = rp_vec2_add(rp_style_of(world, one)->size, rp_style_of(world, other)->size);
    rp_fixed overlap = both.x / 2 - rp_abs(apart.x);
    if (overlap > 0 && rp_abs(apart.y) < both.y / 4) {
        int way = rp_sign(apart.x != 0 ? apart.x : rp_facing(one) - rp_facing(other));
        rp_fixed each = way * rp_min(overlap / 2, LONGEST_SHOVE);
        rp_push_fighter(world, first, -each);
        rp_push_fighter(world, second, each);
    }
}

void rp_move_fighters(rp_world *world) {
    RP_EACH_AWAKE (actor, world, rp_fighter) {
        if (!RP_GET(world, rp_fighter, actor)->frozen) {
            travel(world, actor);
        }
    }
    RP_EACH_AWAKE (first, world, rp_fighter) {
        RP_EACH_AWAKE (second, world, rp_fighter) {
            if (rp_actor_index(first) < rp_actor_index(second)) {
                part(world, first, second);
            }
        }
    }
}
