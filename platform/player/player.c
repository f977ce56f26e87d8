// What the controls do, and which key or button each has.
#include <reprise/host.h>

#include "app/app.h"

#define REPEAT_AFTER 0.35F
#define REPEAT_EVERY 0.05F
#define INDEXING_NANOSECONDS 4000000

enum { LEAP_TICKS = 5 * RP_TICKS_PER_SECOND, INDEXING_TICKS = 200, SCROLL_ROWS = 3 };

// Above this speed, sounds would only be noise.
enum { FASTEST_HEARD = 1 };

static const struct {
    rp_source key, button;
    bool repeats;
} controls[] = {
    [RP_GO_TO_START] = {RP_KEY_HOME, RP_PAD_LS},
    [RP_LEAP_BACK] = {RP_KEY_PAGE_UP, RP_PAD_LT, true},
    [RP_TICK_BACK] = {RP_KEY_LEFT, RP_PAD_LEFT, true},
    [RP_PLAY_OR_PAUSE] = {RP_KEY_SPACE, RP_PAD_A},
    [RP_TICK_ON] = {RP_KEY_RIGHT, RP_PAD_RIGHT, true},
    [RP_LEAP_ON] = {RP_KEY_PAGE_DOWN, RP_PAD_RT, true},
    [RP_GO_TO_END] = {RP_KEY_END},
    [RP_GO_TO_BAD_TICK] = {RP_KEY_G, RP_PAD_RS},
    [RP_SLOWER] = {RP_KEY_DOWN, RP_PAD_DOWN},
    [RP_FASTER] = {RP_KEY_UP, RP_PAD_UP},
    [RP_INSPECT] = {RP_KEY_I, RP_PAD_Y},
    [RP_LAST_ACTOR] = {RP_KEY_A, RP_PAD_LB, true},
    [RP_NEXT_ACTOR] = {RP_KEY_D, RP_PAD_RB, true},
    [RP_SCROLL_UP] = {RP_KEY_W, RP_STICK_LEFT_UP, true},
    [RP_SCROLL_DOWN] = {RP_KEY_S, RP_STICK_LEFT_DOWN, true},
    [RP_TAKE_OVER] = {RP_KEY_T, RP_PAD_X},
};

static rp_player_command command_of(rp_source source) {
    for (size_t i = 1; source != RP_NO_SOURCE && i < sizeof controls / sizeof *controls; i++) {
        if (controls[i].key == source || controls[i].button == source) {
            return (rp_player_command)i;
        }
    }
    return RP_NO_COMMAND;
}

rp_stage *rp_watched_stage(const rp_app *app) {
    rp_stage *stage = app->demo != NULL ? app->demo : app->session.stage;
    return stage != NULL && stage->replay != NULL ? stage : NULL;
}

bool rp_is_watching(const rp_app *app) {
    return app->demo != NULL ? !rp_is_asking(app)
                             : rp_watched_stage(app) != NULL && app->ui.depth == 0;
}

static bool is_still(const rp_player *player) {
    return player->paused || player->dragging;
}

static void pause_at(rp_app *app, int32_t tick) {
    app->player.paused = true;
    rp_player_seek(app, tick);
}

void rp_player_seek(rp_app *app, int32_t tick) {
    rp_stage *stage = rp_watched_stage(app);
    rp_soundtrack_hush(&stage->soundtrack);
    rp_soundtrack_set_paused(&stage->soundtrack, is_still(&app->player));
    rp_stage_seek(stage, tick);
    app->player.eighths = 7;
}

static void play_or_pause(rp_app *app, const rp_stage *stage) {
    bool again = rp_stage_is_at_end(stage);
    app->player.paused = !again && !app->player.paused;
    if (again) {
        rp_player_seek(app, 0);
    }
}

