// What `repair` and a golden's trail read of a world.
#include <reprise/players.h>
#include <reprise/trail.h>

#include "replay/expect.h"
#include "world/model.h"

// The hooks are no part of the rules, so a mistake in one must not become a fault of the play.
static void forgive(const rp_world *world, bool was_sound) {
    if (was_sound && rp_world_fault(world)->cause != NULL) {
        *(rp_fault *)rp_world_fault(world) = (rp_fault){0};
    }
}

static int32_t total_score(const rp_core *core) {
    uint32_t total = (uint32_t)core->score;
    for (int player = 0; player < RP_MAX_PLAYERS; player++) {
        total += (uint32_t)core->score_of[player];
    }
    return (int32_t)total;
}

rp_progress rp_progress_of(const rp_world *world) {
    const rp_game *game = world->content->info.game;
    bool sound = rp_world_fault(world)->cause == NULL;
    rp_progress progress =
        game->progress != NULL ? game->progress(world) : (rp_progress){total_score(RP_CORE(world))};
    forgive(world, sound);
    progress.failed = progress.failed || RP_CORE(world)->status == RP_LOST;
    return progress;
}

int32_t rp_outlook_of(const rp_world *world, rp_progress progress) {
    bool sound = rp_world_fault(world)->cause == NULL;
    int32_t outlook = progress.outlook != NULL ? progress.outlook(world) : 0;
    forgive(world, sound);
    return outlook;
}

rp_waypoint rp_waypoint_of(const rp_world *world, int32_t tick) {
    const rp_core *core = RP_CORE(world);
    rp_waypoint point = {tick, .score = total_score(core), .cleared = core->cleared,
                         .status = core->status};
    for (int player = 0; player < rp_players(world); player++) {
        const rp_transform *pose = RP_FIND(world, rp_transform, rp_player_actor(world, player));
        if (pose != NULL) {
            point.places[player] = pose->position;
            point.rotation = player == 0 ? pose->rotation : point.rotation;
            point.pitch = player == 0 ? pose->pitch : point.pitch;
        }
    }
    return point;
}

bool rp_track(rp_tracker *tracker, const rp_world *world, int32_t tick) {
    rp_waypoint before = tracker->now;
    bool failed = tick > 0 && rp_progress_of(world).failed;
    tracker->now = rp_waypoint_of(world, tick);
    tracker->now.failures = before.failures + (failed && !tracker->failed);
    tracker->failed = failed;
    return rp_waypoint_is_due(&before, &tracker->now);
}

const rp_waypoint *rp_trail_at(const rp_trail *trail, int32_t tick) {
    size_t low = 0;
    for (size_t high = trail->count; high - low > 1;) {
        size_t middle = (low + high) / 2;
        if (trail->points[middle].tick <= tick) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return &trail->points[low];
}

int32_t rp_replay_expect_tick(const rp_replay *replay, size_t number) {
    return replay->expects[number].tick;
}

bool rp_replay_expect_holds(const rp_replay *replay, size_t number, const rp_world *world,
                            rp_error *failure) {
    return rp_expect_holds(&replay->expects[number], world, replay->path, failure);
}
