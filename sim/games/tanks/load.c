// A level's ground, where its cliffs are, its players and its waves.
#include <reprise/level.h>
#include <string.h>

#include "flood.h"
#include "mission.h"
#include "route.h"

enum { SAMPLES = 3, LONGEST_TITLE = 24, LONGEST_ORDERS = 60 };

static bool is_over(const rp_terrain *terrain, rp_vec2 at) {
    return rp_min(at.x, at.y) >= terrain->start && rp_max(at.x, at.y) <= rp_terrain_end(terrain);
}

static bool check_actors(rp_level_loader *level, const rp_terrain *terrain) {
    for (int actor = 0; actor < rp_level_actor_count(level); actor++) {
        rp_vec2 at = RP_LEVEL_GET(level, rp_transform, actor)->position.xy;
        if (RP_LEVEL_GET(level, tanks_footing, actor) != NULL && !is_over(terrain, at)) {
            rp_json object = rp_level_key(level, "terrain");
            return rp_json_fail(&object, "it reaches %d each way, but an actor stands at %d, %d",
                                (int)rp_floor(rp_terrain_end(terrain)), (int)rp_floor(at.x),
                                (int)rp_floor(at.y));
        }
    }
    return true;
}

static void find_cliffs(rp_level_loader *level, const rp_terrain *terrain, tanks_mission *mission) {
    const tanks_tuning *tuning = rp_level_tuning(level);
    int32_t cells = (rp_terrain_end(terrain) - terrain->start) / TANKS_CELL + 1;
    bool *cliffs = rp_level_allocate(level, (size_t)cells * (size_t)cells, sizeof *cliffs);
    rp_fixed spacing = TANKS_CELL / SAMPLES;
    for (int32_t y = 0; y < cells * SAMPLES; y++) {
        for (int32_t x = 0; x < cells * SAMPLES; x++) {
            rp_vec2 at = {terrain->start + x * spacing + spacing / 2,
                          terrain->start + y * spacing + spacing / 2};
            bool *cliff = &cliffs[y / SAMPLES * cells + x / SAMPLES];
            *cliff = *cliff || !is_over(terrain, at) || tanks_is_cliff(terrain, tuning, at);
        }
    }
    mission->cliffs = cliffs;
    mission->cells = cells;
}

// A cell of the terrain is two triangles, and each has one slope along x and one along y.
static bool is_steep(const rp_terrain *terrain, int32_t column, int32_t row, int64_t rise) {
    const rp_fixed *low = &terrain->heights[row * terrain->points + column];
    const rp_fixed *high = low + terrain->points;
    int64_t south = low[1] - low[0];
    int64_t east = high[1] - low[1];
    int64_t north = high[1] - high[0];
    int64_t west = high[0] - low[0];
    return south * south + east * east >= rise * rise || north * north + west * west >= rise * rise;
}

// Each run of steep ground is closed with a cell to spare, since a tank swings wide of its route.
static void find_open_ground(rp_level_loader *level, const rp_terrain *terrain,
                             tanks_mission *mission) {
    const tanks_tuning *tuning = rp_level_tuning(level);
    int64_t rise = (int64_t)tuning->steepest * terrain->cell / RP_ONE;
    rise = rise < INT32_MAX ? rise : INT32_MAX;
    rp_fixed side = tanks_fine_cell(terrain);
    int32_t cells = rp_min((rp_terrain_end(terrain) - terrain->start) / side, TANKS_BOARD);
    tanks_board *open = rp_level_allocate(level, 1, sizeof *open);
    for (int32_t y = 2; y < cells - 2; y++) {
        tanks_fill_row(open, y, 2, cells - 3, true);
    }
    for (int32_t row = 0; row < terrain->points - 1; row++) {
        for (int32_t column = 0; column < terrain->points - 1; column++) {
            int32_t first = column;
            while (column < terrain->points - 1 && is_steep(terrain, column, row, rise)) {
                column++;
            }
            for (int32_t y = row * terrain->cell / side - 1;
                 column > first && y <= ((row + 1) * terrain->cell - 1) / side + 1; y++) {
                tanks_fill_row(open, y, first * terrain->cell / side - 1,
                               (column * terrain->cell - 1) / side + 1, false);
            }
        }
    }
    mission->open = open;
}

