// A fighter's tick: its timers, its buffer, and starting and cancelling moves.
#include "combo/parts.h"
#include "world/engine.h"

const rp_move_list *rp_find_move_list(const rp_content *content, rp_name name) {
    int index = rp_content_find(content, RP_ASSET_MOVE_LIST, name);
    return index >= 0 ? rp_asset_value(content, RP_ASSET_MOVE_LIST, index) : NULL;
}

const rp_attack *rp_find_attack(const rp_move_list *list, rp_name name) {
    for (int i = 0; name != 0 && i < list->count; i++) {
        if (list->attacks[i].name == name) {
            return &list->attacks[i];
        }
    }
    return NULL;
}

const rp_fighter_info *rp_find_fighter(const rp_content *content, rp_name name) {
    int index = rp_content_find(content, RP_ASSET_FIGHTER, name);
    return index >= 0 ? rp_asset_value(content, RP_ASSET_FIGHTER, index) : NULL;
}

const rp_fighter_info *rp_fighter_info_of(const rp_world *world, const rp_fighter *fighter) {
    const rp_content *content = world->content;
    int index = rp_max(rp_content_find(content, RP_ASSET_FIGHTER, fighter->who), 0);
    return rp_asset_value(content, RP_ASSET_FIGHTER, index);
}

const rp_attack *rp_current_attack(const rp_world *world, const rp_fighter *fighter) {
    return fighter->move != 0
               ? rp_find_attack(rp_fighter_info_of(world, fighter)->moves, fighter->move)
               : NULL;
}

void rp_take_stance(rp_fighter *fighter, rp_stance stance) {
    fighter->frame = fighter->stance == (int32_t)stance ? fighter->frame : 1;
    fighter->stance = (int32_t)stance;
    fighter->move = 0;
    fighter->phase = RP_NO_PHASE;
    fighter->connected = fighter->cancelled = false;
    fighter->hits_spent = 0;
}

void rp_reset_fighter(rp_world *world, rp_actor actor, rp_vec2 at, int32_t health) {
    rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    *fighter = (rp_fighter){.who = fighter->who,
                            .rival = fighter->rival,
                            .always_hits = fighter->always_hits,
                            .frailty = RP_ONE,
                            .tint = fighter->tint,
                            .health = health,
                            .faces_left = at.x > 0};
    *RP_GET(world, rp_inputs, actor) = (rp_inputs){0};
    RP_GET(world, rp_transform, actor)->position.xy = at;
    rp_set_paused(world, actor, false);
    RP_EACH (missile, world, rp_missile) {
        if (RP_GET(world, rp_missile, missile)->owner == actor) {
            rp_destroy(world, missile);
        }
    }
}

static void recover(rp_fighter *fighter) {
    rp_take_stance(fighter, fighter->airborne ? RP_JUMPING : RP_IDLE);
}

static void count_down(rp_world *world, rp_fighter *fighter, const rp_style *style) {
    fighter->frame++;
    fighter->jump_wait -= fighter->jump_wait > 0;
    fighter->attack_wait -= fighter->attack_wait > 0;
    if (fighter->stance == RP_ATTACKING) {
        const rp_attack *attack = rp_current_attack(world, fighter);
        if (attack == NULL || rp_phase_at(&attack->data, fighter->frame) == RP_NO_PHASE) {
            fighter->attack_wait = style->attack_cooldown;
            recover(fighter);
        }
    } else if (fighter->stun > 0) {
        fighter->stun--;
    } else if (!rp_can_act(fighter) && fighter->stance != RP_CHEERING && !fighter->falling &&
               fighter->health > 0) {
        recover(fighter);
    }
}

static void face_rival(rp_world *world, rp_actor actor, const rp_style *style) {
    rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    if (rp_can_act(fighter) && (!fighter->airborne || style->steering > 0) &&
        RP_HAS(world, rp_transform, fighter->rival)) {
        rp_fixed ahead = rp_position(world, fighter->rival).x - rp_position(world, actor).x;
        fighter->faces_left = ahead == 0 ? fighter->faces_left : ahead < 0;
    }
}

// Whether the press before the last was the first half of a move's two buttons.
static bool completes_chord(const rp_inputs *inputs, const rp_attack *attack) {
    const uint32_t *buttons = attack->command.buttons;
    return buttons[1] != 0 && (inputs->chord & ~inputs->pressed & (buttons[0] | buttons[1])) != 0;
}

