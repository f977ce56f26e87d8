// The move reader, with dojo's move list, through a world's ordinary inputs.
#include <stdlib.h>

#include "dojo/dojo.h"
#include "support/fights.h"

// A script is words of TICKS:DIRECTION[BUTTON...], with 6 toward where the dummy starts. `near`
// brings the dummy within reach, and `swap` puts it on the other side.
static const struct {
    const char *script, *moves;
} cases[] = {
    // Each motion.
    {"2:2 2:3 2:6 1:6lp", "fireball"},
    {"1:2 1:3 1:6hp", "fireball"},
    {"2:6 2:2 2:3 1:3mp", "uppercut"},
    {"2:2 2:1 2:4 1:4hk", "whirl"},
    {"2:4 2:1 2:2 2:3 2:6 1:6lk", "wave_kick"},
    {"2:2 2:3 2:6 2:2 2:3 2:6 1:6lp", "storm"},
    {"45:4 1:6lp", "rush"},
    {"1:6mp", "elbow"},
    {"1:3mp", "low_cross"},
    {"1:1mk", "low_reach"},
    {"1:4mk", "knee"},
    {"1:4mp", "cross"},
    {"5:8 1:5mk", "air_kick"},
    // The wrong button, way round or order, or a step left out.
    {"2:2 2:3 2:6 1:6lk", "shin_kick"},
    {"2:2 2:1 2:4 1:4lp", "jab"},
    {"2:3 2:2 2:6 1:6lp", "jab"},
    {"2:2 2:6 1:6lp", "jab"},
    {"2:2 2:3 1:3lp 2:6", "low_jab"},
    // The slowest timing, and a tick slower at each step. A first step may be held for any time.
    {"11:2 11:3 11:6 1:6lp", "fireball"},
    {"11:2 12:3 11:6 1:6lp", "jab"},
    {"11:2 11:3 12:6 1:6lp", "jab"},
    {"90:2 11:3 11:6 1:6lp", "fireball"},
    {"1:2 10:5 1:3 10:5 1:6 10:5 1:5lp", "fireball"},
    {"1:2 11:5 1:3 10:5 1:6 10:5 1:5lp", "jab"},
    {"1:2 10:5 1:3 11:5 1:6 10:5 1:5lp", "jab"},
    {"1:2 10:5 1:3 10:5 1:6 11:5 1:5lp", "jab"},
    {"11:6 11:2 11:3 1:3lp", "uppercut"},
    {"11:6 12:2 11:3 1:3lp", "low_jab"},
    {"11:2 11:1 11:4 1:4lk", "whirl"},
    {"11:2 12:1 11:4 1:4lk", "shin_kick"},
    {"11:4 11:1 11:2 11:3 11:6 1:6lk", "wave_kick"},
    {"11:4 11:1 12:2 11:3 11:6 1:6lk", "shin_kick"},
    {"11:2 11:3 11:6 11:2 11:3 11:6 1:6lp", "storm"},
    {"11:2 11:3 12:6 11:2 11:3 11:6 1:6lp", "fireball"},
    // Stray inputs.
    {"2:2 1:1 2:3 1:5 2:6 1:4 1:5lp", "fireball"},
    {"2:6 1:3 2:2 1:1 2:3 1:3lp", "uppercut"},
    {"2:2 2:3 1:2 1:3 2:6 1:6lp", "fireball"},
    // A walk into a quarter circle is a quarter circle; a tap into one is the harder motion.
    {"30:6 3:2 3:3 2:6 1:6lp", "fireball"},
    {"30:6 2:3 3:2 3:3 2:6 1:6lp", "fireball"},
    {"30:6 3:2 3:3 1:3lp", "uppercut"},
    {"3:6 3:2 3:3 2:6 1:6lp", "uppercut"},
    // Charges.
    {"44:4 1:6lp", "jab"},
    {"20:1 25:4 1:6lp", "rush"},
    {"20:1 24:4 1:6lp", "jab"},
    {"30:4 1:5 30:4 1:6lp", "jab"},
    {"45:4 10:5 11:6 1:6lp", "rush"},
    {"45:4 11:5 1:6lp", "jab"},
    // Sides switched in mid-motion: each step counts as the student faced at the time.
    {"2:2 2:3 swap 2:4 1:4lp", "fireball"},
    {"2:2 2:3 swap 2:6 1:6lp", "jab"},
    {"2:2 swap 2:1 2:4 1:4lp", "fireball"},
    {"45:4 swap 2:4 1:4lp", "rush"},
    // Two buttons.
    {"1:5lplk", "shove"},
    {"1:5lphp", "heavy_punch"},
    {"2:2 2:3 1:6lpmp", "twin_flame"},
    {"2:2 2:3 1:6lphp", "fireball"},
    {"2:5lp 1:5lplk", "jab shove"},
    {"3:5lp 1:5lplk", "jab"},
    {"1:5hp 1:5lplk", "heavy_punch"},
    {"1:2 1:3 1:6hk 1:6lpmp", "high_kick"},
    {"60:5lp", "jab"},
    // A jab lasts 11 ticks, so the student is free in tick 12: a press in tick 8 is just in time.
    {"1:5lp 6:5 1:5mk", "jab side_kick"},
    {"1:5lp 5:5 1:5mk", "jab"},
    {"1:5lp 2:2 2:3 2:6 1:6mp", "jab fireball"},
    // A cross hits in tick 6, and 8 ticks of hit stop follow: a press in the first outlasts them.
    {"near 1:5mp 5:5 1:5hk", "cross high_kick"},
    {"near 1:5mp 2:2 2:3 2:6 1:6lp", "cross fireball"},
    {"near 1:5mp 5:5 1:5lk", "cross"},
    {"1:5mp 5:5 1:5hk", "cross"},
};

