// A game for the tests alone: a man walks along a mine, opening chests, while a bat flits about.
// Each word of the variable EDITS stands for one edit that a programmer might make to its code.
#include <reprise/harness.h>
#include <reprise/product.h>
#include <reprise/reprise.h>
#include <stdlib.h>
#include <string.h>

enum { LEFT, RIGHT };
enum { REACH = RP_FIXED(4), FLIT = 3, MOST_LOOT = 1000 };

#define TUNING(F, A) F(FIXED, pace, "pixels a tick")
RP_STRUCT(mine_tuning, TUNING);

#define STATE(F, A) F(INT, found, "what the last chest held") RP_STREAM(A, loot, "what chests hold")
RP_STRUCT(mine_state, STATE);

#define MAN_FIELDS(F, A)                         \
    F(INT, boots, "each adds a pixel to a pace") \
    F(ACTOR, pet, "who follows him")             \
    F(INT, spare, "never written")
RP_COMPONENT(man, RP_FIRST_GAME_SLOT, MAN_FIELDS);

#define CHEST_FIELDS(F, A) F(ENUM, gives, "when it is opened", .choices = RP_LIST("speed", "coin"))
RP_COMPONENT(chest, RP_FIRST_GAME_SLOT + 1, CHEST_FIELDS);

static const char *edits = "";
static rp_field man_fields[] = {MAN_FIELDS(RP_DESCRIBE_, RP_DESCRIBE_ARRAY_){0}};
static rp_field chest_fields[] = {CHEST_FIELDS(RP_DESCRIBE_, RP_DESCRIBE_ARRAY_){0}};

static bool has_edit(const char *word) {
    return strstr(edits, word) != NULL;
}

static void open_chest(rp_world *world, rp_actor player, rp_actor box) {
    mine_state *state = RP_STATE(world, mine_state);
    if (strcmp(chest_fields[0].choices[RP_GET(world, chest, box)->gives], "speed") == 0) {
        RP_GET(world, man, player)->boots++;
    } else {
        RP_CORE(world)->score++;
    }
    if (has_edit("own_draw")) {
        state->found = rp_roll_from(state->loot, 1, MOST_LOOT);
    } else if (has_edit("shared_draw")) {
        state->found = rp_roll(world, 1, MOST_LOOT);
    }
    rp_sound(world, "creak", rp_position(world, box));
    rp_sound(world, has_edit("sound") ? "boom" : "", rp_position(world, box));
    rp_spawn(world, "dust", rp_position(world, box));
    rp_destroy(world, box);
}

static void walk(rp_world *world, rp_actor player) {
    rp_fixed pace =
        RP_TUNING(world, mine_tuning)->pace + RP_GET(world, man, player)->boots * RP_ONE;
    rp_fixed *x = &RP_GET(world, rp_transform, player)->position.x;
    *x += rp_axis(world, 0, LEFT, RIGHT) * pace;
    RP_EACH (box, world, chest) {
        if (abs(rp_position(world, box).x - *x) <= REACH) {
            open_chest(world, player, box);
        }
    }
}

static void flit(rp_world *world, rp_actor bat) {
    RP_GET(world, rp_transform, bat)->position.y += rp_roll(world, -FLIT, FLIT) * RP_ONE;
}

static rp_component man_code = {"man", man_slot, man_fields, .update = walk};
static const rp_component chest_code = {"chest", chest_slot, chest_fields};

static const rp_game mine_game = {
    .id = "mine",
    .rules = 1,
    .players = 1,
    .max_actors = 16,
    .width = 640,
    .height = 480,
    .buttons = RP_LIST("left", "right"),
    .tuning = RP_FIELDS(TUNING),
    .state = RP_FIELDS(STATE),
    .components = (const rp_component *const[]){&man_code, &chest_code, &rp_sprite_component, NULL},
    .kinds = (const rp_kind[]){{"bat", flit}, {0}},
    .scenes = (const rp_scene[]){{"walk"}, {0}},
};

int main(int argc, char **argv) {
    static const char *const reordered[] = {"coin", "speed", NULL};
    static const char *const moods[] = {"calm", "cross", NULL};
    const char *given = getenv("EDITS");
    edits = given != NULL ? given : "";
    man_fields[0].name = has_edit("field") ? "speedups" : "boots";
    man_code.name = has_edit("component") ? "miner" : "man";
    if (has_edit("enum")) {
        chest_fields[0].choices = reordered;
    }
    if (has_edit("zero")) {
        man_fields[2] =
            (rp_field){RP_FIELD_ENUM, "mood", .help = "never written", .choices = moods};
    }
    rp_set_product("mine");
    return rp_harness_main(argc, argv, (const rp_game *const[]){&mine_game, NULL});
}
