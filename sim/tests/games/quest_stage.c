#include "quest_stage.h"

#include <reprise/text.h>

// A mark's tile id, and its object.
static const struct {
    int id;
    const char *object;
} legend[128] = {
    ['.'] = {21},
    ['#'] = {24},
    ['~'] = {23},
    ['*'] = {30},
    ['%'] = {8},
    [':'] = {34},
    ['-'] = {35},
    ['|'] = {37},
    ['='] = {39},
    ['_'] = {40},
    ['B'] = {41},
    ['/'] = {42},
    ['\\'] = {43},
    ['P'] = {46},
    ['X'] = {48},
    ['K'] = {51},
    ['w'] = {52},
    [','] = {54},
    ['i'] = {56},
    ['@'] = {21, "player"},
    ['o'] = {40, "plate"},
    ['E'] = {44, "eye"},
    ['e'] = {44, "quick_eye"},
    ['G'] = {44, "gong"},
    ['L'] = {45, "lamp"},
    ['c'] = {38, "key"},
};

rp_world *stage_at(const char *skill, const char *drawing, const char *objects) {
    rp_buffer tiles = {0};
    rp_buffer table = {0};
    rp_buffer_add(&table, "type,x,y,to_x,to_y,text\n");
    for (rp_cell cell = {0, 0}; *drawing != '\0'; drawing++) {
        int mark = *drawing & 127;
        if (mark == ' ') {
            rp_buffer_add(&tiles, "\n");
            cell = (rp_cell){0, cell.y + 1};
            continue;
        }
        ck_assert_int_ne(legend[mark].id, 0);
        rp_buffer_printf(&tiles, "%s%d", cell.x > 0 ? "," : "", legend[mark].id);
        if (legend[mark].object != NULL) {
            rp_buffer_printf(&table, "%s,%d,%d\n", legend[mark].object, (int)cell.x, (int)cell.y);
        }
        cell.x++;
    }
    rp_buffer_add(&table, objects);
    put_file("mine/stage.csv", tiles.data);
    put_file("mine/stage.objects.csv", table.data);
    rp_buffer_free(&tiles);
    rp_buffer_free(&table);
    rp_setup setup = setup_of(&quest_game, "mine/stage.csv", 1);
    rp_error error;
    ck_assert(rp_setup_set_option(&setup, "skill", skill, (rp_place){0}, &error));
    rp_world *world = start(setup);
    RP_STATE(world, quest_state)->tools = (1U << QUEST_TOOLS) - 1;
    RP_GET(world, quest_figure, quest_player(world))->facing = QUEST_RIGHT;
    return world;
}