// A written world of one of the game's levels shows the loader no actors.
static bool check_players(const rp_level_loader *level) {
    rp_json players = rp_level_key(level, "players");
    rp_json highest = rp_json_length(&players) > 1 ? rp_json_item(&players, 1) : players;
    int32_t most = 1;
    if (!rp_json_int(&highest, 1, RP_MAX_PLAYERS, &most)) {
        return false;
    }
    for (int32_t player = 2; player <= most && rp_level_actor_count(level) > 0; player++) {
        bool found = false;
        for (int actor = 0; actor < rp_level_actor_count(level); actor++) {
            const tanks_driver *driver = RP_LEVEL_GET(level, tanks_driver, actor);
            found = found || (driver != NULL && driver->player == player);
        }
        if (!found) {
            return rp_json_fail(&players, "player %d has no tank: place the prefab \"player%d\"",
                                (int)player, (int)player);
        }
    }
    return true;
}

static bool read_words(rp_level_loader *level, rp_json member, size_t most, const char **out) {
    const char *text = "";
    if (!rp_json_string(&member, &text)) {
        return false;
    }
    size_t length = strlen(text);
    *out = memcpy(rp_level_allocate(level, length + 1, 1), text, length + 1);
    return length <= most ||
           rp_json_fail(&member, "it has %d bytes, but only %d fit", (int)length, (int)most);
}

static bool read_wave(rp_level_loader *level, const rp_terrain *terrain, const rp_json *item,
                      tanks_wave *wave) {
    rp_json list = rp_json_member(item, "arrivals");
    if (!rp_level_read_row(level, "wave", RP_FIELDS(TANKS_CUE), &wave->cue, item,
                           RP_LIST("title", "orders", "arrivals")) ||
        !read_words(level, rp_json_member(item, "title"), LONGEST_TITLE, &wave->title) ||
        !read_words(level, rp_json_member(item, "orders"), LONGEST_ORDERS, &wave->orders) ||
        !rp_json_require(&list) || !rp_json_list(&list)) {
        return false;
    }
    tanks_arrival *arrivals = rp_level_allocate(level, rp_json_length(&list), sizeof *arrivals);
    wave->arrivals = arrivals;
    wave->arrival_count = (int32_t)rp_json_length(&list);
    for (size_t i = 0; i < rp_json_length(&list); i++) {
        rp_json entry = rp_json_item(&list, i);
        if (!rp_level_read_row(level, "arrival", RP_FIELDS(TANKS_ARRIVAL), &arrivals[i], &entry,
                               NULL)) {
            return false;
        }
        if (!is_over(terrain, arrivals[i].at)) {
            return rp_json_fail(&entry, "it is beyond the terrain, which reaches %d each way",
                                (int)rp_floor(rp_terrain_end(terrain)));
        }
    }
    return true;
}

bool tanks_load_level(rp_level_loader *level) {
    const rp_terrain *terrain = rp_level_terrain(level);
    rp_json list = rp_level_key(level, "waves");
    if (terrain == NULL || !check_actors(level, terrain) || !check_players(level) ||
        !rp_json_list(&list)) {
        return false;
    }
    tanks_mission *mission = rp_level_keep(level, sizeof *mission);
    tanks_wave *waves = rp_level_allocate(level, rp_json_length(&list), sizeof *waves);
    mission->waves = waves;
    mission->wave_count = (int32_t)rp_json_length(&list);
    if (((const tanks_tuning *)rp_level_tuning(level))->fine_routes) {
        find_open_ground(level, terrain, mission);
    } else {
        find_cliffs(level, terrain, mission);
    }
    for (size_t i = 0; i < rp_json_length(&list); i++) {
        rp_json item = rp_json_item(&list, i);
        if (!read_wave(level, terrain, &item, &waves[i])) {
            return false;
        }
    }
    return read_words(level, rp_level_key(level, "epilogue"), LONGEST_ORDERS, &mission->epilogue);
}
