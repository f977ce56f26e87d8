#include "support/maps.h"

void give_toy_maps(void) {
    static const rp_component *const components[] = {&rp_body_component, &rp_collider_component,
                                                     &rp_camera_component, NULL};
    static const rp_role roles[] = {{"player", "body"}, {0}};
    toy.components = components;
    toy.roles = roles;
    toy.spent_cells = 40;
    toy.finds_paths = true;
    toy.width = 320;
    toy.height = 160;
    put_json("assets/toy/game.json",
             "{'levels': ['a', 'b'], 'tuning': {'power': 5}, 'map': {'tile_size': 32, 'legend': {"
             "'-': {}, 'X': {'tile': 'wall'}, 'o': {'tile': 'coin'}, 'b': {'tile': 'bush'},"
             "'P': {'prefab': 'hero'}, 'E': {'prefab': 'dot'}}}}");
    put_json("assets/toy/tiles.json", "{'wall': {'solid': true}, 'coin': {'becomes': 'empty'},"
                                      " 'bush': {'solid': true, 'becomes': 'stump'}, 'stump': {}}");
    put_json("assets/toy/prefabs/hero.json", "{'name': 'player', 'components': {'body': {}, "
                                             "'collider': {'shape': 'box', 'size': [24, 28]}}}");
    put_json("assets/toy/prefabs/noter.json", "{}");
    put_json("assets/toy/prefabs/family.json", "{}");
    put_json("assets/toy/levels/a.json", "{'map': 'a.txt'}");
    put_json("assets/toy/levels/b.json", "{'map': 'b.txt'}");
    put_json("assets/toy/levels/custom.json", "{'title': 'Yours'}");
    put_file("assets/toy/levels/a.txt", "Po\n");
    put_file("assets/toy/levels/b.txt", "oXP\n");
}

rp_world *play_map(const char *grid) {
    give_toy_maps();
    put_file("mine/mine.txt", grid);
    return play(&toy, "mine/mine.txt");
}
