// What is drawn in the world and is no actor's sprite: the hero's power, a boss's gate, and the
// words of signs.
#include "props.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define READING_DISTANCE 200.0F

static const char *const tips[] = {
    [platformer_tip_jump] = "Hold %s to go higher",
    [platformer_tip_stomp] = "Land on a beetle to squash it",
    [platformer_tip_secret] = "Cracked earth hides a golden acorn",
    [platformer_tip_burr] = "Never land on a burr",
    [platformer_tip_conkers] = "Bump the blue block, then throw with %s",
    [platformer_tip_spring] = "Land on the toadstool",
    [platformer_tip_bounce] = "Hold %s to bounce higher",
    [platformer_tip_lift] = "Lifts always come back",
    [platformer_tip_raft] = "The raft leaves when you board it",
    [platformer_tip_crumble] = "Slabs fall, and grow back",
    [platformer_tip_leaf] = "With the leaf, hold %s to glide",
    [platformer_tip_draft] = "Glide in warm air to rise",
    [platformer_tip_ice] = "Ice! Turn early to stop",
    [platformer_tip_boss] = "Stomp it when it sees stars",
};

static void draw_tip(const rp_easel *easel, rp_actor sign, rp_point hero) {
    int32_t tip = RP_GET(easel->world, platformer_sign, sign)->tip;
    int button = tip == platformer_tip_conkers ? PLATFORMER_THROW : PLATFORMER_JUMP;
    rp_point at = rp_drawn_position(easel, sign);
    float shown = fminf((READING_DISTANCE - fabsf(at.x - hero.x)) / 30, 1);
    if (shown <= 0) {
        return;
    }
    const char *mark = strstr(tips[tip], "%s");
    char words[128];
    (void)snprintf(words, sizeof words, "%.*s%.40s%s", mark != NULL ? (int)(mark - tips[tip]) : 64,
                   tips[tip],
                   mark == NULL          ? ""
                   : easel->keys != NULL ? easel->keys[button]
                                         : platformer_game.buttons[button],
                   mark != NULL ? mark + 2 : "");
    rp_rect area = rp_drawn_area(easel);
    float half = rp_text_width(easel->canvas, 2, words) / 2 + 10;
    rp_point centre = {fmaxf(area.x + half + 8, fminf(at.x, area.x + area.width - half - 8)),
                       at.y + 56};
    rp_draw_rect(easel->canvas, (rp_rect){centre.x - half, centre.y - 14, 2 * half, 28},
                 rp_faded(NIGHT, 0.85F * shown));
    rp_draw_text(easel->canvas, centre, (rp_pen){2, rp_faded(CREAM, shown), RP_CENTRED}, "%s",
                 words);
}

static void draw_hero_props(const rp_easel *easel, rp_actor actor, rp_point at) {
    const rp_world *world = easel->world;
    const platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    bool leftward = (RP_GET(world, rp_sprite, actor)->flags & RP_SPRITE_MIRRORED) != 0;
    float ahead = leftward ? -1 : 1;
    int32_t power = RP_STATE(world, platformer_state)->power;
    if (hero->gliding) {
        rp_draw_sprite(
            easel, "open_leaf",
            (rp_stamp){{at.x + 4 * ahead, at.y - 32}, .age = rp_now(world), .mirrored = leftward});
    } else if (power == platformer_power_leaf) {
        rp_draw_sprite(easel, "icon_leaf", (rp_stamp){{at.x, at.y - 24}, .mirrored = leftward});
    } else if (power == platformer_power_conkers) {
        rp_draw_sprite(easel, "conker", (rp_stamp){{at.x + 12 * ahead, at.y + 2}});
    }
    // Steady, and shrinking as the mercy runs out, since a blink would flash.
    if (hero->mercy > 0) {
        float share = (float)hero->mercy /
                      (float)rp_max(RP_TUNING(world, platformer_tuning)->mercy_ticks, hero->mercy);
        rp_draw_circle(easel->canvas, (rp_point){at.x, at.y - 4}, 18 + 14 * share, 2,
                       rp_faded(CREAM, 0.8F));
    }
}

void platformer_draw_props(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor player = rp_find(world, "player");
    rp_point hero = rp_drawn_position(easel, player);
    float gate = rp_to_float(RP_STATE(world, platformer_state)->gate);
    for (int row = 0; gate != 0 && row < rp_world_map(world)->rows; row++) {
        rp_point at = {gate - 14, 16 + 32 * (float)row};
        if (!rp_tile_at(world, (rp_cell){(int)at.x / 32, row})->solid) {
            rp_draw_sprite(easel, "gate", (rp_stamp){at});
        }
    }
    draw_hero_props(easel, player, hero);
    RP_EACH (sign, world, platformer_sign) {
        if (gate == 0) {
            draw_tip(easel, sign, hero);
        }
    }
}
