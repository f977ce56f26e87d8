// The marks over foes' heads, the tool in use, prices, and the overlay of what the foes think.
#include <math.h>

#include "artist.h"

static void draw_alarms(const rp_easel *easel) {
    RP_EACH (actor, easel->world, quest_soldier) {
        const quest_soldier *soldier = RP_GET(easel->world, quest_soldier, actor);
        rp_point at = rp_drawn_position(easel, actor);
        bool in_sight = soldier->wait == soldier->memory_ticks;
        const char *mark = in_sight ? "alarm" : "puzzled";
        if (soldier->duty != QUEST_PATROLLING && !quest_is_dazed(easel->world, actor)) {
            rp_draw_sprite(easel, soldier->duty == QUEST_STUNNED ? "stars" : mark,
                           (rp_stamp){{at.x, at.y - 42}, .age = rp_now(easel->world)});
        }
    }
}

static void draw_dazes(const rp_easel *easel) {
    RP_EACH (actor, easel->world, quest_foe) {
        const quest_charger *charger = RP_FIND(easel->world, quest_charger, actor);
        rp_point at = rp_drawn_position(easel, actor);
        at.y -= RP_HAS(easel->world, quest_boss, actor) ? 66 : 34;
        if (quest_is_dazed(easel->world, actor)) {
            rp_draw_sprite(easel, "stars", (rp_stamp){at, .age = rp_now(easel->world)});
        } else if (charger != NULL && charger->gait == quest_gait_pawing) {
            rp_draw_sprite(easel, "alarm", (rp_stamp){.at = at});
        }
    }
}

static void draw_tool(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor player = quest_player(world);
    rp_point hero = rp_drawn_position(easel, player);
    rp_cell ahead = quest_ahead(RP_GET(world, quest_figure, player)->facing);
    int tool = RP_STATE(world, quest_state)->tool;
    RP_EACH (hook, world, quest_hook) {
        rp_point end = rp_drawn_position(easel, hook);
        float length = hypotf(hero.x - end.x, hero.y - end.y);
        for (int link = 2; (float)link * 8 < length - 8; link++) {
            float share = (float)link * 8 / length;
            rp_draw_sprite(easel, "link",
                           (rp_stamp){.at = {end.x + (hero.x - end.x) * share,
                                             end.y + (hero.y - end.y) * share}});
        }
    }
    if (RP_GET(world, quest_hero, player)->use > 0 && rp_in_scene(world, "explore") &&
        (tool == quest_tool_bow || tool == quest_tool_lantern)) {
        rp_draw_sprite(easel, tool == quest_tool_bow ? "hud_bow" : "hud_lantern",
                       (rp_stamp){{hero.x + 18 * (float)ahead.x,
                                   hero.y + (ahead.y < 0 ? -32.0F : 12.0F * (float)ahead.y)},
                                  .radians = tool == quest_tool_bow
                                                 ? atan2f((float)ahead.y, (float)ahead.x)
                                                 : 0});
    }
}

// What a ware costs, and how long a switch will stay on.
static void draw_tags(const rp_easel *easel) {
    RP_EACH (actor, easel->world, quest_pickup) {
        int32_t price = RP_GET(easel->world, quest_pickup, actor)->price;
        rp_point at = rp_drawn_position(easel, actor);
        if (price > 0) {
            rp_color color = quest_can_buy(easel->world, actor) ? 0x70F0E0FFU : 0xC8B8B0FFU;
            rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 34}, (rp_pen){2, color, RP_CENTRED},
                         "%d", (int)price);
        }
    }
    RP_EACH (actor, easel->world, quest_switch) {
        const quest_switch *lever = RP_GET(easel->world, quest_switch, actor);
        rp_point at = rp_drawn_position(easel, actor);
        if (lever->left > 0) {
            float share = (float)lever->left / (float)quest_paced_ticks(easel->world, lever->ticks);
            rp_draw_rect(easel->canvas, (rp_rect){at.x - 16, at.y + 16, 32, 8}, QUEST_NIGHT);
            rp_draw_rect(easel->canvas, (rp_rect){at.x - 14, at.y + 18, 28 * fminf(share, 1), 4},
                         QUEST_GOLD);
        }
    }
}

static void draw_world(const rp_easel *easel) {
    draw_alarms(easel);
    draw_dazes(easel);
    draw_tool(easel);
    draw_tags(easel);
    quest_draw_room(easel);
}

static void draw_post(const rp_easel *easel, const int32_t *cell) {
    rp_point at =
        rp_to_point(rp_cell_centre(rp_world_map(easel->world), (rp_cell){cell[0], cell[1]}));
    rp_draw_outline(easel->canvas, (rp_rect){at.x - 8, at.y - 8, 16, 16}, 2, QUEST_RED);
}

