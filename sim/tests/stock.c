#include <math.h>

#include "support/toy.h"

TEST(a_tick_moves_then_accelerates_then_drags) {
    rp_world *world = play_actors("{'components': {'move': {'velocity': [60, -120],"
                                  " 'acceleration': [3600, 0], 'drag': 0.25, 'spin': -5400}}}");
    step(world, 1);
    ASSERT_FIELD(world, "#0.transform.x", "1");
    ASSERT_FIELD(world, "#0.transform.y", "-2");
    ASSERT_FIELD(world, "#0.transform.rotation", "270");
    ASSERT_FIELD(world, "#0.move.velocity.x", "90");
    ASSERT_FIELD(world, "#0.move.velocity.y", "-90");
}

TEST(only_an_actor_that_wraps_wraps) {
    rp_world *world =
        play_actors("{'components': {'move': {'velocity': [-60, 3000], 'wrap': true}}},"
                    "{'components': {'move': {'velocity': [-60, 3000]}}}");
    RP_CORE(world)->arena = point(100, 50);
    step(world, 1);
    ASSERT_FIELD(world, "#0.transform.x", "99");
    ASSERT_FIELD(world, "#0.transform.y", "0");
    ASSERT_FIELD(world, "#1.transform.x", "-1");
    ASSERT_FIELD(world, "#1.transform.y", "50");
}

TEST(children_follow_their_parent_in_the_same_tick) {
    rp_world *world = play_actors("{'prefab': 'family', 'components': {'transform': {'x': 100,"
                                  " 'z': 2}, 'move': {'velocity': [60, 0], 'spin': 5400}}}");
    ASSERT_FIELD(world, "grandkid.transform.x", "110");
    ASSERT_FIELD(world, "grandkid.transform.y", "5");
    step(world, 1);
    ASSERT_FIELD(world, "grandkid.transform.x", "96");
    ASSERT_FIELD(world, "grandkid.transform.y", "10");
    ASSERT_FIELD(world, "grandkid.transform.z", "2");
    ASSERT_FIELD(world, "grandkid.transform.rotation", "90");
}

TEST(a_spawned_family_is_offset_once) {
    rp_world *world = play_actors("");
    rp_spawn(world, "family", point(100, 200));
    ASSERT_FIELD(world, "grandkid.transform.x", "110");
    ASSERT_FIELD(world, "grandkid.transform.y", "205");
}

TEST(a_lifetime_counts_only_the_ticks_in_which_its_actor_updates) {
    rp_world *world = play_actors("{'name': 'p', 'components': {'lifetime': {'ticks': 3}}}");
    rp_actor actor = rp_find(world, "p");
    rp_set_paused(world, actor, true);
    step(world, 10);
    rp_set_paused(world, actor, false);
    step(world, 2);
    ck_assert(rp_is_active(world, actor));
    step(world, 1);
    ck_assert(!RP_HAS(world, rp_identity, actor));
}

TEST(an_animation_starts_when_it_is_placed_or_changed) {
    put_json("assets/toy/prefabs/dot.json",
             "{'components': {'sprite': {'image': 'red', 'started': -2}}}");
    rp_world *world = play_actors("");
    step(world, 10);
    rp_actor actor = spawn(world, "dot");
    step(world, 10);
    rp_show_sprite(world, actor, rp_name_of("red"));
    ASSERT_FIELD(world, "#0.sprite.started", "8");
    rp_show_sprite(world, actor, rp_name_of("blue"));
    ASSERT_FIELD(world, "#0.sprite.started", "20");
    ASSERT_FIELD(world, "#0.sprite.image", "blue");
}

TEST(a_sprite_flag_changes_alone) {
    rp_world *world =
        play_actors("{'name': 'p', 'components': {'sprite': {'flags': ['hidden', 'mirrored']}}}");
    rp_set_sprite_flag(world, rp_find(world, "p"), RP_SPRITE_FLIPPED, true);
    rp_set_sprite_flag(world, rp_find(world, "p"), RP_SPRITE_HIDDEN, false);
    rp_set_sprite_flag(world, RP_NO_ACTOR, RP_SPRITE_HIDDEN, true);
    ASSERT_FIELD(world, "p.sprite.flags", "mirrored|flipped");
}

