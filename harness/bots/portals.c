// Follows a script for each chamber, turning and walking at a person's pace.
#include <portals/portals.h>

#include "bot.h"

typedef enum verb {
    DONE,
    WALK,  // to x, y; or at it, until a portal is crossed
    DROP,  // toward x, y and looking down at it, until a portal is crossed
    CLIMB, // toward x, y and jumping, until it stands as high as z
    BLUE,  // at x, y, z
    ORANGE,
    LOOK,
    LAND,
    LISTEN,
    LOCKS,  // until x are left
    PELLET, // until a pellet has crossed x portals
} verb;

typedef struct step {
    verb verb;
    int x, y, z;
} step;

static const step induction[] = {{LOOK, 640, -490, 80},
                                 {LISTEN},
                                 {WALK, 250, 250},
                                 {WALK, 250, 600},
                                 {WALK, 740, -50},
                                 {ORANGE, 1300, -492, 460},
                                 {LISTEN},
                                 {BLUE, 1000, 492, 64},
                                 {WALK, 1000, 150},
                                 {WALK, 1000, 600},
                                 {WALK, 1300, 0},
                                 {LOOK, 1600, 0, 380},
                                 {LOCKS, 0},
                                 {WALK, 1650, 0},
                                 {DONE}};
static const step deliveries[] = {{WALK, 220, -150},
                                  {BLUE, 375, -492, 190},
                                  {ORANGE, 750, 250, 601},
                                  {LOOK, 750, 250, 150},
                                  {LOCKS, 1},
                                  {LISTEN},
                                  {WALK, 1000, -250},
                                  {WALK, 800, -120},
                                  {ORANGE, 1125, -492, 190},
                                  {LOOK, 1125, 200, 170},
                                  {LOCKS, 0},
                                  {WALK, 1400, -100},
                                  {WALK, 1480, 0},
                                  {WALK, 1650, 0},
                                  {DONE}};
static const step momentum[] = {{LISTEN},
                                {WALK, 385, -100},
                                {ORANGE, 8, 0, 850},
                                {BLUE, 760, -100, 4},
                                {WALK, 250, -100},
                                {DROP, 760, -100},
                                {LAND},
                                {LOOK, 2300, 0, 330},
                                {LOCKS, 0},
                                {WALK, 2400, 0},
                                {DONE}};
static const step ushers[] = {{LISTEN},
                              {WALK, 330, 230},
                              {ORANGE, 1125, -250, 601},
                              {BLUE, 750, 250, 4},
                              {LOOK, 1125, -250, 150},
                              {LOCKS, 1},
                              {WALK, 500, 100},
                              {WALK, 1250, 0},
                              {WALK, 1420, -100},
                              {BLUE, 1500, -492, 64},
                              {WALK, 1425, 20},
                              {ORANGE, 1500, 492, 64},
                              {LOOK, 1490, 380, 70},
                              {LOCKS, 0},
                              {WALK, 1700, 0},
                              {WALK, 1900, 0},
                              {DONE}};
static const step circulation[] = {{LISTEN},
                                   {ORANGE, 875, 742, 250},
                                   {BLUE, 625, -742, 250},
                                   {PELLET, 1},
                                   {BLUE, 875, -742, 250},
                                   {WALK, 600, 200},
                                   {PELLET, 5},
                                   {ORANGE, 8, 0, 500},
                                   {LOOK, 1700, 0, 400},
                                   {LOCKS, 0},
                                   {WALK, 1000, 150},
                                   {WALK, 1700, 0},
                                   {WALK, 1900, 0},
                                   {DONE}};
static const step certificate[] = {{LISTEN},
                                   {WALK, 380, 570},
                                   {WALK, 900, 570},
                                   {WALK, 1030, -200},
                                   {ORANGE, 854, -300, 89},
                                   {WALK, 1000, 200},
                                   {BLUE, 760, 100, 4},
                                   {WALK, 900, 570},
                                   {CLIMB, 300, 570, 560},
                                   {WALK, 250, 100},
                                   {DROP, 760, 100},
                                   {LAND},
                                   {WALK, 2700, -150},
                                   {WALK, 2420, 420},
                                   {ORANGE, 2600, 250, 1226},
                                   {BLUE, 2250, 375, 504},
                                   {LOOK, 2600, 250, 620},
                                   {LOCKS, 1},
                                   {WALK, 2400, 100},
                                   {BLUE, 2375, -617, 875},
                                   {ORANGE, 2742, 0, 1000},
                                   {LOOK, 1000, 0, 950},
                                   {LOCKS, 0},
                                   {WALK, 2700, 0},
                                   {WALK, 2900, 0},
                                   {DONE}};

