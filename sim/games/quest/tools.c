// Choosing a tool, and using it.
#include "quest.h"

enum { PRESS_TICKS = 16 }; // so that a press in the middle of a swing is not lost
#define ARM RP_FIXED(20)

void quest_choose_tool(rp_world *world, int steps) {
    quest_state *state = RP_STATE(world, quest_state);
    for (int i = 0; i < QUEST_TOOLS; i++) {
        int tool = (state->tool + steps + i) % QUEST_TOOLS;
        if ((state->tools >> tool & 1U) != 0) {
            state->tool = tool;
            return;
        }
    }
}

void quest_handle_tools(rp_world *world, rp_actor actor) {
    quest_hero *hero = RP_GET(world, quest_hero, actor);
    uint32_t tools = RP_STATE(world, quest_state)->tools;
    hero->use = rp_max(hero->use - 1, 0);
    hero->reload = rp_max(hero->reload - 1, 0);
    hero->asked = rp_pressed(world, 0, QUEST_USE) ? PRESS_TICKS : rp_max(hero->asked - 1, 0);
    if (rp_pressed(world, 0, QUEST_SWAP) && (tools & (tools - 1)) != 0) {
        quest_choose_tool(world, 1);
        rp_sound(world, "swap", rp_position(world, actor));
    }
}

static bool has_bomb_out(const rp_world *world) {
    RP_EACH (bomb, world, quest_bomb) {
        if (RP_GET(world, quest_bomb, bomb)->speed > 0) {
            return true;
        }
    }
    return false;
}

static void drop_bomb(rp_world *world, rp_vec2 at, int facing) {
    rp_vec2 ahead = rp_vec2_add(at, quest_toward(facing, ARM));
    bool has_floor = !quest_is_shut(world, rp_cell_at(rp_world_map(world), ahead));
    rp_spawn(world, "bomb", has_floor ? ahead : rp_vec2_add(at, quest_toward(facing, RP_FIXED(8))));
    rp_sound(world, "fuse", at);
}

static void flare(rp_world *world, rp_actor actor, int facing) {
    rp_box box = quest_blade(RP_GET(world, quest_hero, actor), rp_position(world, actor), facing);
    rp_cell here = quest_cell_of(world, actor);
    rp_cell ahead = quest_ahead(facing);
    quest_hit_cell(world, here, quest_blow_flame);
    quest_hit_cell(world, quest_beside(here, facing), quest_blow_flame);
    box.centre = rp_vec2_add(box.centre, quest_toward(facing, ARM / 2));
    quest_hit_foes(world, actor, box, quest_blow_flame, 1);
    rp_sound(world, "flare", box.centre);
    rp_effect(world, "flare", rp_position(world, actor), rp_atan2(ahead.y, ahead.x));
}

static void throw_hook(rp_world *world, rp_vec2 at, int facing) {
    rp_actor actor = rp_spawn(world, "hook_head", at);
    quest_hook *hook = RP_FIND(world, quest_hook, actor);
    if (hook != NULL) {
        hook->facing = facing;
        RP_GET(world, rp_transform, actor)->rotation =
            rp_atan2(quest_ahead(facing).y, quest_ahead(facing).x);
        rp_sound(world, "chain", at);
    }
}

bool quest_use_tool(rp_world *world, rp_actor actor) {
    const quest_state *state = RP_STATE(world, quest_state);
    quest_hero *hero = RP_GET(world, quest_hero, actor);
    int facing = RP_GET(world, quest_figure, actor)->facing;
    rp_vec2 at = rp_position(world, actor);
    bool sliding = hero->slide[0] != 0 || hero->slide[1] != 0;
    if (hero->asked == 0 || hero->reload > 0 || sliding ||
        (state->tools >> state->tool & 1U) == 0 ||
        (state->tool == quest_tool_bombs && has_bomb_out(world))) {
        return false;
    }
    hero->asked = 0;
    hero->use = hero->use_ticks;
    hero->reload = hero->reload_ticks[state->tool];
    if (state->tool == quest_tool_bow) {
        quest_launch(world, "arrow", at, rp_atan2(quest_ahead(facing).y, quest_ahead(facing).x));
        rp_sound(world, "bow", at);
    } else if (state->tool == quest_tool_bombs) {
        drop_bomb(world, at, facing);
    } else if (state->tool == quest_tool_lantern) {
        flare(world, actor, facing);
    } else {
        throw_hook(world, at, facing);
    }
    return true;
}

// Bombs, kegs and fires are left, since a puzzle may hang on them.
void quest_clear_the_air(rp_world *world) {
    RP_GET(world, quest_hero, quest_player(world))->wind = (rp_vec2){0, 0};
    RP_EACH_PRESENT (actor, world, quest_missile) {
        rp_destroy(world, actor);
    }
    RP_EACH_PRESENT (actor, world, quest_hook) {
        rp_destroy(world, actor);
    }
    RP_EACH_PRESENT (actor, world, quest_bomb) {
        if (RP_GET(world, quest_bomb, actor)->radius == 0) {
            rp_destroy(world, actor);
        }
    }
}
