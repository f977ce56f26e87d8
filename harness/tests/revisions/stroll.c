// A game for the tests alone, with three revisions and no branch on them: walk along a lane and
// take coins. Each revision's goldens were written when it was the newest, by that day's code.
//
// Rules 2 added a dash, mines and a longer stride. Rules 3 added a second player, leaning, wind and
// richer coins, and made the fast pace the default.
#include <reprise/reprise.h>

enum { LEFT, RIGHT, DASH };
enum { PACE, WIND };
enum { LEAN };

#define TUNING(F, A)                                                           \
    F(INT, dash, "multiplies the speed", RP_RANGE(2, 8), .since = 2, .off = 1) \
    F(INT, coin_worth, "points", RP_RANGE(5, 100), .since = 3, .off = 1)       \
    F(INT, speed, "pixels a stride")
RP_STRUCT(stroll_tuning, TUNING);

#define STATE(F, A) F(INT, steps, "ticks of walking", .since = 2)
RP_STRUCT(stroll_state, STATE);

#define WALKER(F, A)                                                                 \
    F(INT, strides, "each tick", .initial = 3, RP_RANGE(2, 9), .since = 2, .off = 1) \
    F(INT, seat, "whose inputs it takes", RP_RANGE(0, 1))
RP_COMPONENT(stroll_walker, RP_FIRST_GAME_SLOT, WALKER);

#define FUSE(F, A) F(INT, ticks, "until it blows")
RP_COMPONENT(stroll_fuse, RP_FIRST_GAME_SLOT + 1, FUSE);

static void walk(rp_world *world, rp_actor actor) {
    const stroll_tuning *tuning = RP_TUNING(world, stroll_tuning);
    const stroll_walker *walker = RP_GET(world, stroll_walker, actor);
    int pixels = rp_axis(world, walker->seat, LEFT, RIGHT) * tuning->speed;
    pixels *= 1 + rp_option_value(world, PACE);
    pixels *= walker->strides * (rp_held(world, walker->seat, DASH) ? tuning->dash : 1);
    RP_STATE(world, stroll_state)->steps += pixels != 0;
    pixels += rp_range_value(world, walker->seat, LEAN) + rp_option_value(world, WIND);
    RP_GET(world, rp_transform, actor)->position.x += pixels * RP_ONE;
}

static void burn(rp_world *world, rp_actor actor) {
    if (--RP_GET(world, stroll_fuse, actor)->ticks == 0) {
        rp_sound(world, "boom", rp_position(world, actor));
        rp_destroy(world, actor);
    }
}

static void wait_for_walker(rp_world *world, rp_actor coin) {
    if (rp_position(world, rp_find(world, "player")).x >= rp_position(world, coin).x) {
        RP_CORE(world)->score += RP_TUNING(world, stroll_tuning)->coin_worth;
        rp_destroy(world, coin);
        rp_finish_level(world);
    }
}

const rp_component stroll_walker_component = {
    .name = "walker", RP_DESCRIBES(stroll_walker, WALKER), .update = walk};
const rp_component stroll_fuse_component = {
    .name = "fuse", RP_DESCRIBES(stroll_fuse, FUSE), .update = burn};

const rp_game stroll_game = {
    .id = "stroll",
    .rules = 3,
    .earlier =
        (const rp_revision[]){
            {.rules = 1,
             .players = 1,
             .max_actors = 3,
             .buttons = RP_LIST("left", "right"),
             .options = (const rp_option[]){{"pace", RP_LIST("slow", "fast"), 0}, {0}}},
            {.rules = 2,
             .players = 1,
             .max_actors = 8,
             .buttons = RP_LIST("left", "right", "dash"),
             .options = (const rp_option[]){{"pace", RP_LIST("slow", "fast"), 0}, {0}}},
            {0}},
    .players = 2,
    .max_actors = 8,
    .width = 640,
    .height = 480,
    .buttons = RP_LIST("left", "right", "dash"),
    .ranges = (const rp_range[]){{"lean", -5, 5}, {0}},
    .options = (const rp_option[]){{"pace", RP_LIST("slow", "fast", "wild"), 1},
                                   {"wind", RP_LIST("calm", "breeze")},
                                   {0}},
    .tuning = RP_FIELDS(TUNING),
    .state = RP_FIELDS(STATE),
    .components = (const rp_component *const[]){&stroll_walker_component, &stroll_fuse_component,
                                                &rp_collider_component, NULL},
    .kinds = (const rp_kind[]){{"coin", .update = wait_for_walker}, {0}},
    .scenes = (const rp_scene[]){{.name = "walk"}, {0}},
    .roles = (const rp_role[]){{"player", "walker"}, {0}},
};
