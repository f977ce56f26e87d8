#include <reprise/level.h>

#include "tanks.h"

static bool is_over(const rp_terrain *terrain, rp_vec3 at) {
    return rp_min(at.x, at.y) >= terrain->start && rp_max(at.x, at.y) <= rp_terrain_end(terrain);
}

bool tanks_load_level(rp_level_loader *level) {
    const rp_terrain *terrain = rp_level_terrain(level);
    for (int actor = 0; terrain != NULL && actor < rp_level_actor_count(level); actor++) {
        rp_vec3 at = RP_LEVEL_GET(level, rp_transform, actor)->position;
        if (RP_LEVEL_GET(level, tanks_footing, actor) != NULL && !is_over(terrain, at)) {
            rp_json object = rp_level_key(level, "terrain");
            return rp_json_fail(&object, "it reaches %d each way, but an actor stands at %d, %d",
                                (int)rp_floor(rp_terrain_end(terrain)), (int)rp_floor(at.x),
                                (int)rp_floor(at.y));
        }
    }
    return terrain != NULL;
}