static uint64_t allowed_moves(const rp_move_list *list, const rp_fighter *fighter,
                              const rp_inputs *inputs) {
    const rp_attack *current = rp_find_attack(list, fighter->move);
    bool ready = rp_can_act(fighter) && fighter->attack_wait == 0;
    // Two fingers seldom land in one tick, so the second may still turn one move into another.
    bool unsure = current != NULL && current->command.buttons[1] == 0 &&
                  fighter->frame <= rp_min(RP_CHORD_TICKS, current->data.startup) + 1;
    uint64_t cancels = current != NULL && fighter->connected ? current->cancels : 0;
    uint64_t allowed = 0;
    for (int i = 0; i < list->count; i++) {
        const rp_attack *attack = &list->attacks[i];
        bool placed = attack->data.where != (fighter->airborne ? RP_ON_GROUND : RP_IN_AIR) &&
                      !(attack->data.hop != 0 && fighter->hopped);
        bool open =
            ready || (cancels >> i & 1U) != 0 || (unsure && completes_chord(inputs, attack));
        allowed |= (uint64_t)(placed && open) << i;
    }
    return allowed;
}

static void start_move(rp_world *world, rp_actor actor, const rp_attack *attack) {
    rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    bool cancels = fighter->connected;
    rp_take_stance(fighter, RP_ATTACKING);
    fighter->frame = 1;
    fighter->move = attack->name;
    fighter->cancelled = cancels;
    fighter->low = attack->data.crouched;
    fighter->velocity.x = fighter->airborne ? fighter->velocity.x : 0;
    RP_GET(world, rp_inputs, actor)->pressed = 0;
    rp_emit(world, (rp_event){RP_EVENT_MOVE, attack->name,
                              RP_GET(world, rp_transform, actor)->position, 0});
    rp_sound(world, rp_text(world, attack->data.sound), rp_position(world, actor));
}

static void carry_out(rp_world *world, rp_actor actor, const rp_attack *attack) {
    rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    const rp_attack_data *data = &attack->data;
    fighter->phase = (int32_t)rp_phase_at(data, fighter->frame);
    if (data->dash != 0 && fighter->frame <= data->startup + data->active + 1) {
        // What is left of a dash in its recovery is a short slide.
        fighter->velocity.x =
            rp_facing(fighter) * data->dash / (fighter->phase == RP_RECOVERY ? 3 : 1);
    }
    if (fighter->frame != data->startup + 1) {
        return;
    }
    fighter->connected = fighter->always_hits;
    if (data->hop != 0) {
        fighter->velocity.y = -data->hop;
        fighter->airborne = fighter->hopped = true;
    }
    if (data->missile != 0) {
        rp_throw_missile(world, actor, attack);
    }
}

static void decide(rp_world *world, rp_actor actor) {
    rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    rp_inputs *inputs = RP_GET(world, rp_inputs, actor);
    const rp_move_list *list = rp_fighter_info_of(world, fighter)->moves;
    rp_mark_used(world, list->piece);
    fighter->struck_by = fighter->blocked = 0;
    fighter->frozen = fighter->stop > 0;
    if (fighter->frozen) {
        fighter->stop--;
    } else {
        count_down(world, fighter, &list->style);
        face_rival(world, actor, &list->style);
    }
    rp_add_input(inputs, rp_numpad(fighter->right * rp_facing(fighter), fighter->down),
                 fighter->buttons, fighter->frozen);
    if (fighter->frozen) {
        return;
    }
    const rp_attack *next = inputs->pressed != 0
                                ? rp_read_move(list, inputs, allowed_moves(list, fighter, inputs))
                                : NULL;
    if (next != NULL) {
        start_move(world, actor, next);
    }
    rp_choose_footwork(world, actor, &list->style);
    const rp_attack *attack = rp_find_attack(list, fighter->move);
    if (attack != NULL) {
        carry_out(world, actor, attack);
    }
}

static void update_fighters(rp_world *world) {
    RP_EACH_AWAKE (actor, world, rp_fighter) {
        decide(world, actor);
    }
    rp_move_fighters(world);
    rp_resolve_strikes(world);
}

const rp_component rp_fighter_component = {
    .name = "fighter",
    RP_DESCRIBES(rp_fighter, RP_FIGHTER_FIELDS),
    .required = RP_LIST("inputs"),
    .update_all = update_fighters,
};
