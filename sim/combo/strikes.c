// Hit boxes, missiles, and what a hit does.
#include <reprise/stock.h>

#include "combo/parts.h"

enum { MOST_STRIKES = 16 };
#define KNOCKOUT_LIFT RP_FIXED(520)

static void fly(rp_world *world, rp_actor actor) {
    RP_GET(world, rp_transform, actor)->position.x +=
        rp_per_tick(RP_GET(world, rp_missile, actor)->speed);
}

const rp_component rp_missile_component = {
    .name = "missile",
    RP_DESCRIBES(rp_missile, RP_MISSILE_FIELDS),
    .update = fly,
};

static rp_vec2 hit_centre(const rp_world *world, rp_actor actor, const rp_attack *attack) {
    rp_vec2 at = attack->data.at;
    at.x *= rp_facing(RP_GET(world, rp_fighter, actor));
    return rp_vec2_add(rp_position(world, actor), at);
}

void rp_throw_missile(rp_world *world, rp_actor actor, const rp_attack *attack) {
    const rp_fighter *thrower = RP_GET(world, rp_fighter, actor);
    int facing = rp_facing(thrower);
    rp_actor thrown =
        rp_spawn(world, rp_text(world, attack->data.missile), hit_centre(world, actor, attack));
    rp_missile *missile = RP_ADD(world, rp_missile, thrown);
    if (missile != NULL) {
        *missile = (rp_missile){missile->speed * facing, actor, attack->name, thrower->weakness};
        rp_set_sprite_flag(world, thrown, RP_SPRITE_MIRRORED, facing < 0);
    }
}

// The body is furthest forward in the active frames, and draws back over the recovery.
static rp_fixed lean_of(const rp_attack *attack, int frame) {
    if (attack == NULL || frame <= attack->data.startup) {
        return 0;
    }
    const rp_attack_data *data = &attack->data;
    int left = data->startup + data->active + data->recovery + 1 - frame;
    return rp_mul_div(data->lean, rp_clamp(left, 0, data->recovery + 1), data->recovery + 1);
}

rp_box rp_hurt_box(const rp_world *world, rp_actor fighter) {
    const rp_fighter *own = RP_GET(world, rp_fighter, fighter);
    const rp_style *style = rp_style_of(world, own);
    const rp_attack *attack = rp_current_attack(world, own);
    bool tucked = own->stance == RP_JUMPING || (attack != NULL && attack->data.where == RP_IN_AIR);
    rp_fixed upright = rp_max(style->size.y - (tucked ? style->tuck : 0), 0);
    rp_fixed lean = lean_of(attack, own->frame) / 2;
    rp_vec2 half = {style->size.x / 2 + lean, (own->low ? style->crouch_height : upright) / 2};
    rp_vec2 feet = rp_position(world, fighter);
    return (rp_box){{feet.x + rp_facing(own) * lean, feet.y - half.y}, half};
}

// Which of a move's hits an active frame belongs to, from 1.
static int hit_number(const rp_attack_data *data, int frame) {
    return (frame - data->startup - 1) * data->hits / data->active + 1;
}

const rp_attack *rp_hit_box(const rp_world *world, rp_actor actor, rp_box *box) {
    const rp_missile *missile = RP_FIND(world, rp_missile, actor);
    const rp_fighter *fighter =
        RP_FIND(world, rp_fighter, missile != NULL ? missile->owner : actor);
    if (fighter == NULL || (missile == NULL && fighter->phase != RP_STRIKING)) {
        return NULL;
    }
    const rp_attack *attack = rp_find_attack(rp_fighter_info_of(world, fighter)->moves,
                                             missile != NULL ? missile->move : fighter->move);
    if (attack == NULL || (missile == NULL && attack->data.missile != 0)) {
        return NULL;
    }
    box->centre = missile != NULL ? rp_position(world, actor) : hit_centre(world, actor, attack);
    box->half = (rp_vec2){attack->data.size.x / 2, attack->data.size.y / 2};
    return attack;
}

static bool boxes_meet(rp_box a, rp_box b) {
    return rp_abs(a.centre.x - b.centre.x) < a.half.x + b.half.x &&
           rp_abs(a.centre.y - b.centre.y) < a.half.y + b.half.y;
}

typedef struct strike {
    rp_actor source, victim; // each a fighter or a missile
    const rp_attack *attack;
    rp_vec2 at;
    int way;
    rp_fixed weakness;
} strike;

typedef struct strikes {
    strike items[MOST_STRIKES];
    int count;
} strikes;

static void try_strike(strikes *found, strike blow, rp_box hit, rp_box target) {
    if (found->count < MOST_STRIKES && boxes_meet(hit, target)) {
        rp_vec2 low = rp_vec2_sub(target.centre, target.half);
        rp_vec2 high = rp_vec2_add(target.centre, target.half);
        blow.at =
            (rp_vec2){rp_clamp(hit.centre.x, low.x, high.x), rp_clamp(hit.centre.y, low.y, high.y)};
        found->items[found->count++] = blow;
    }
}

static bool can_be_hit(const rp_fighter *fighter) {
    return fighter->stance != RP_DOWN && fighter->health > 0;
}

static void find_victims(const rp_world *world, strikes *found, strike blow, rp_box hit,
                         rp_actor owner) {
    RP_EACH (victim, world, rp_fighter) {
        if (victim != owner && can_be_hit(RP_GET(world, rp_fighter, victim))) {
            blow.victim = victim;
            try_strike(found, blow, hit, rp_hurt_box(world, victim));
        }
    }
}

