// The player's controls, movement and poses.
#include "bossrush.h"

enum { PAW_DELAY = 2, BLINK_TICKS = 6 };
#define FAINT 0xFFFFFF70U
#define SOLID 0xFFFFFFFFU

// A pose's sprite for each player.
#define COATS(pose) (player == 0 ? "cat_" pose : "grey_" pose)

static bool holds(const rp_world *world, rp_actor actor, int button) {
    return rp_held(world, bossrush_player_of(world, actor), button);
}

// Out of lives, while its partner fights on.
static bool has_fallen(const rp_world *world, rp_actor actor) {
    return bossrush_cats(world) > 1 && RP_GET(world, rp_health, actor)->points == 0;
}

static bool is_grounded(const rp_world *world, rp_actor actor) {
    return rp_position(world, actor).y >= BOSSRUSH_FLOOR;
}

static void count_down(bossrush_cat *cat) {
    int32_t *timers[] = {&cat->dashing,    &cat->cooldown,     &cat->striking,  &cat->stunned,
                         &cat->wants_jump, &cat->wants_strike, &cat->wants_dash};
    for (size_t i = 0; i < sizeof timers / sizeof *timers; i++) {
        *timers[i] = rp_max(*timers[i] - 1, 0);
    }
}

static void buffer_presses(const rp_world *world, int player, bossrush_cat *cat) {
    if (rp_pressed(world, player, BOSSRUSH_JUMP)) {
        cat->wants_jump = cat->buffer_ticks;
    }
    if (rp_pressed(world, player, BOSSRUSH_ATTACK)) {
        cat->wants_strike = cat->buffer_ticks;
    }
    if (rp_pressed(world, player, BOSSRUSH_DASH)) {
        cat->wants_dash = cat->buffer_ticks;
    }
}

static void start_dash(rp_world *world, rp_actor actor, bossrush_cat *cat) {
    cat->wants_dash = 0;
    cat->striking = 0;
    cat->dashing = cat->dash_ticks;
    cat->cooldown = cat->cooldown_ticks;
    cat->velocity = (rp_vec2){cat->faces_left ? -cat->dash_speed : cat->dash_speed, 0};
    rp_sound(world, "dash", rp_position(world, actor));
    rp_effect(world, "dash", bossrush_chest(world, bossrush_player_of(world, actor)),
              cat->faces_left ? 0 : RP_HALF_TURN);
}

static void jump(rp_world *world, rp_actor actor, bossrush_cat *cat) {
    if (cat->wants_jump > 0 && is_grounded(world, actor)) {
        cat->wants_jump = 0;
        cat->velocity.y = -cat->jump_speed;
        rp_sound(world, "jump", rp_position(world, actor));
        rp_effect(world, "scuff", rp_position(world, actor), 0U - RP_QUARTER_TURN);
    } else if (!holds(world, actor, BOSSRUSH_JUMP)) {
        cat->velocity.y = rp_max(cat->velocity.y, -cat->hop_speed);
    }
}

static void put_out_paw(rp_world *world, rp_actor actor, const bossrush_cat *cat) {
    bool high = holds(world, actor, BOSSRUSH_UP);
    rp_vec2 reach = high ? cat->high_reach : cat->reach;
    rp_angle level = cat->faces_left ? RP_HALF_TURN : 0;
    reach.x = cat->faces_left ? -reach.x : reach.x;
    rp_actor slash =
        rp_spawn(world, rp_text(world, cat->slash), rp_vec2_add(rp_position(world, actor), reach));
    if (slash != RP_NO_ACTOR) {
        rp_angle heading = high ? 0U - RP_QUARTER_TURN : level;
        *RP_ADD(world, rp_attach, slash) = (rp_attach){actor, {{reach.x, reach.y, 0}}, heading};
        RP_GET(world, rp_transform, slash)->rotation = heading;
        rp_set_sprite_flag(world, slash, RP_SPRITE_FLIPPED, cat->faces_left);
    }
}

static void strike(rp_world *world, rp_actor actor, bossrush_cat *cat) {
    bool repeats =
        RP_TUNING(world, bossrush_tuning)->keeps_striking && holds(world, actor, BOSSRUSH_ATTACK);
    if ((cat->wants_strike > 0 || repeats) && cat->striking == 0) {
        cat->wants_strike = 0;
        cat->striking = cat->strike_ticks;
        RP_GET(world, rp_sprite, actor)->started = rp_now(world);
        rp_sound(world, "swipe", rp_position(world, actor));
    } else if (cat->striking == cat->strike_ticks - PAW_DELAY) {
        put_out_paw(world, actor, cat);
    }
}

