// Drizzle: a bee opens every bud in a garden, between the raindrops. Moving, colliding, damage and
// the hearts are stock components, put together in assets/drizzle/prefabs/.
#include <reprise/reprise.h>

enum { WIDTH = 960, HEIGHT = 540, MARGIN = 24, BLINK_TICKS = 4, CHEER_TICKS = 90 };
RP_ENUM(button, up, down, left, right);

// In the order in which they update.
RP_COMPONENTS(components, rp_move, cloud, rp_collider, bud, rp_hazard, rp_health, rp_lifetime,
              rp_published, rp_bar, rp_sprite);

// One table gives a struct, its JSON, its hash, and its names in `expect` lines and failures.
#define TUNING(F, A)                                                                   \
    F(FIXED, thrust, "pixels a second, each second", RP_RANGE(0, RP_FIXED(8000)))      \
    F(INT, sip_ticks, "that the bee must spend at a bud to open it", RP_RANGE(1, 600)) \
    F(INT, points, "for a bloom", RP_RANGE(0, 1000))
RP_STRUCT(tuning, TUNING);

#define BUD(F, A)                                       \
    F(INT, sipped, "ticks that the bee has spent here") \
    F(NAME, bloom, "its sprite once open", .asset = RP_ASSET_SPRITE)
RP_COMPONENT(bud, BUD);

#define CLOUD(F, A) F(INT, period, "ticks between drops", .initial = 30, RP_RANGE(1, 600))
RP_COMPONENT(cloud, CLOUD);

static void sip(rp_world *world, rp_actor actor, const rp_message *message) {
    bud *flower = RP_GET(world, bud, actor);
    rp_vec2 at = rp_position(world, actor);
    if (message->type != RP_MESSAGE_CONTACT) {
        return;
    }
    rp_effect(world, "pollen", at, 0);
    if (++flower->sipped >= RP_TUNING(world, tuning)->sip_ticks) {
        RP_CORE(world)->score += RP_TUNING(world, tuning)->points;
        rp_show_sprite(world, actor, flower->bloom);
        rp_sound(world, "bloom", at);
        rp_effect(world, "bloom", at, 0);
        RP_REMOVE(world, bud, actor);
    }
}

const rp_component bud_component = {"bud", RP_DESCRIBES(bud, BUD), .required = RP_LIST("collider"),
                                    .receive = sip};

static void rain(rp_world *world, rp_actor actor) {
    if (rp_in_scene(world, "play") && rp_now(world) % RP_GET(world, cloud, actor)->period == 0) {
        rp_vec2 offset = {RP_FIXED(rp_roll(world, -56, 56)), RP_FIXED(16)};
        rp_spawn(world, "drop", rp_vec2_add(rp_position(world, actor), offset));
    }
}

const rp_component cloud_component = {"cloud", RP_DESCRIBES(cloud, CLOUD), .update = rain};

static void fly(rp_world *world, rp_actor bee) {
    rp_vec2 way = {RP_FIXED(rp_axis(world, 0, button_left, button_right)),
                   RP_FIXED(rp_axis(world, 0, button_up, button_down))};
    rp_vec3 *at = &RP_GET(world, rp_transform, bee)->position;
    RP_GET(world, rp_move, bee)->acceleration =
        rp_vec2_scale(rp_vec2_limit(way, RP_ONE), RP_TUNING(world, tuning)->thrust);
    at->x = rp_clamp(at->x, RP_FIXED(MARGIN), RP_FIXED(WIDTH - MARGIN));
    at->y = rp_clamp(at->y, RP_FIXED(MARGIN), RP_FIXED(HEIGHT - MARGIN));
    if (way.x != 0) {
        rp_set_sprite_flag(world, bee, RP_SPRITE_MIRRORED, way.x < 0);
    }
    rp_set_sprite_flag(world, bee, RP_SPRITE_HIDDEN,
                       RP_GET(world, rp_health, bee)->mercy / BLINK_TICKS % 2 == 1);
}

static void get_wet(rp_world *world, rp_actor bee, const rp_message *message) {
    if (message->type != RP_MESSAGE_HURT) {
        return;
    }
    rp_sound(world, "splash", rp_position(world, bee));
    rp_effect(world, "splash", rp_position(world, bee), 0);
    if (RP_GET(world, rp_health, bee)->points == 0) {
        rp_show(world, bee, "bee_soaked");
        rp_set_paused(world, bee, true);
        rp_set_music(world, "");
        rp_end_game(world, RP_LOST);
    }
}

static void look_for_buds(rp_world *world) {
    if (RP_COUNT(world, bud) == 0 && RP_CORE(world)->status == RP_PLAYING) {
        RP_GET(world, rp_health, rp_find(world, "player"))->exposure = 0;
        rp_sound(world, "cheer", (rp_vec2){RP_FIXED(WIDTH / 2), 0});
        rp_go_to_scene(world, "cheer");
    }
}

static void cheer(rp_world *world) {
    if (rp_scene_ticks(world) == CHEER_TICKS) {
        rp_finish_level(world);
    }
}

// `fuzz` tries to break these.
static void check(const rp_world *world, rp_audit *audit) {
    rp_actor bee = rp_find(world, "player");
    rp_vec2 at = rp_position(world, bee);
    rp_require(audit,
               rp_is_within(at.x, 0, RP_FIXED(WIDTH)) && rp_is_within(at.y, 0, RP_FIXED(HEIGHT)),
               bee, "has left the garden");
    rp_audit_lives(world, audit, RP_GET(world, rp_health, bee)->points);
}

// `solve` climbs this: fewer buds, then more sips, then less way to the next bud.
static rp_progress measure(const rp_world *world) {
    rp_actor bee = rp_find(world, "player");
    int32_t best = rp_in_scene(world, "cheer") ? rp_scene_ticks(world) : -WIDTH;
    RP_EACH (actor, world, bud) {
        int32_t way = rp_floor(rp_vec2_length(rp_offset_between(world, bee, actor)));
        best = rp_max(best, RP_GET(world, bud, actor)->sipped - way / 16);
    }
    return (rp_progress){best - 1000 * RP_COUNT(world, bud),
                         .failed = RP_GET(world, rp_health, bee)->mercy > 0};
}

const rp_game drizzle_game = {
    .id = "drizzle",
    .rules = 1,
    .players = 1,
    .max_actors = 128,
    .width = WIDTH,
    .height = HEIGHT,
    .buttons = RP_WORDS(button),
    .tuning = RP_FIELDS(TUNING),
    .components = components,
    .kinds = (const rp_kind[]){{"bee", fly, get_wet}, {0}},
    .scenes =
        (const rp_scene[]){{"play", .settle = look_for_buds}, {"cheer", .update = cheer}, {0}},
    .roles = (const rp_role[]){{"player", "health"}, {0}},
    .invariants = check,
    .progress = measure,
};