static uint32_t buttons_of(const char *word, int toward) {
    int direction = *word - '1';
    int right = (direction % 3 - 1) * toward;
    uint32_t held = (uint32_t)(right < 0) << DOJO_LEFT | (uint32_t)(right > 0) << DOJO_RIGHT |
                    (uint32_t)(direction < 3) << DOJO_DOWN | (uint32_t)(direction > 5) << DOJO_UP;
    for (const char *name = word + 1; *name != '\0' && *name != ' '; name += 2) {
        held |= 1U << rp_find_word(dojo_game.buttons, (char[]){name[0], name[1], '\0'});
    }
    return held;
}

static void hold_and_note(rp_world *world, uint32_t buttons, long ticks, rp_buffer *moves) {
    for (; ticks > 0; ticks--) {
        int count = 0;
        hold(world, buttons, 1);
        const rp_event *events = rp_events(world, &count);
        for (int i = 0; i < count; i++) {
            if (events[i].kind == RP_EVENT_MOVE) {
                rp_buffer_printf(moves, "%s%s", moves->size > 0 ? " " : "",
                                 rp_text(world, events[i].name));
            }
        }
    }
}

TEST_ROWS(inputs_give_the_move, 2) {
    int toward = row == 0 ? 1 : -1;
    rp_setup setup = setup_of(&dojo_game, "practice", 0);
    const rp_content *content = load(&setup);
    for (int i = 0; i < COUNT(cases); i++) {
        rp_world *world = rp_world_create(content, &setup);
        rp_vec2 *dummy = feet_of(world, "dummy");
        rp_buffer moves = {0};
        dummy->x = feet_of(world, "player")->x + toward * RP_FIXED(290);
        for (const char *word = cases[i].script; *word != '\0';
             word += strcspn(word, " "), word += *word == ' ') {
            char *rest = NULL;
            long ticks = strtol(word, &rest, 10);
            if (ticks > 0) {
                hold_and_note(world, buttons_of(rest + 1, toward), ticks, &moves);
            } else {
                dummy->x =
                    feet_of(world, "player")->x + toward * RP_FIXED(*word == 'n' ? 150 : -150);
            }
        }
        hold_and_note(world, 0, 60, &moves);
        ASSERT(strcmp(rp_buffer_text(&moves), cases[i].moves) == 0,
               "\"%s\" gave \"%s\", not \"%s\"", cases[i].script, rp_buffer_text(&moves),
               cases[i].moves);
        rp_buffer_free(&moves);
        rp_world_destroy(world);
    }
}