static const step *script_of(const rp_world *world) {
    static const struct {
        const char *level;
        const step *steps;
    } scripts[] = {{"induction", induction},     {"deliveries", deliveries},
                   {"momentum", momentum},       {"ushers", ushers},
                   {"circulation", circulation}, {"certificate", certificate}};
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        if (RP_CORE(world)->level == rp_name_of(scripts[i].level)) {
            return scripts[i].steps;
        }
    }
    return NULL;
}

// A share of the way, for an ease that ends exactly.
static int16_t turn_for(rp_angle wanted, rp_angle now) {
    enum { FASTEST = 100, SHARE = 7, SLOWEST = 6 };
    int32_t left = (int32_t)((int64_t)(int32_t)(now - wanted) * 360 * PORTALS_LOOKS_A_DEGREE /
                             RP_ONE / RP_ONE);
    return (int16_t)(rp_sign(left) *
                     rp_min(rp_abs(left), rp_clamp(rp_abs(left) / SHARE, SLOWEST, FASTEST)));
}

static bool look_along(const rp_transform *transform, rp_vec3 way, rp_input *input) {
    input->ranges[PORTALS_LOOK_X] = turn_for(rp_vec2_angle(way.xy), transform->rotation);
    input->ranges[PORTALS_LOOK_Y] =
        turn_for(rp_atan2(way.z, rp_vec2_length(way.xy)), transform->pitch);
    return input->ranges[PORTALS_LOOK_X] == 0 && input->ranges[PORTALS_LOOK_Y] == 0;
}

static bool walk(const rp_world *world, const step *now, rp_vec3 way, rp_input *input) {
    rp_actor player = rp_find(world, "player");
    const portals_mover *mover = RP_GET(world, portals_mover, player);
    look_along(RP_GET(world, rp_transform, player),
               RP_VEC3(way.x, way.y, now->verb == DROP ? way.z : 0), input);
    if (rp_abs(input->ranges[PORTALS_LOOK_X]) < 30 && (mover->grounded || now->verb != DROP)) {
        input->buttons |= 1U << PORTALS_UP;
    }
    if (now->verb == CLIMB) {
        input->buttons |= (uint32_t)(mover->grounded && way.z > 0 && rp_now(world) % 8 == 0)
                          << PORTALS_JUMP;
        return mover->grounded && way.z <= 0;
    }
    return (mover->crossings > 0 && mover->crossed_at == rp_now(world)) ||
           (now->verb != DROP && mover->grounded && rp_vec2_shorter_than(way.xy, RP_FIXED(30)));
}

static bool has_pellet_crossed(const rp_world *world, int times) {
    bool found = false;
    RP_EACH (pellet, world, portals_pellet) {
        found = found || RP_GET(world, portals_mover, pellet)->crossings == times;
    }
    return found;
}

// Returns whether the step is over.
static bool follow(const rp_world *world, const step *now, rp_input *input) {
    rp_actor player = rp_find(world, "player");
    const rp_transform *transform = RP_GET(world, rp_transform, player);
    const portals_mover *mover = RP_GET(world, portals_mover, player);
    rp_vec3 way = rp_vec3_sub(RP_VEC3(RP_FIXED(now->x), RP_FIXED(now->y), RP_FIXED(now->z)),
                              transform->position);
    switch (now->verb) {
    case WALK:
    case DROP:
    case CLIMB:
        return walk(world, now, way, input);
    case BLUE:
    case ORANGE:
        if (look_along(transform, way, input) && rp_vec3_length(mover->velocity) == 0) {
            input->buttons = 1U << (now->verb == BLUE ? PORTALS_BLUE : PORTALS_ORANGE);
        }
        return input->buttons != 0;
    case LOOK:
        return look_along(transform, way, input);
    case LAND:
        look_along(transform, RP_VEC3(mover->velocity.x, mover->velocity.y, -RP_FIXED(200)), input);
        return mover->grounded;
    case LISTEN:
        return rp_scene_ticks(world) > 1 && RP_STATE(world, portals_state)->line == 0;
    case LOCKS:
        return RP_GET(world, portals_door, rp_find(world, "door"))->locks <= now->x;
    case PELLET:
        return has_pellet_crossed(world, now->x);
    default:
        return false;
    }
}

static rp_frame think(rp_bot_view *view) {
    enum { LEVEL, STEP };
    rp_world *world = rp_bot_rehearse(view);
    rp_frame frame = {0};
    for (int i = 0; i < view->late_count; i++) {
        rp_play_step(view->scratch, &view->late[i]);
    }
    if (view->memory[LEVEL] != RP_CORE(world)->level) {
        view->memory[LEVEL] = RP_CORE(world)->level;
        view->memory[STEP] = 0;
    }
    const step *script = script_of(world);
    view->memory[STEP] +=
        script != NULL && follow(world, &script[view->memory[STEP]], frame.player);
    return frame;
}

const rp_bot portals_bot = {&portals_game, think};