static void obey(rp_world *world, rp_actor actor, bossrush_cat *cat) {
    int way = rp_axis(world, bossrush_player_of(world, actor), BOSSRUSH_LEFT, BOSSRUSH_RIGHT);
    if (way != 0) {
        cat->faces_left = way < 0;
    }
    if (cat->wants_dash > 0 && cat->cooldown == 0) {
        start_dash(world, actor, cat);
        return;
    }
    jump(world, actor, cat);
    // Ducking is a dodge, so it outranks a strike.
    cat->crouching =
        holds(world, actor, BOSSRUSH_DOWN) && is_grounded(world, actor) && cat->velocity.y == 0;
    if (cat->crouching) {
        cat->striking = 0;
    } else {
        strike(world, actor, cat);
    }
    cat->velocity.x = cat->crouching ? 0 : way * cat->run_speed;
}

static void move(rp_world *world, rp_actor actor, bossrush_cat *cat) {
    bool was_grounded = is_grounded(world, actor);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    *at = rp_vec2_add(*at, rp_vec2_per_tick(cat->velocity));
    if (!cat->crouching && !has_fallen(world, actor)) {
        at->x += rp_per_tick(bossrush_wind_at(world, at->x));
    }
    at->x = rp_clamp(at->x, BOSSRUSH_WALL_GAP, RP_FIXED(BOSSRUSH_WIDTH) - BOSSRUSH_WALL_GAP);
    if (!is_grounded(world, actor)) {
        cat->velocity.y += cat->dashing > 0 ? 0 : rp_per_tick(cat->gravity);
        return;
    }
    at->y = BOSSRUSH_FLOOR;
    cat->velocity.y = 0;
    if (!was_grounded) {
        rp_sound(world, "land", *at);
        rp_effect(world, "scuff", *at, 0U - RP_QUARTER_TURN);
    }
}

static const char *cat_pose(const rp_world *world, rp_actor actor, const bossrush_cat *cat) {
    bool grounded = is_grounded(world, actor);
    int player = bossrush_player_of(world, actor);
    if (RP_CORE(world)->status == RP_LOST || has_fallen(world, actor)) {
        return COATS("down");
    }
    if (cat->stunned > 0) {
        return COATS("hurt");
    }
    if (cat->dashing > 0) {
        return COATS("dash");
    }
    if (cat->striking > 0) {
        return grounded && !holds(world, actor, BOSSRUSH_UP) ? COATS("strike")
                                                             : COATS("air_strike");
    }
    if (!grounded) {
        return cat->velocity.y < 0 ? COATS("jump") : COATS("fall");
    }
    if (cat->crouching) {
        return COATS("crouch");
    }
    if (cat->velocity.x != 0) {
        return COATS("run");
    }
    return rp_in_scene(world, "defeat") || rp_in_scene(world, "over") ? COATS("cheer")
                                                                      : COATS("idle");
}

static void update_cat(rp_world *world, rp_actor actor) {
    bossrush_cat *cat = RP_GET(world, bossrush_cat, actor);
    rp_health *health = RP_GET(world, rp_health, actor);
    count_down(cat);
    buffer_presses(world, bossrush_player_of(world, actor), cat);
    cat->crouching = false;
    if (RP_CORE(world)->status != RP_PLAYING || has_fallen(world, actor)) {
        cat->velocity.x = 0;
    } else if (cat->stunned == 0 && cat->dashing == 0) {
        obey(world, actor, cat);
    }
    move(world, actor, cat);
    health->exposure = cat->dashing == 0 && !has_fallen(world, actor);
    rp_show(world, actor, cat_pose(world, actor, cat));
    rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, cat->faces_left);
    bool faint = health->points > 0 && health->mercy / BLINK_TICKS % 2 == 1;
    RP_GET(world, rp_sprite, actor)->tint = faint ? FAINT : SOLID;
}

static void reel(rp_world *world, rp_actor actor, const rp_message *message) {
    bossrush_cat *cat = RP_GET(world, bossrush_cat, actor);
    if (message->type != RP_MESSAGE_HURT) {
        return;
    }
    cat->stunned = cat->stun_ticks;
    cat->striking = 0;
    cat->velocity = (rp_vec2){(cat->faces_left ? 1 : -1) * cat->run_speed / 2, -cat->hop_speed};
    RP_STATE(world, bossrush_state)->hits++;
    rp_sound(world, "hurt", rp_position(world, actor));
    rp_effect(world, "cat_hurt", bossrush_chest(world, bossrush_player_of(world, actor)), 0);
}

const rp_component bossrush_cat_component = {
    .name = "cat",
    RP_DESCRIBES(bossrush_cat, BOSSRUSH_CAT),
    .required = RP_LIST("sprite", "health"),
    .update = update_cat,
    .receive = reel,
};
