// Vehicles and logs.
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

static void drive_all(rp_world *world) {
    const crossing_tuning *tuning = RP_TUNING(world, crossing_tuning);
    rp_actor frog = rp_find(world, "player");
    bool about = RP_GET(world, crossing_frog, frog)->fate == crossing_fate_alive;
    rp_vec2 edge = rp_vec2_polar(rp_degrees(tuning->wary_angle), RP_FIXED(16384));
    rp_vec2 frog_at = rp_position(world, frog);
    traffic rows;
    list_traffic(world, &rows);
    RP_EACH_AWAKE (actor, world, crossing_lane) {
        crossing_lane *lane = RP_GET(world, crossing_lane, actor);
        int heading = lane->leftward ? -1 : 1;
        rp_vec2 to_frog = rp_vec2_sub(frog_at, rows.boxes[rp_actor_index(actor)].centre);
        rp_fixed speed = rp_mul(lane->speed, RP_STATE(world, crossing_state)->pace);
        lane->wary = lane->vehicle && ((about && sees(to_frog, heading, edge)) ||
                                       is_tailgating(world, &rows, actor, heading));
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
