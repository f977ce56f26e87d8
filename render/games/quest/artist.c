// The marks over soldiers' heads, and the overlay of what the foes think.
#include "artist.h"

static void draw_alarms(const rp_easel *easel) {
    RP_EACH (actor, easel->world, quest_soldier) {
        const quest_soldier *soldier = RP_GET(easel->world, quest_soldier, actor);
        rp_point at = rp_drawn_position(easel, actor);
        bool in_sight = soldier->wait == soldier->memory_ticks;
        const char *mark = in_sight ? "alarm" : "puzzled";
        if (soldier->duty != QUEST_PATROLLING) {
            rp_draw_sprite(easel, soldier->duty == QUEST_STUNNED ? "stars" : mark,
                           (rp_stamp){{at.x, at.y - 42}, .age = rp_now(easel->world)});
        }
    }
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

static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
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
        rp_box blade = quest_blade(world, hero, RP_GET(world, quest_figure, hero)->facing);
        rp_point corner = rp_to_point(rp_vec2_sub(blade.centre, blade.half));
        rp_point half = rp_to_point(blade.half);
        if (RP_GET(world, quest_hero, hero)->swing > 0) {
            rp_draw_outline(easel->canvas, (rp_rect){corner.x, corner.y, 2 * half.x, 2 * half.y}, 2,
                            RP_WHITE);
        }
    }
}

const rp_artist quest_artist = {&quest_game, NULL, draw_alarms, quest_draw_hud, draw_overlay};
