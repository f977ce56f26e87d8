// A game with no rules, whose artist draws its level's words, for the tests of fonts.
#include "poster.h"

const rp_game poster_game = {
    .id = "poster",
    .rules = 1,
    .players = 1,
    .max_actors = 1,
    .width = 640,
    .height = 480,
    .state = RP_FIELDS(STATE),
    .components = (const rp_component *const[]){NULL},
    .scenes = (const rp_scene[]){{.name = "show"}, {0}},
};
