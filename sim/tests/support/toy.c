#include "support/toy.h"

#include <stdarg.h>
#include <stdio.h>

rp_game toy;
toy_script script;

static rp_buffer notes;
static rp_buffer taken_notes;

void note(const char *format, ...) {
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    rp_buffer_printf(&notes, "%s%s", notes.size > 0 ? " " : "", text);
}

const char *journal(void) {
    rp_buffer_free(&taken_notes);
    taken_notes = notes;
    notes = (rp_buffer){0};
    return rp_buffer_text(&taken_notes);
}

void free_journal(void) {
    rp_buffer_free(&notes);
    rp_buffer_free(&taken_notes);
}

static void note_message(const char *who, rp_actor actor, const rp_message *message) {
    uint32_t index = rp_actor_index(actor);
    if (message->type == RP_MESSAGE_SIGNAL) {
        note("%s#%u<%d", who, index, message->signal.what);
    } else if (message->type == RP_MESSAGE_CONTACT) {
        note("%s#%u<contact#%u", who, index, rp_actor_index(message->from));
    } else if (message->type == RP_MESSAGE_HURT) {
        note("%s#%u<hurt%d", who, index, message->damage.amount);
    } else {
        note("%s#%u<damage%d#%u", who, index, message->damage.amount,
             rp_actor_index(message->damage.culprit));
    }
}

static void start_early(rp_world *world, rp_actor actor) {
    note("+early#%u", rp_actor_index(actor));
    if (script.early_start != NULL) {
        script.early_start(world, actor);
    }
}

static void update_early(rp_world *world, rp_actor actor) {
    note("early#%u", rp_actor_index(actor));
    if (script.early_update != NULL) {
        script.early_update(world, actor);
    }
}

static void receive_early(rp_world *world, rp_actor actor, const rp_message *message) {
    note_message("early", actor, message);
    if (script.early_receive != NULL) {
        script.early_receive(world, actor, message);
    }
}

static void start_late(rp_world *world, rp_actor actor) {
    (void)world;
    note("+late#%u", rp_actor_index(actor));
}

static void update_late(rp_world *world, rp_actor actor) {
    (void)world;
    note("late#%u", rp_actor_index(actor));
}

static void receive_late(rp_world *world, rp_actor actor, const rp_message *message) {
    (void)world;
    note_message("late", actor, message);
}

static void update_noisy(rp_world *world, rp_actor actor) {
    (void)world;
    note("kind#%u", rp_actor_index(actor));
}

static void receive_noisy(rp_world *world, rp_actor actor, const rp_message *message) {
    (void)world;
    note_message("kind", actor, message);
}

const rp_component toy_early_component = {
    .name = "early",
    RP_DESCRIBES(toy_early, NOTER_FIELDS),
    .start = start_early,
    .update = update_early,
    .receive = receive_early,
};

const rp_component toy_late_component = {
    .name = "late",
    RP_DESCRIBES(toy_late, NOTER_FIELDS),
    .required = RP_LIST("early"),
    .start = start_late,
    .update = update_late,
    .receive = receive_late,
};

const rp_component toy_sample_component = {
    .name = "sample",
    RP_DESCRIBES(toy_sample, SAMPLE_FIELDS),
};

static void run(rp_world *world, const char *what, rp_world_hook *hook) {
    if (script.note_scenes) {
        note("%s:%s", what, rp_text(world, RP_CORE(world)->scene));
    }
    if (hook != NULL) {
        hook(world);
    }
}

static void start_game(rp_world *world) {
    run(world, "start", script.start);
}

static void start_level(rp_world *world) {
    run(world, "level", script.start_level);
}

static void enter_scene(rp_world *world) {
    run(world, "enter", script.enter);
}

static void update_scene(rp_world *world) {
    run(world, "update", script.update);
}

static void settle_scene(rp_world *world) {
    run(world, "settle", script.settle);
}

static void leave_scene(rp_world *world) {
    run(world, "leave", script.leave);
}

static void receive_in_one(rp_world *world, rp_actor actor, const rp_message *message) {
    (void)world;
    (void)actor;
    note("one<%d", message->signal.what);
}

static void receive_in_two(rp_world *world, rp_actor actor, const rp_message *message) {
    (void)world;
    (void)actor;
    note("two<%d", message->signal.what);
}

static const rp_game fresh_toy = {
    .id = "toy",
    .rules = 1,
    .players = 2,
    .max_actors = 8,
    .buttons = RP_LIST("jump", "duck"),
    .ranges = (const rp_range[]){{"look", -10, 20}, {0}},
    .options = (const rp_option[]){{"size", RP_LIST("small", "large"), 1}, {0}},
    .tuning = RP_FIELDS(TOY_TUNING),
    .state = RP_FIELDS(TOY_STATE),
    .components =
        (const rp_component *const[]){
            &toy_early_component, &toy_late_component, &toy_sample_component, &rp_move_component,
            &rp_attach_component, &rp_collider_component, &rp_hazard_component,
            &rp_lifetime_component, &rp_sprite_component, &rp_hum_component, &rp_health_component,
            &rp_published_component, &rp_bar_component, NULL},
    .kinds = (const rp_kind[]){{"noisy", update_noisy, receive_noisy}, {0}},
    .scenes =
        (const rp_scene[]){
            {"one", enter_scene, update_scene, settle_scene, leave_scene, receive_in_one},
            {"two", enter_scene, update_scene, settle_scene, leave_scene, receive_in_two},
            {0}},
    .start = start_game,
    .start_level = start_level,
};

void reset_toy(void) {
    toy = fresh_toy;
    script = (toy_script){0};
    put_json("assets/toy/game.json", "{'layers': ['near', 'far'], 'levels': ['a', 'b'],"
                                     " 'modes': ['free'], 'tuning': {'power': 5}}");
    put_actors("");
    put_json("assets/toy/levels/b.json", "{'actors': []}");
    put_json("assets/toy/levels/free.json", "{'actors': []}");
    put_json("assets/toy/prefabs/dot.json", "{}");
    put_json("assets/toy/prefabs/noter.json", "{'components': {'late': {}, 'early': {}}}");
    put_json("assets/toy/prefabs/family.json",
             "{'children': [{'name': 'kid', 'components': {'transform': {'x': 10}}, 'children':"
             " [{'name': 'grandkid', 'components': {'transform': {'y': 5}}}]}]}");
    put_json("assets/toy/sprites.json", "{'red': {}, 'blue': {}}");
    put_json("assets/toy/effects.json", "{'puff': {}}");
    put_file("assets/toy/sprites/red.png", "");
    put_file("assets/toy/sprites/blue.png", "");
    put_file("assets/toy/sounds/beep.wav", "");
    put_file("assets/toy/music/song.ogg", "");
}

void put_actors(const char *entries) {
    put_json("assets/toy/levels/a.json", "{'actors': [%s]}", entries);
}

rp_world *play_actors(const char *entries) {
    put_actors(entries);
    rp_world *world = play(&toy, "a");
    journal();
    return world;
}

rp_actor spawn(rp_world *world, const char *prefab) {
    return rp_spawn(world, prefab, point(0, 0));
}

void send_signal(rp_world *world, rp_actor to, int what) {
    rp_send(world, to, (rp_message){RP_MESSAGE_SIGNAL, .signal = {what}});
}
