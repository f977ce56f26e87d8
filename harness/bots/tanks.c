// Goes for the nearest foe and circles it, leads its shots, dodges, and fetches repairs when it is
// hurt.
#include "tanks/tanks.h"

#include "bot.h"

enum { BACKING, CLOCKWISE };
enum { REVERSING_TICKS = 30, DETOUR_TICKS = 60, MOST_AIM = 25, LOW_ARMOUR = 60 };
#define OWN_SIZE RP_FIXED(45)
#define CIRCLING_RANGE RP_FIXED(430)

static rp_vec2 way_to(const rp_world *world, rp_actor other) {
    return rp_vec2_sub(rp_position(world, other), rp_position(world, tanks_player(world)));
}

static rp_actor nearest(const rp_world *world, int slot) {
    rp_actor best = RP_NO_ACTOR;
    RP_EACH_(actor, world, slot, RP_MARK_ACTIVE) {
        if (best == RP_NO_ACTOR || rp_vec2_length_squared(way_to(world, actor)) <
                                       rp_vec2_length_squared(way_to(world, best))) {
            best = actor;
        }
    }
    return best;
}

static int32_t tenths(int32_t turn) {
    return turn / (int32_t)rp_degrees(RP_ONE / TANKS_AIM_A_DEGREE);
}

static rp_angle choose_heading(rp_bot_view *view, rp_actor foe) {
    const rp_world *world = view->world;
    rp_actor crate = nearest(world, tanks_crate_slot);
    bool fetches =
        crate != RP_NO_ACTOR && RP_GET(world, rp_health, tanks_player(world))->points < LOW_ARMOUR;
    rp_vec2 way = way_to(world, fetches ? crate : foe);
    rp_angle aside = fetches ? 0 : RP_QUARTER_TURN / 3;
    if (view->memory[BACKING] > 0 || (!fetches && rp_vec2_shorter_than(way, CIRCLING_RANGE))) {
        aside = RP_QUARTER_TURN;
    }
    return rp_vec2_angle(way) + (view->memory[CLOCKWISE] % 4 < 2 ? aside : 0U - aside);
}

// How many shells would catch it, were it to go on at a share of its top speed.
static int danger(const rp_world *world, rp_fixed throttle) {
    rp_actor player = tanks_player(world);
    const tanks_hull *hull = RP_GET(world, tanks_hull, player);
    rp_vec2 velocity = rp_vec2_polar(RP_GET(world, rp_transform, player)->rotation,
                                     (rp_mul(hull->top_speed, throttle) * 3 + hull->speed) / 4);
    int count = 0;
    RP_EACH (actor, world, tanks_shell) {
        const tanks_shell *shell = RP_GET(world, tanks_shell, actor);
        rp_vec2 to_go = rp_vec2_sub(shell->mark.xy, rp_position(world, actor));
        rp_fixed seconds = rp_div(rp_vec2_length(to_go), rp_vec2_length(shell->velocity.xy));
        rp_vec2 then = rp_vec2_add(rp_position(world, player), rp_vec2_scale(velocity, seconds));
        count += shell->owner != player &&
                 rp_vec2_shorter_than(rp_vec2_sub(then, shell->mark.xy), shell->blast + OWN_SIZE);
    }
    return count;
}

// The hull's heading once its late inputs have taken effect.
static rp_angle heading_to_come(const rp_bot_view *view) {
    rp_actor player = tanks_player(view->world);
    rp_angle each = rp_degrees(rp_per_tick(RP_GET(view->world, tanks_hull, player)->turning));
    rp_angle heading = RP_GET(view->world, rp_transform, player)->rotation;
    for (int i = 0; i < view->late_count; i++) {
        uint32_t buttons = view->late[i].player[0].buttons;
        heading += each * ((buttons >> TANKS_LEFT & 1U) - (buttons >> TANKS_RIGHT & 1U));
    }
    return heading;
}

static rp_frame think(rp_bot_view *view) {
    const rp_world *world = view->world;
    rp_actor player = tanks_player(world);
    rp_actor foe = nearest(world, tanks_crew_slot);
    rp_frame frame = {0};
    if (foe == RP_NO_ACTOR) {
        return frame;
    }
    view->memory[BACKING] -= view->memory[BACKING] > 0;
    if (RP_GET(world, tanks_hull, player)->blocked_at == rp_now(world) && rp_now(world) > 0 &&
        view->memory[BACKING] == 0) {
        view->memory[BACKING] = REVERSING_TICKS + DETOUR_TICKS;
        view->memory[CLOCKWISE]++;
    }
    rp_input *input = &frame.player[0];
    int32_t turn = tenths(tanks_turn(heading_to_come(view), choose_heading(view, foe)));
    bool backs = view->memory[BACKING] > DETOUR_TICKS ||
                 danger(world, -RP_TUNING(world, tanks_tuning)->reverse) < danger(world, RP_ONE);
    input->buttons = 1U << (backs ? TANKS_DOWN : TANKS_UP);
    bool turning = rp_held(world, 0, TANKS_LEFT) || rp_held(world, 0, TANKS_RIGHT);
    if (rp_abs(turn) > (turning ? 30 : 150)) {
        input->buttons |= 1U << (turn > 0 ? TANKS_LEFT : TANKS_RIGHT);
    }
    int32_t off = tenths(tanks_turn(tanks_gun_heading(world, player),
                                    rp_vec2_angle(tanks_lead(world, player, foe, RP_ONE))));
    // Coarse steps keep the replay short.
    int32_t ease = 3 + view->late_count * 2;
    input->ranges[TANKS_AIM] = (int16_t)rp_clamp(-off / ease / 5 * 5, -MOST_AIM, MOST_AIM);
    if (rp_abs(off) < 70 && RP_GET(world, tanks_driver, player)->sighted != RP_NO_ACTOR) {
        input->buttons |= 1U << TANKS_FIRE;
    }
    return frame;
}

const rp_bot tanks_bot = {&tanks_game, think};
