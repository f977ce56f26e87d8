// Goes for the most pressing foe and circles it, leads its shots, dodges, and fetches crates.
#include "bot.h"
#include "tanks/mission.h"
#include "tanks/route.h"

enum { BACKING, CLOCKWISE };
enum { REVERSING_TICKS = 30, DETOUR_TICKS = 60, MOST_AIM = 25, LOW_ARMOUR = 60 };
#define OWN_SIZE RP_FIXED(45)
#define CIRCLING_RANGE RP_FIXED(430)
#define LEG RP_FIXED(170)
#define SHORT_DETOUR RP_FIXED(450)
#define URGENCY RP_FIXED(500) // how much nearer a foe seems that could lose it the mission

static rp_vec2 way_to(const rp_world *world, rp_actor other) {
    return rp_vec2_sub(rp_position(world, other), rp_position(world, tanks_player(world)));
}

static rp_actor choose_foe(const rp_world *world, rp_fixed within) {
    rp_actor best = RP_NO_ACTOR;
    rp_fixed least = INT32_MAX;
    RP_EACH (foe, world, tanks_crew) {
        rp_fixed away = rp_vec2_length(way_to(world, foe));
        rp_fixed seems =
            away - (RP_GET(world, tanks_crew, foe)->errand != tanks_errand_hunt) * URGENCY;
        if (away < within && seems < least && !tanks_is_immune(world, foe)) {
            best = foe;
            least = seems;
        }
    }
    return best;
}

static rp_actor choose_crate(const rp_world *world, bool idle) {
    int32_t armour = RP_GET(world, rp_health, tanks_player(world))->points;
    rp_actor best = RP_NO_ACTOR;
    rp_fixed least = idle || armour < LOW_ARMOUR ? INT32_MAX : SHORT_DETOUR;
    RP_EACH (actor, world, tanks_crate) {
        const tanks_crate *crate = RP_GET(world, tanks_crate, actor);
        rp_fixed away = rp_vec2_length(way_to(world, actor));
        bool wanted = crate->haste > 0 ? away < SHORT_DETOUR : armour + crate->repair <= 110;
        if (wanted && away < least && !RP_HAS(world, tanks_parachute, actor)) {
            best = actor;
            least = away;
        }
    }
    return best;
}

static int32_t tenths(int32_t turn) {
    return turn / (int32_t)rp_degrees(RP_ONE / TANKS_AIM_A_DEGREE);
}

static rp_angle choose_heading(rp_bot_view *view, rp_actor goal) {
    const rp_world *world = view->world;
    rp_actor player = tanks_player(world);
    rp_vec2 at = rp_position(world, player);
    rp_vec2 way = way_to(world, goal);
    bool fetches = RP_HAS(world, tanks_crate, goal);
    bool circles =
        view->memory[BACKING] > 0 || (!fetches && rp_vec2_shorter_than(way, CIRCLING_RANGE));
    rp_vec2 corner;
    if (!circles && tanks_find_route(world, player, rp_position(world, goal), &corner, 1) > 0) {
        return rp_vec2_angle(rp_vec2_sub(corner, at));
    }
    rp_angle aside = circles ? RP_QUARTER_TURN : fetches ? 0 : RP_QUARTER_TURN / 3;
    aside = view->memory[CLOCKWISE] % 4 < 2 ? aside : 0U - aside;
    rp_angle heading = rp_vec2_angle(way);
    if (tanks_can_drive_to(world, player, rp_vec2_add(at, rp_vec2_polar(heading + aside, LEG)))) {
        return heading + aside;
    }
    if (circles &&
        tanks_can_drive_to(world, player, rp_vec2_add(at, rp_vec2_polar(heading - aside, LEG)))) {
        view->memory[CLOCKWISE] += 2;
        return heading - aside;
    }
    return view->memory[BACKING] > 0 ? heading + aside : heading;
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

static uint32_t drive(rp_bot_view *view, rp_actor goal) {
    const rp_world *world = view->world;
    view->memory[BACKING] -= view->memory[BACKING] > 0;
    if (RP_GET(world, tanks_hull, tanks_player(world))->blocked_at == rp_now(world) &&
        rp_now(world) > 0 && view->memory[BACKING] == 0) {
        view->memory[BACKING] = REVERSING_TICKS + DETOUR_TICKS;
        view->memory[CLOCKWISE]++;
    }
    int32_t turn = tenths(tanks_turn(heading_to_come(view), choose_heading(view, goal)));
    int ahead = danger(world, RP_ONE);
    bool backs = view->memory[BACKING] > DETOUR_TICKS ||
                 danger(world, -RP_TUNING(world, tanks_tuning)->reverse) < ahead;
    // At full speed it would go round and round a crate that is close beside it.
    bool pivots = rp_abs(turn) > 600 && danger(world, 0) == 0;
    uint32_t buttons = backs ? 1U << TANKS_DOWN : pivots ? 0 : 1U << TANKS_UP;
    bool turning = rp_held(world, 0, TANKS_LEFT) || rp_held(world, 0, TANKS_RIGHT);
    if (rp_abs(turn) > (turning ? 30 : 150)) {
        buttons |= 1U << (turn > 0 ? TANKS_LEFT : TANKS_RIGHT);
    }
    return buttons;
}

static void shoot(const rp_bot_view *view, rp_actor foe, rp_input *input) {
    const rp_world *world = view->world;
    rp_actor player = tanks_player(world);
    int32_t off = tenths(tanks_turn(tanks_gun_heading(world, player),
                                    rp_vec2_angle(tanks_lead(world, player, foe, RP_ONE))));
    // Coarse steps keep the replay short.
    int32_t ease = 3 + view->late_count * 2;
    input->ranges[TANKS_AIM] = (int16_t)rp_clamp(-off / ease / 5 * 5, -MOST_AIM, MOST_AIM);
    if (rp_abs(off) < 70 && RP_GET(world, tanks_driver, player)->sighted != RP_NO_ACTOR) {
        input->buttons |= 1U << TANKS_FIRE;
    }
}

static rp_frame think(rp_bot_view *view) {
    const rp_world *world = view->world;
    rp_frame frame = {0};
    if (rp_in_scene(world, "debriefing")) {
        return frame;
    }
    rp_actor foe = choose_foe(world, INT32_MAX);
    rp_actor in_reach = choose_foe(world, RP_GET(world, tanks_gun, tanks_player(world))->reach);
    rp_actor crate = choose_crate(world, foe == RP_NO_ACTOR);
    if (crate != RP_NO_ACTOR || foe != RP_NO_ACTOR) {
        frame.player[0].buttons = drive(view, crate != RP_NO_ACTOR ? crate : foe);
    }
    if (foe != RP_NO_ACTOR) {
        shoot(view, in_reach != RP_NO_ACTOR ? in_reach : foe, &frame.player[0]);
    }
    return frame;
}

const rp_bot tanks_bot = {&tanks_game, think};