TEST(a_hum_is_state_and_not_an_event) {
    rp_world *world = play_actors("{'components': {'hum': {'sound': 'beep'}}}");
    step(world, 1);
    int count = 0;
    rp_events(world, &count);
    ck_assert_int_eq(count, 0);
    ASSERT_FIELD(world, "#0.hum.on", "true");
    ASSERT_FIELD(world, "#0.hum.sound", "beep");
}

// Whole numbers on a small grid, so that doubles are exact and many shapes only touch.
TEST(shapes_overlap_as_geometry_says_and_not_when_they_only_touch) {
    const rp_collider circle = {.shape = RP_CIRCLE, .radius = RP_FIXED(5), .size = point(90, 90)};
    const rp_collider box = {.shape = RP_BOX, .radius = RP_FIXED(90), .size = point(8, 4)};
    for (int i = 0; i < 25 * 25; i++) {
        int x = i % 25 - 12;
        int y = i / 25 - 12;
        double beyond_x = x - fmin(fmax(x, -4), 4);
        double beyond_y = y - fmin(fmax(y, -2), 2);
        bool mixed = beyond_x * beyond_x + beyond_y * beyond_y < 25;
        ASSERT(rp_colliders_overlap(&circle, &circle, point(x, y)) == (x * x + y * y < 100) &&
                   rp_colliders_overlap(&box, &box, point(x, y)) == (x * x < 64 && y * y < 16) &&
                   rp_colliders_overlap(&box, &circle, point(x, y)) == mixed &&
                   rp_colliders_overlap(&circle, &box, point(x, y)) == mixed,
               "at (%d, %d)", x, y);
    }
    ck_assert(!rp_colliders_overlap(&circle, &box, (rp_vec2){INT32_MIN, INT32_MIN}));
}

#define SEEKER "'early': {}, 'collider': {'radius': 5, 'layers': ['near'], 'hits': ['near']}"
#define TARGET "'early': {}, 'collider': {'radius': 5, 'layers': ['near']}"

TEST(a_seeker_hears_of_each_active_collider_on_its_layers) {
    rp_world *world = play_actors("{'components': {" TARGET "}}, {'components': {" SEEKER "}},"
                                  "{'components': {'collider': {'radius': 5, 'layers': ['far']}}},"
                                  "{'state': 'paused', 'components': {" SEEKER "}},"
                                  "{'components': {'collider': {'layers': ['far', 'near']}}}");
    step(world, 1);
    ASSERT_JOURNAL("early#0 early#1 early#1<contact#0 early#1<contact#4");
}

static void note_offset(rp_world *world, rp_actor actor, const rp_message *message) {
    (void)world;
    (void)actor;
    note("%g", real(message->contact.offset.x));
}

TEST(contact_reaches_across_the_edge_only_if_both_wrap) {
    rp_world *world =
        play_actors("{'components': {'transform': {'x': 1}, 'move': {'wrap': true}, " SEEKER "}},"
                    "{'components': {'transform': {'x': 98}, 'move': {'wrap': true}, " TARGET "}},"
                    "{'components': {'transform': {'x': 98}, " TARGET "}}");
    RP_CORE(world)->arena = point(100, 100);
    script.early_receive = note_offset;
    step(world, 1);
    ASSERT_JOURNAL("early#0 early#1 early#2 early#0<contact#1 -3");
}

#define THREE_TARGETS                                                          \
    "{'name': 'p', 'components': {" TARGET "}}, {'components': {" TARGET "}}," \
    "{'components': {" TARGET "}}, "

TEST(a_hazard_hurts_all_but_its_owner_who_is_to_blame) {
    rp_world *world = play_actors(THREE_TARGETS "{'components': {'collider': {'hits': ['near']},"
                                                " 'hazard': {'damage': 4, 'owner': 'p'}}}");
    step(world, 1);
    ASSERT_JOURNAL("early#0 early#1 early#2 early#1<damage4#0 early#2<damage4#0");
    ASSERT_FIELD(world, "#3.actor.state", "active");
}

TEST(a_spent_hazard_hurts_once_and_with_no_owner_takes_the_blame) {
    rp_world *world = play_actors(THREE_TARGETS "{'components': {'collider': {'hits': ['near']},"
                                                " 'hazard': {'spent': true}}}");
    step(world, 1);
    ASSERT_JOURNAL("early#0 early#1 early#2 early#0<damage1#3");
    ASSERT_FIELD(world, "#3.actor.state", "absent");
}
