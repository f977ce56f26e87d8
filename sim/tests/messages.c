#include "support/toy.h"

#define TWO_NOTERS \
    "{'prefab': 'noter', 'name': 'p', 'kind': 'noisy'}, {'prefab': 'noter', 'name': 'q'}"

static void send_three(rp_world *world) {
    send_signal(world, rp_find(world, "q"), 1);
    send_signal(world, RP_NO_ACTOR, 2);
    send_signal(world, rp_find(world, "p"), 3);
}

TEST(messages_arrive_as_sent_at_components_in_order_and_then_the_kind) {
    rp_world *world = play_actors(TWO_NOTERS);
    script.update = send_three;
    step(world, 1);
    ASSERT_JOURNAL("early#1<1 late#1<1 one<2 early#0<3 late#0<3 kind#0<3 "
                   "early#0 early#1 late#0 late#1 kind#0");
}

static void tell_scene(rp_world *world, rp_actor actor) {
    send_signal(world, RP_NO_ACTOR, (int)rp_actor_index(actor));
}

TEST(a_components_messages_wait_for_the_end_of_its_pass) {
    rp_world *world = play_actors(TWO_NOTERS);
    script.early_update = tell_scene;
    step(world, 1);
    ASSERT_JOURNAL("early#0 early#1 one<0 one<1 late#0 late#1 kind#0");
}

static void reply_to_scene(rp_world *world, rp_actor actor, const rp_message *message) {
    (void)actor;
    send_signal(world, RP_NO_ACTOR, message->signal.what * 10);
}

TEST(replies_join_the_end_of_the_queue_and_none_outlives_the_tick) {
    rp_world *world = play_actors("{'name': 'p', 'components': {'early': {}}},"
                                  "{'name': 'q', 'components': {'early': {}}}");
    script.settle = send_three;
    script.early_receive = reply_to_scene;
    step(world, 1);
    ASSERT_JOURNAL("early#0 early#1 early#1<1 one<2 early#0<3 one<10 one<30");
}

static void die(rp_world *world, rp_actor actor, const rp_message *message) {
    (void)message;
    rp_destroy(world, actor);
}

TEST(delivery_stops_once_the_receiver_is_not_active) {
    rp_world *world = play_actors(TWO_NOTERS);
    rp_set_paused(world, rp_find(world, "q"), true);
    script.update = send_three;
    script.early_receive = die;
    step(world, 1);
    ASSERT_JOURNAL("one<2 early#0<3");
}

static int flood_size;

static void flood(rp_world *world) {
    for (int i = 0; i < flood_size; i++) {
        send_signal(world, rp_find(world, "p"), i);
    }
}

static void count_message(rp_world *world, rp_actor actor, const rp_message *message) {
    (void)actor;
    ASSERT(message->signal.what == RP_CORE(world)->score, "out of order");
    RP_CORE(world)->score++;
}

static const struct { int actors, limit; } limits[] = {{8, 256}, {100, 800}};

TEST_ROWS(one_message_over_the_limit_is_dropped_and_is_a_fault, COUNT(limits)) {
    toy.max_actors = limits[row].actors;
    rp_world *world = play_actors("{'prefab': 'noter', 'name': 'p'}");
    script.update = flood;
    script.early_receive = count_message;
    flood_size = limits[row].limit;
    step(world, 1);
    ASSERT_NO_FAULT(world);
    RP_CORE(world)->score = 0;
    flood_size++;
    step(world, 1);
    ck_assert_int_eq(RP_CORE(world)->score, limits[row].limit);
    ASSERT_CONTAINS(fault_text(world), "too many messages");
}

static void echo(rp_world *world, rp_actor actor, const rp_message *message) {
    count_message(world, actor, message);
    send_signal(world, actor, message->signal.what + 1);
}

TEST(an_endless_exchange_ends_in_a_fault) {
    rp_world *world = play_actors("{'prefab': 'noter', 'name': 'p'}");
    script.update = flood;
    script.early_receive = echo;
    flood_size = 1;
    step(world, 1);
    ASSERT_FIELD(world, "game.score", "256");
    ASSERT_CONTAINS(fault_text(world), "too many messages");
}