void rp_player_do(rp_app *app, rp_player_command command) {
    rp_player *player = &app->player;
    const rp_stage *stage = rp_watched_stage(app);
    rp_reel_info reel = rp_reel_about(stage->reel);
    switch (command) {
    case RP_GO_TO_START:
    case RP_GO_TO_END:
        rp_player_seek(app, command == RP_GO_TO_END ? reel.ticks : 0);
        break;
    case RP_LEAP_BACK:
    case RP_LEAP_ON:
        rp_player_seek(app, stage->tick + (command == RP_LEAP_ON ? LEAP_TICKS : -LEAP_TICKS));
        break;
    case RP_TICK_BACK:
    case RP_TICK_ON:
        pause_at(app, stage->tick + (command == RP_TICK_ON ? 1 : -1));
        break;
    case RP_GO_TO_BAD_TICK:
        if (reel.bad_tick >= 0) {
            pause_at(app, reel.bad_tick);
        }
        break;
    case RP_PLAY_OR_PAUSE:
        play_or_pause(app, stage);
        break;
    case RP_SLOWER:
    case RP_FASTER:
        player->speed =
            rp_clamp(player->speed + (command == RP_FASTER ? 1 : -1), RP_SLOWEST, RP_FASTEST);
        break;
    case RP_INSPECT:
        player->inspecting = !player->inspecting;
        break;
    case RP_LAST_ACTOR:
    case RP_NEXT_ACTOR:
        rp_inspect_next(app, command == RP_NEXT_ACTOR ? 1 : -1);
        break;
    case RP_SCROLL_UP:
    case RP_SCROLL_DOWN:
        player->scroll =
            rp_max(player->scroll + (command == RP_SCROLL_DOWN ? SCROLL_ROWS : -SCROLL_ROWS), 0);
        break;
    case RP_TAKE_OVER:
        if (RP_CORE(stage->world)->status != RP_PLAYING) {
            rp_notify(app, "The game is over here. Go back a little to take over.");
        } else {
            rp_ask_before_ending(app, "Take over?", rp_take_over);
        }
        break;
    case RP_LEAVE_PLAYER:
        (app->demo != NULL ? rp_stop_demo : rp_pause)(app);
        break;
    default:
        break;
    }
}

bool rp_player_edge(rp_app *app, rp_edge edge) {
    rp_player_command command = edge.down ? command_of(edge.source) : RP_NO_COMMAND;
    if (command != RP_NO_COMMAND) {
        app->player.held = controls[command].repeats ? edge : (rp_edge){0};
        app->player.repeat_in = REPEAT_AFTER;
        app->ui.cause = edge;
        rp_player_do(app, command);
    }
    return command != RP_NO_COMMAND;
}

void rp_player_tick(rp_app *app) {
    rp_player *player = &app->player;
    rp_stage *stage = rp_watched_stage(app);
    if (is_still(player)) {
        return;
    }
    player->eighths += 1 << (player->speed - RP_SLOWEST);
    int32_t ticks = player->eighths / 8;
    player->eighths %= 8;
    if (player->speed > FASTEST_HEARD && !rp_stage_is_at_end(stage)) {
        rp_stage_seek(stage, stage->tick + ticks);
        return;
    }
    for (; ticks > 0; ticks--) {
        rp_stage_step(stage, NULL);
    }
}

void rp_player_update(rp_app *app, float seconds) {
    rp_player *player = &app->player;
    rp_stage *stage = rp_watched_stage(app);
    int64_t until = rp_clock_now() + INDEXING_NANOSECONDS;
    do {
        rp_reel_index(stage->reel, INDEXING_TICKS);
    } while (rp_reel_about(stage->reel).indexed < stage->replay->ticks && rp_clock_now() < until);
    player->dragging = player->dragging && app->devices.down[RP_KEYBOARD_DEVICE][RP_MOUSE_LEFT];
    player->repeat_in -= seconds;
    if (!app->devices.down[player->held.device][player->held.source]) {
        player->held = (rp_edge){0};
    } else if (player->repeat_in <= 0) {
        player->repeat_in = REPEAT_EVERY;
        rp_player_do(app, command_of(player->held.source));
    }
    rp_soundtrack_set_paused(&stage->soundtrack, is_still(player));
}

float rp_player_blend(const rp_app *app) {
    const rp_player *player = &app->player;
    if (is_still(player) || player->speed > 0) {
        return 1;
    }
    int stride = 1 << (player->speed - RP_SLOWEST);
    return ((float)(player->eighths - player->eighths % stride) + app->blend * (float)stride) / 8;
}