static void find_blow(const rp_world *world, strikes *found, rp_actor actor) {
    const rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    rp_box hit;
    const rp_attack *attack = fighter->frozen ? NULL : rp_hit_box(world, actor, &hit);
    if (attack != NULL && hit_number(&attack->data, fighter->frame) > fighter->hits_spent) {
        strike blow = {actor, .attack = attack, .way = rp_facing(fighter),
                       .weakness = fighter->weakness};
        find_victims(world, found, blow, hit, actor);
    }
}

static void find_impact(const rp_world *world, strikes *found, rp_actor actor) {
    const rp_missile *missile = RP_GET(world, rp_missile, actor);
    rp_box hit;
    strike blow = {actor, .attack = rp_hit_box(world, actor, &hit), .way = rp_sign(missile->speed),
                   .weakness = missile->weakness};
    if (blow.attack == NULL) {
        return;
    }
    find_victims(world, found, blow, hit, missile->owner);
    RP_EACH (other, world, rp_missile) {
        rp_box target;
        if (RP_GET(world, rp_missile, other)->owner != missile->owner &&
            rp_hit_box(world, other, &target) != NULL) {
            blow.victim = other;
            try_strike(found, blow, hit, target);
        }
    }
}

static void credit(rp_world *world, const strike *blow) {
    rp_fighter *attacker = RP_FIND(world, rp_fighter, blow->source);
    const rp_attack_data *data = &blow->attack->data;
    if (attacker == NULL) {
        rp_fighter *thrower =
            RP_GET(world, rp_fighter, RP_GET(world, rp_missile, blow->source)->owner);
        thrower->connected |=
            thrower->move == blow->attack->name && RP_HAS(world, rp_fighter, blow->victim);
        rp_destroy(world, blow->source);
        return;
    }
    attacker->connected = true;
    attacker->hits_spent = hit_number(data, attacker->frame);
    attacker->stop = rp_max(attacker->stop, data->stop);
    // A victim who cannot be pushed pushes back, or a jab in the corner would go on for ever.
    if (RP_GET(world, rp_fighter, blow->victim)->cornered && !attacker->airborne) {
        attacker->velocity.x = -blow->way * data->knock.x;
    }
}

static void stagger(rp_fighter *victim, rp_stance stance, int stun, int stop) {
    rp_take_stance(victim, stance);
    victim->frame = 1;
    victim->stun = stun;
    victim->stop = rp_max(victim->stop, stop);
}

static void hurt(rp_fighter *victim, const strike *blow, bool last) {
    const rp_attack_data *data = &blow->attack->data;
    bool in_combo = victim->stance == RP_HURT;
    int32_t damage = data->damage - rp_mul_div(data->damage, blow->weakness, RP_ONE);
    victim->combo = (in_combo ? victim->combo : 0) + 1;
    victim->combo_damage = (in_combo ? victim->combo_damage : 0) + damage;
    victim->health = rp_max(victim->health - damage, 0);
    victim->struck_by = blow->attack->name;
    victim->hopped = false;
    stagger(victim, RP_HURT, data->stun, data->stop);
    // The earlier hits of a flurry keep the victim within reach of the last.
    rp_vec2 knock = last ? data->knock : (rp_vec2){data->knock.x / 3, 0};
    knock.x -= rp_mul_div(knock.x, blow->weakness, RP_ONE);
    victim->velocity = (rp_vec2){blow->way * rp_mul_div(knock.x, victim->frailty, RP_ONE), knock.y};
    if ((data->floors && last) || victim->health == 0) {
        victim->falling = true;
        victim->velocity.y = rp_min(knock.y, -KNOCKOUT_LIFT);
    }
    victim->airborne |= victim->velocity.y < 0;
    victim->low &= !victim->airborne;
}

void rp_hurt_fighter(rp_fighter *victim, const rp_attack_data *blow, int way) {
    if (can_be_hit(victim)) {
        hurt(victim, &(strike){.attack = &(rp_attack){.data = *blow}, .way = way}, true);
    }
}

static void deal(rp_world *world, const strike *blow, bool last) {
    rp_fighter *victim = RP_FIND(world, rp_fighter, blow->victim);
    const rp_attack_data *data = &blow->attack->data;
    rp_name sound = data->hit_sound;
    rp_name effect = data->effect;
    if (victim != NULL && rp_is_guarding(victim)) {
        stagger(victim, RP_BLOCKING, data->block_stun, data->stop);
        victim->blocked = blow->attack->name;
        victim->velocity.x = blow->way * data->knock.x;
        sound = rp_style_of(world, victim)->block_sound;
        effect = rp_style_of(world, victim)->block_effect;
    } else if (victim != NULL) {
        hurt(victim, blow, last);
    }
    rp_sound(world, rp_text(world, sound), blow->at);
    rp_effect(world, rp_text(world, effect), blow->at, blow->way < 0 ? RP_HALF_TURN : 0);
}

void rp_resolve_strikes(rp_world *world) {
    strikes found;
    bool last[MOST_STRIKES];
    found.count = 0;
    RP_EACH_AWAKE (actor, world, rp_fighter) {
        find_blow(world, &found, actor);
    }
    RP_EACH (actor, world, rp_missile) {
        find_impact(world, &found, actor);
    }
    for (int i = 0; i < found.count; i++) {
        const rp_fighter *attacker = RP_FIND(world, rp_fighter, found.items[i].source);
        credit(world, &found.items[i]);
        last[i] = attacker == NULL || attacker->hits_spent >= found.items[i].attack->data.hits;
    }
    for (int i = 0; i < found.count; i++) {
        deal(world, &found.items[i], last[i]);
    }
}
