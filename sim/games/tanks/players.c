// Several players: whose tanks take part, coming back after a knockout, and a match between them.
#include "mission.h"

#define UNTINTED 0xFFFFFFFFU

void tanks_seat_players(rp_world *world) {
    RP_EACH (tank, world, tanks_driver) {
        tanks_driver *driver = RP_GET(world, tanks_driver, tank);
        driver->home = rp_position(world, tank);
        rp_volume *volume = RP_GET(world, rp_volume, tank);
        volume->hits |= rp_players(world) > 1 ? volume->layers : 0;
        if (driver->player > rp_players(world) && tank != rp_find(world, "player")) {
            rp_destroy(world, tank);
        }
    }
}

rp_actor tanks_nearest_player(const rp_world *world, rp_vec2 to) {
    rp_actor nearest = tanks_player(world);
    if (rp_players(world) == 1) {
        return nearest;
    }
    uint64_t least = UINT64_MAX;
    RP_EACH (tank, world, tanks_driver) {
        uint64_t away = rp_vec2_length_squared(rp_vec2_sub(rp_position(world, tank), to));
        if (away < least && !tanks_is_wrecked(world, tank)) {
            least = away;
            nearest = tank;
        }
    }
    return nearest;
}

// It comes by parachute, facing the middle, and cannot be hurt until a second after it could land.
void tanks_bring_back(rp_world *world, rp_actor tank) {
    const tanks_tuning *tuning = RP_TUNING(world, tanks_tuning);
    tanks_driver *driver = RP_GET(world, tanks_driver, tank);
    rp_transform *transform = RP_GET(world, rp_transform, tank);
    rp_health *health = RP_GET(world, rp_health, tank);
    rp_model *model = RP_FIND(world, rp_model, tank);
    transform->position.xy = driver->home;
    transform->rotation = rp_vec2_angle(driver->home) + RP_HALF_TURN;
    RP_GET(world, tanks_gun, tank)->heading = transform->rotation;
    RP_GET(world, tanks_hull, tank)->speed = 0;
    driver->laid = 0;
    if (model != NULL) {
        model->tint = UNTINTED;
    }
    rp_set_health(world, tank, health->most);
    health->mercy = rp_min(tuning->drop_height / 2 / rp_per_tick(tuning->drop_speed), 3600) +
                    RP_TICKS_PER_SECOND;
    RP_ADD(world, tanks_parachute, tank)->height = tuning->drop_height / 2;
    tanks_set_down(world, tank);
}

static void end_match(rp_world *world) {
    rp_core *core = RP_CORE(world);
    int leaders = 0;
    for (int player = 0; player < rp_players(world); player++) {
        core->place_of[player] = 1;
        for (int other = 0; other < rp_players(world); other++) {
            core->place_of[player] += core->score_of[other] > core->score_of[player];
        }
        if (core->place_of[player] == 1) {
            core->winner = ++leaders == 1 ? player + 1 : 0;
        }
    }
    rp_sound_3d(world, "win", rp_position_3d(world, tanks_player(world)));
    rp_go_to_scene(world, "over");
    rp_finish_level(world);
}

void tanks_settle_match(rp_world *world) {
    const tanks_state *state = RP_STATE(world, tanks_state);
    bool over =
        state->par_seconds > 0 && rp_scene_ticks(world) >= state->par_seconds * RP_TICKS_PER_SECOND;
    RP_EACH (tank, world, tanks_driver) {
        int32_t down = rp_now(world) - RP_GET(world, tanks_target, tank)->hurt_at;
        if (tanks_is_wrecked(world, tank) && down >= RP_TUNING(world, tanks_tuning)->return_ticks) {
            tanks_bring_back(world, tank);
        }
        over = over || RP_CORE(world)->score_of[RP_GET(world, tanks_driver, tank)->player - 1] >=
                           state->knockouts;
    }
    if (over) {
        end_match(world);
    }
}
