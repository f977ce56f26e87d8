// Scenes and levels, and the changes between them.
#include "world/engine.h"
#include "world/hash.h"

// Enter hooks may ask for further changes, but not for ever.
enum { MAX_CHANGES_A_TICK = 16 };

const rp_level *rp_current_level(const rp_world *world) {
    const rp_content *content = world->content;
    if (content->custom_level != NULL) {
        return content->custom_level;
    }
    return &content
                ->levels[rp_max(rp_content_find(content, RP_ASSET_LEVEL, world->core->level), 0)];
}

const rp_level_info *rp_world_level(const rp_world *world) {
    return &rp_current_level(world)->info;
}

void rp_go_to_scene(rp_world *world, const char *scene) {
    int index = rp_asset_index(world, RP_ASSET_SCENE, scene);
    if (index >= 0) {
        ENGINE(world)->next_scene = index;
    }
}

bool rp_is_last_level(const rp_world *world) {
    return rp_current_level(world)->next == NULL;
}

void rp_finish_level(rp_world *world) {
    if (world->core->status != RP_PLAYING ||
        (ENGINE(world)->next_level != NULL && !ENGINE(world)->restarts)) {
        return;
    }
    world->core->cleared++;
    ENGINE(world)->restarts = false;
    ENGINE(world)->next_level = rp_current_level(world)->next;
    if (rp_is_last_level(world)) {
        rp_end_game(world, RP_WON);
    }
}

// A written world says how its level began, or names one of the game's, which must have the same
// map. Failing both, it goes back to the moment that it holds.
static const rp_level *start_of(const rp_world *world, const rp_level *level) {
    if (level->start != NULL) {
        return level->start;
    }
    int index = rp_content_find(world->content, RP_ASSET_LEVEL, world->core->level);
    const rp_level *origin = level->resumes && index >= 0 ? &world->content->levels[index] : level;
    return origin->map_digest == level->map_digest ? origin : level;
}

void rp_restart_level(rp_world *world) {
    rp_engine *engine = ENGINE(world);
    if (engine->next_level == NULL) {
        engine->next_level = start_of(world, rp_current_level(world));
        engine->restarts = true;
    }
}

void rp_finish_level_looping(rp_world *world) {
    if (!rp_is_last_level(world)) {
        rp_finish_level(world);
    } else if (world->core->status == RP_PLAYING && ENGINE(world)->next_level == NULL) {
        world->core->cleared++;
        if (rp_world_level(world)->alone) {
            rp_restart_level(world);
        } else {
            ENGINE(world)->next_level = &world->content->levels[0];
        }
    }
}

static void run_hook(rp_world *world, rp_world_hook *hook) {
    if (hook != NULL) {
        hook(world);
    }
    rp_deliver(world);
}

static void enter_scene(rp_world *world, int index) {
    world->core->scene = world->content->scene_names[index];
    world->core->scene_entered = rp_now(world);
    run_hook(world, rp_current_scene(world)->enter);
}

static void enter_level(rp_world *world, const rp_level *level, bool again) {
    // What the new actors and `start_level` send is not for the scene that was left.
    world->core->scene = world->content->scene_names[0];
    (again ? rp_place_level_again : rp_place_level)(world, level);
    if (!level->resumes) {
        run_hook(world, world->content->info.game->start_level);
        enter_scene(world, 0);
    } else if (again) {
        const rp_core *written = (const rp_core *)level->state;
        world->core->scene = written->scene;
        world->core->scene_entered = rp_now(world) - (written->tick - written->scene_entered);
    }
}

static void forget_changes(rp_engine *engine) {
    engine->next_level = NULL;
    engine->restarts = false;
    engine->next_scene = -1;
}

// A change of level outranks one of scene.
static void make_change(rp_world *world) {
    rp_engine *engine = ENGINE(world);
    run_hook(world, rp_current_scene(world)->leave);
    const rp_level *level = engine->next_level;
    int scene = engine->next_scene;
    bool again = engine->restarts;
    forget_changes(engine);
    if (level != NULL) {
        enter_level(world, level, again);
    } else if (scene >= 0) {
        enter_scene(world, scene);
    }
}

void rp_make_changes(rp_world *world) {
    rp_engine *engine = ENGINE(world);
    for (int changes = 0;; changes++) {
        if (engine->unsettled) {
            rp_settle_actors(world);
        }
        if (engine->restarts && world->core->status != RP_PLAYING) {
            engine->next_level = NULL;
            engine->restarts = false;
        }
        if (engine->next_level == NULL && engine->next_scene < 0) {
            break;
        }
        if (changes == MAX_CHANGES_A_TICK) {
            rp_raise_fault(world, "the game keeps changing scene", rp_current_scene(world)->name);
            forget_changes(engine);
            break;
        }
        make_change(world);
    }
}

static void seed_streams(rp_world *world, uint64_t seed) {
    const rp_table *table = &ENGINE(world)->layout->game;
    rp_random_seed(world->core->random, seed);
    for (uint32_t word = 0; word < table->words;) {
        const rp_field *field = table->leaves[word].field;
        if (field->stream) {
            rp_random_seed((uint32_t *)world->core + word, rp_chain(seed, rp_name_of(field->name)));
        }
        word += field->stream ? RP_RANDOM_WORDS : 1;
    }
}

void rp_begin(rp_world *world, const rp_level *level, uint64_t seed) {
    rp_engine *engine = ENGINE(world);
    const rp_table *table = &engine->layout->game;
    for (uint32_t word = 0; word < table->words; word++) {
        ((uint32_t *)world->core)[word] = table->initial[word];
    }
    world->core->level = level->name;
    rp_use_map(world, level);
    engine->stepping = true;
    engine->next_scene = -1;
    seed_streams(world, seed);
    rp_mark_used(world, world->content->tuning_piece);
    if (!level->resumes) {
        run_hook(world, world->content->info.game->start);
    }
    enter_level(world, level, false);
    rp_end_tick(world);
}
