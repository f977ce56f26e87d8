// A player's feel for the controls: roughly what the late inputs will have done to the hero, among
// the tiles that it remembers. It foresees nothing else.
#include "quest_bot.h"

enum { PUSH_SLACK = 2 }; // ticks, so that it does not let go too soon

rp_cell quest_way_of(uint32_t buttons) {
    return (rp_cell){(int)(buttons >> QUEST_RIGHT & 1U) - (int)(buttons >> QUEST_LEFT & 1U),
                     (int)(buttons >> QUEST_DOWN & 1U) - (int)(buttons >> QUEST_UP & 1U)};
}

static bool is_wall(const quest_sight *sight, rp_fixed x, rp_fixed y) {
    const rp_tile *tile = quest_known_tile(sight, rp_cell_at(&sight->map, (rp_vec2){x, y}));
    return tile->solid && tile != &quest_unseen;
}

bool quest_shift(const quest_sight *sight, rp_box *box, rp_vec2 step) {
    bool level = step.x != 0;
    rp_vec2 at = box->centre = rp_vec2_add(box->centre, step);
    rp_vec2 half = {box->half.x - 1, box->half.y - 1};
    rp_vec2 front = {at.x + rp_sign(step.x) * half.x, at.y + rp_sign(step.y) * half.y};
    rp_vec2 side = {level ? 0 : half.x, level ? half.y : 0};
    if ((!level && step.y == 0) || (!is_wall(sight, front.x - side.x, front.y - side.y) &&
                                    !is_wall(sight, front.x + side.x, front.y + side.y))) {
        return false;
    }
    rp_vec2 wall = rp_cell_centre(&sight->map, rp_cell_at(&sight->map, front));
    rp_fixed reach = sight->map.tile_size / 2;
    box->centre = level ? (rp_vec2){wall.x - rp_sign(step.x) * (reach + box->half.x), at.y}
                        : (rp_vec2){at.x, wall.y - rp_sign(step.y) * (reach + box->half.y)};
    return true;
}

static void act(quest_hands *self, const quest_sight *sight, uint32_t buttons) {
    quest_hero *hero = &self->hero;
    uint32_t pressed = buttons & ~self->held;
    rp_cell way = quest_way_of(buttons);
    rp_cell ahead = quest_ahead(self->figure.facing);
    hero->swing = rp_max(hero->swing - 1, 0);
    hero->use = rp_max(hero->use - 1, 0);
    hero->reload = rp_max(hero->reload - 1, 0);
    hero->homing = (buttons & BUTTON(QUEST_RESET)) != 0 ? hero->homing + 1 : 0;
    self->unsure |= hero->homing > 0 && hero->homing == sight->tuning->reset_ticks;
    while ((pressed & BUTTON(QUEST_SWAP)) != 0 && sight->tools != 0) {
        self->tool = (self->tool + 1) % QUEST_TOOLS;
        pressed &= quest_has_tool(sight, (quest_tool)self->tool) ? ~BUTTON(QUEST_SWAP) : ~0U;
    }
    if (hero->swing > 0 || hero->use > 0) {
        return;
    }
    if ((way.x != 0 || way.y != 0) && ahead.x * way.x + ahead.y * way.y <= 0) {
        self->figure.facing = quest_facing_of((rp_vec2){way.x, way.y});
    }
    if ((pressed & BUTTON(QUEST_USE)) != 0) {
        hero->use = hero->use_ticks;
        hero->reload = hero->reload_ticks[self->tool];
    } else if ((pressed & BUTTON(QUEST_ATTACK)) != 0) {
        hero->swing = hero->swing_ticks;
    }
}

static bool slides(quest_hands *self, const quest_sight *sight, rp_cell here) {
    quest_hero *hero = &self->hero;
    rp_cell step = {here.x - hero->cell[0], here.y - hero->cell[1]};
    bool moved = step.x != 0 || step.y != 0;
    rp_cell way = moved ? (rp_cell){rp_sign(step.x), step.x == 0 ? rp_sign(step.y) : 0}
                        : (rp_cell){hero->slide[0], hero->slide[1]};
    bool stopped =
        self->blocked && quest_known_tile(sight, (rp_cell){here.x + way.x, here.y + way.y})->solid;
    bool on = !stopped && quest_is(quest_known_tile(sight, here), "ice");
    hero->cell[0] = here.x;
    hero->cell[1] = here.y;
    hero->slide[0] = on * way.x;
    hero->slide[1] = on * way.y;
    return hero->slide[0] != 0 || hero->slide[1] != 0;
}

// Against a corner it slips into the gap.
static rp_vec2 walk(quest_hands *self, const quest_sight *sight, rp_cell way, rp_vec2 inward) {
    quest_hero *hero = &self->hero;
    rp_fixed speed = hero->swing > 0 ? rp_mul(hero->speed, hero->swing_pace) : hero->speed;
    rp_vec2 velocity =
        quest_along((rp_vec2){RP_FIXED(way.x), RP_FIXED(way.y)}, hero->use > 0 ? 0 : speed);
    const rp_tile *ahead =
        quest_known_tile(sight, (rp_cell){hero->cell[0] + way.x, hero->cell[1] + way.y});
    bool leans =
        self->blocked && hero->swing == 0 && hero->use == 0 && (way.x == 0) != (way.y == 0);
    if (leans && !ahead->solid) {
        velocity.x = way.x == 0 ? rp_sign(inward.x) * speed / 2 : velocity.x;
        velocity.y = way.y == 0 ? rp_sign(inward.y) * speed / 2 : velocity.y;
    }
    hero->leaning = leans && quest_is(ahead, "block") ? hero->leaning + 1 : 0;
    self->unsure |= hero->leaning >= sight->tuning->push_ticks + PUSH_SLACK;
    return rp_vec2_add(velocity, hero->wind);
}

static void move(quest_hands *self, const quest_sight *sight, uint32_t buttons) {
    enum { CENTRING_RATE = 20 };
    rp_cell here = rp_cell_at(&sight->map, self->box.centre);
    rp_vec2 inward = rp_vec2_sub(rp_cell_centre(&sight->map, here), self->box.centre);
    const int32_t *slide = self->hero.slide;
    rp_fixed speed = sight->tuning->slide_speed;
    rp_vec2 velocity = slides(self, sight, here)
                           ? (rp_vec2){slide[0] != 0 ? slide[0] * speed : inward.x * CENTRING_RATE,
                                       slide[1] != 0 ? slide[1] * speed : inward.y * CENTRING_RATE}
                           : walk(self, sight, quest_way_of(buttons), inward);
    rp_vec2 step = rp_vec2_per_tick(self->figure.recoil-- > 0 ? self->figure.push : velocity);
    self->blocked = quest_shift(sight, &self->box, (rp_vec2){step.x, 0});
    self->blocked |= quest_shift(sight, &self->box, (rp_vec2){0, step.y});
}

quest_hands quest_reckon(const quest_sight *sight, const rp_frame *late, int count) {
    quest_hands self = sight->hands;
    for (int i = 0; i < count; i++) {
        uint32_t buttons = late[i].player[0].buttons;
        act(&self, sight, buttons);
        if (!self.unsure) {
            move(&self, sight, buttons);
        }
        self.held = buttons;
        self.mercy--;
        QUEST_EACH_THING(warp, sight, WARP) {
            self.unsure |= rp_same_cell(warp->cell, rp_cell_at(&sight->map, self.box.centre));
        }
    }
    return self;
}
