// A level's ground, where its cliffs are, and its waves.
#include <reprise/level.h>
#include <string.h>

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

static bool read_words(rp_level_loader *level, const rp_json *wave, const char *key, size_t most,
                       const char **out) {
    rp_json member = rp_json_member(wave, key);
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
        !read_words(level, item, "title", LONGEST_TITLE, &wave->title) ||
        !read_words(level, item, "orders", LONGEST_ORDERS, &wave->orders) ||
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
    if (terrain == NULL || !check_actors(level, terrain) || !rp_json_list(&list)) {
        return false;
    }
    tanks_mission *mission = rp_level_keep(level, sizeof *mission);
    tanks_wave *waves = rp_level_allocate(level, rp_json_length(&list), sizeof *waves);
    mission->waves = waves;
    mission->wave_count = (int32_t)rp_json_length(&list);
    find_cliffs(level, terrain, mission);
    for (size_t i = 0; i < rp_json_length(&list); i++) {
        rp_json item = rp_json_item(&list, i);
        if (!read_wave(level, terrain, &item, &waves[i])) {
            return false;
        }
    }
    return true;
}
