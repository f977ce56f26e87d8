// Vehicles, and logs and whatever else floats.
#include <string.h>

#include "crossing.h"

// A driver who is this close behind another brakes too, and does not drive through.
#define BUMPER_GAP RP_FIXED(4)

// Who is in which row, so that a driver looks at a few others and not at all. Rows that are ROWS
// apart share a list.
enum { ROWS = 16, ROW_HEIGHT = RP_FIXED(32) };
typedef struct traffic {
    rp_actor first[ROWS];
    rp_actor next[CROSSING_MOST_ACTORS];
    rp_box boxes[CROSSING_MOST_ACTORS];
} traffic;

static uint32_t row_of(rp_box box) {
    return (uint32_t)box.centre.y / ROW_HEIGHT % ROWS;
}

static void list_traffic(const rp_world *world, traffic *rows) {
    memset(rows->first, 0, sizeof rows->first);
    RP_EACH (actor, world, crossing_lane) {
        rp_box box = rp_actor_box(world, actor);
        rows->boxes[rp_actor_index(actor)] = box;
        rows->next[rp_actor_index(actor)] = rows->first[row_of(box)];
        rows->first[row_of(box)] = actor;
    }
}

static bool is_tailgating(const rp_world *world, const traffic *rows, rp_actor vehicle,
                          int heading) {
    rp_box own = rows->boxes[rp_actor_index(vehicle)];
    for (rp_actor other = rows->first[row_of(own)]; other != RP_NO_ACTOR;
         other = rows->next[rp_actor_index(other)]) {
        rp_box theirs = rows->boxes[rp_actor_index(other)];
        if (other == vehicle || theirs.centre.y != own.centre.y) {
            continue;
        }
        rp_fixed ahead =
            heading * rp_vec2_wrapped_offset(own.centre, theirs.centre, RP_CORE(world)->arena).x;
        if (ahead > 0 && ahead - own.half.x - theirs.half.x < BUMPER_GAP) {
            return true;
        }
    }
    return false;
}

// `edge` is a vector along the edge of the cone in which a driver sees.
static bool sees(rp_vec2 to_frog, int heading, rp_vec2 edge) {
    int64_t ahead = (int64_t)heading * to_frog.x;
    return ahead > 0 && (int64_t)rp_abs(to_frog.y) * edge.x <= ahead * edge.y;
}

// All of the pace but the row's own.
static rp_fixed level_pace(const rp_world *world) {
    enum { MOST_GAINS = 40 };
    const crossing_tuning *tuning = RP_TUNING(world, crossing_tuning);
    int32_t gains =
        crossing_is_endless(world) ? rp_clamp(RP_CORE(world)->cleared, 0, MOST_GAINS) : 0;
    rp_fixed pace =
        rp_mul(RP_STATE(world, crossing_state)->pace, tuning->skill_pace[crossing_skill(world)]);
    return rp_mul(pace, RP_ONE + gains * tuning->pace_gain);
}

static rp_fixed in_row(const rp_world *world, rp_fixed pace, rp_vec2 at) {
    int32_t row = rp_clamp(at.y / ROW_HEIGHT, 0, CROSSING_SIDE - 1);
    return rp_min(rp_mul(pace, RP_STATE(world, crossing_state)->row_pace[row]), CROSSING_MOST_PACE);
}

rp_fixed crossing_pace(const rp_world *world, rp_vec2 at) {
    return in_row(world, level_pace(world), at);
}

// A level starts halfway between two turns.
rp_fixed crossing_tide(const rp_world *world) {
    const crossing_state *state = RP_STATE(world, crossing_state);
    int32_t length = state->tide_ticks;
    if (length <= 0) {
        return RP_ONE;
    }
    int32_t ticks = rp_wrap(rp_now(world) - state->level_entered + length / 2, 2 * length);
    int32_t slack = RP_TUNING(world, crossing_tuning)->slack_ticks;
    int32_t from_a_turn = rp_min(rp_min(ticks % length, length - ticks % length), slack);
    return (ticks < length ? 1 : -1) * (rp_fixed)((int64_t)from_a_turn * RP_ONE / slack);
}

// The places of the players' frogs that are alive.
static int find_frogs(const rp_world *world, rp_vec2 places[CROSSING_PLAYERS]) {
    int count = 0;
    for (int player = 0; player < rp_players(world); player++) {
        rp_actor frog = rp_player_actor(world, player);
        if (crossing_is_alive(world, frog)) {
            places[count++] = rp_position(world, frog);
        }
    }
    return count;
}

static void drive_all(rp_world *world) {
    const crossing_tuning *tuning = RP_TUNING(world, crossing_tuning);
    rp_vec2 frogs[CROSSING_PLAYERS];
    int frog_count = find_frogs(world, frogs);
    rp_fixed pace = level_pace(world);
    rp_fixed tide = crossing_tide(world);
    rp_vec2 edge = rp_vec2_polar(rp_degrees(tuning->wary_angle), RP_FIXED(16384));
    traffic rows;
    list_traffic(world, &rows);
    RP_EACH_AWAKE (actor, world, crossing_lane) {
        crossing_lane *lane = RP_GET(world, crossing_lane, actor);
        int heading = lane->leftward ? -1 : 1;
        rp_vec2 at = rows.boxes[rp_actor_index(actor)].centre;
        rp_fixed speed =
            rp_mul(rp_mul(lane->speed, in_row(world, pace, at)), lane->vehicle ? RP_ONE : tide);
        bool seen = false;
        for (int i = 0; i < frog_count; i++) {
            seen = seen || sees(rp_vec2_sub(frogs[i], at), heading, edge);
        }
        lane->wary = lane->vehicle && (seen || is_tailgating(world, &rows, actor, heading));
        RP_GET(world, rp_move, actor)->velocity.x =
            heading * (lane->wary ? rp_mul(speed, tuning->wary_share) : speed);
        rp_show_sprite(world, actor, lane->wary ? lane->braking : lane->driving);
    }
}

static void start_lane(rp_world *world, rp_actor actor) {
    const crossing_lane *lane = RP_GET(world, crossing_lane, actor);
    rp_show_sprite(world, actor, lane->driving);
    rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, lane->leftward);
}

const rp_component crossing_lane_component = {
    .name = "lane",
    RP_DESCRIBES(crossing_lane, CROSSING_LANE),
    .required = RP_LIST("move", "collider"),
    .start = start_lane,
    .update_all = drive_all,
};