TEST(the_buffer_keeps_its_newest_rows_and_needs_no_world) {
    rp_inputs inputs = {0};
    for (int i = 0; i < 100; i++) {
        rp_add_input(&inputs, i % 9 + 1, 0, false);
        rp_add_input(&inputs, i % 9 + 1, 0, false);
    }
    for (int back = 0; back < RP_BUFFER_ROWS; back++) {
        ck_assert_int_eq(inputs.direction[back], (99 - back) % 9 + 1);
        ck_assert_int_eq(inputs.ticks[back], 2);
    }
}

static const struct {
    const char *moves, *error;
} bad_lists[] = {
    {"'a': {'input': '236X', $}", ":3: moves.a.input: unknown symbol \"X\""},
    {"'a': {'input': '206P', $}", ":3: moves.a.input: unknown symbol \"06P\""},
    {"'a': {'input': '236', $}", ":3: moves.a.input: an input ends with a button"},
    {"'a': {'input': 'P+', $}", ":3: moves.a.input: an input ends with a button"},
    {"'a': {'input': '[4P', $}", ":3: moves.a.input: a charge is one direction"},
    {"'a': {'input': '22P', $}", ":3: moves.a.input: to tap 2 twice, write 252"},
    {"'a': {'input': '123456789P', $}", ":3: moves.a.input: a motion has 8 directions at most"},
    {"'a': {'input': 'P+LP', $}", ":3: moves.a.input: its two symbols share a button"},
    {"'a': {'input': '236P', $},\n'b': {'input': '236P', $}",
     ":4: moves.b.input: the move \"a\" has the same input, 236P"},
    {"'a': {'input': 'P', $},\n'b': {'input': '5LP', $}",
     ":4: moves.b.input: the move \"a\" has the same input, P"},
    {"'a': {'input': 'LP+K', $},\n'b': {'input': 'K+LP', 'where': 'anywhere', $}",
     ":4: moves.b.input: the move \"a\" has the same input, LP+K"},
    {"'a': {'input': 'P', 'cancels': ['a', 'b'], $}", ":3: moves.a.cancels[1]: unknown move \"b\""},
    {"'a': {'input': 'P', 'hits': 2, $}", ":3: moves.a: it has more hits than active frames"},
    {"'a': {'input': 'P', 'action': 'jab'}", ":3: moves.a: the key \"startup\" is missing"},
    {"'special': {'input': 'P', $}", ":3: moves.special: the name \"special\" is reserved"},
};

TEST_ROWS(a_bad_move_list_is_refused_with_its_place, COUNT(bad_lists)) {
    rp_buffer moves = {0};
    for (const char *at = bad_lists[row].moves; *at != '\0'; at++) {
        const char *rest = "'startup': 1, 'active': 1, 'recovery': 1, 'action': 'jab'";
        rp_buffer_add(&moves, *at == '$' ? rest : (char[]){*at, '\0'});
    }
    put_json("assets/dojo/moves/bad.json",
             "{'reprise-moves': 1, 'symbols': {'LP': ['lp'], 'P': ['lp', 'mp'], 'K': ['lk']},\n"
             "'moves': {\n%s}}",
             moves.data);
    rp_buffer_free(&moves);
    const char *error = load_error(&dojo_game, "practice");
    ASSERT_CONTAINS(error, "moves/bad.json:");
    ASSERT_CONTAINS(error, bad_lists[row].error);
}