static void draw_route(const rp_easel *easel, rp_actor actor) {
    static const char *const duties[] = {"patrol", "chase", "stunned"};
    const quest_soldier *soldier = RP_GET(easel->world, quest_soldier, actor);
    rp_point at = rp_drawn_position(easel, actor);
    rp_draw_circle(easel->canvas, at, rp_to_float(soldier->sight), 1, rp_faded(QUEST_GOLD, 0.5F));
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 26}, (rp_pen){2, RP_WHITE, RP_CENTRED},
                 "%s", duties[soldier->duty]);
    draw_post(easel, soldier->from);
    draw_post(easel, soldier->to);
    for (int i = soldier->next; i < soldier->length; i++) {
        rp_point next =
            rp_to_point(rp_cell_centre(rp_world_map(easel->world), quest_route_cell(soldier, i)));
        rp_draw_line(easel->canvas, at, next, 3, QUEST_RED);
        at = next;
    }
}

static void draw_label(const rp_easel *easel, rp_point at, const char *text) {
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 34}, (rp_pen){2, RP_WHITE, RP_CENTRED},
                 "%s", text);
}

static void draw_intentions(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, quest_boss) {
        const quest_boss *boss = RP_GET(world, quest_boss, actor);
        rp_point at = rp_drawn_position(easel, actor);
        draw_label(easel, at, RP_WORDS(quest_move)[boss->move]);
        if (boss->move == quest_move_leap || boss->move == quest_move_drift) {
            rp_draw_line(easel->canvas, at, rp_to_point(boss->mark), 3, QUEST_RED);
        }
    }
    RP_EACH (actor, world, quest_charger) {
        const quest_charger *charger = RP_GET(world, quest_charger, actor);
        rp_point at = rp_drawn_position(easel, actor);
        draw_label(easel, at, RP_WORDS(quest_gait)[charger->gait]);
        if (charger->gait != quest_gait_grazing) {
            rp_draw_line(easel->canvas, at,
                         rp_to_point(rp_vec2_add(rp_position(world, actor), charger->heading)), 3,
                         QUEST_RED);
        }
    }
    RP_EACH (actor, world, quest_gunner) {
        rp_draw_circle(easel->canvas, rp_drawn_position(easel, actor),
                       rp_to_float(RP_GET(world, quest_gunner, actor)->sight), 1,
                       rp_faded(QUEST_GOLD, 0.5F));
    }
}

static void draw_rooms(const rp_easel *easel) {
    RP_EACH (actor, easel->world, quest_room) {
        const quest_room *room = RP_GET(easel->world, quest_room, actor);
        rp_box box = quest_room_box(easel->world, room);
        rp_point corner = rp_to_point(rp_vec2_sub(box.centre, box.half));
        rp_point half = rp_to_point(box.half);
        const char *state = room->sealed ? "sealed" : "";
        rp_draw_outline(easel->canvas, (rp_rect){corner.x, corner.y, 2 * half.x, 2 * half.y}, 2,
                        QUEST_GOLD);
        draw_label(easel, (rp_point){corner.x + 60, corner.y - 20},
                   room->solved ? "solved" : state);
    }
    rp_draw_circle(easel->canvas, rp_to_point(RP_STATE(easel->world, quest_state)->refuge), 12, 2,
                   QUEST_GOLD);
}

static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    draw_rooms(easel);
    draw_intentions(easel);
    RP_EACH_PRESENT (soldier, world, quest_soldier) {
        draw_route(easel, soldier);
    }
    RP_EACH (actor, world, quest_guardian) {
        const quest_guardian *guardian = RP_GET(world, quest_guardian, actor);
        if (guardian->phase == QUEST_CROUCHING || guardian->phase == QUEST_LEAPING) {
            rp_draw_line(easel->canvas, rp_drawn_position(easel, actor),
                         rp_to_point(guardian->mark), 3, QUEST_RED);
        }
    }
    RP_EACH (hero, world, quest_hero) {
        rp_box blade = quest_blade(RP_GET(world, quest_hero, hero), rp_position(world, hero),
                                   RP_GET(world, quest_figure, hero)->facing);
        rp_point corner = rp_to_point(rp_vec2_sub(blade.centre, blade.half));
        rp_point half = rp_to_point(blade.half);
        if (RP_GET(world, quest_hero, hero)->swing > 0) {
            rp_draw_outline(easel->canvas, (rp_rect){corner.x, corner.y, 2 * half.x, 2 * half.y}, 2,
                            RP_WHITE);
        }
    }
}

const rp_artist quest_artist = {&quest_game,    NULL,         draw_world,
                                quest_draw_hud, draw_overlay, .draw_backdrop = quest_draw_blocks};
