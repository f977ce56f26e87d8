// What the controls do, and which key or button each has.
#include <reprise/host.h>

#include "player/player.h"

#define REPEAT_AFTER 0.35F
#define REPEAT_EVERY 0.05F
#define CHECKING_NANOSECONDS 4000000

enum { LEAP_TICKS = 5 * RP_TICKS_PER_SECOND, CHECKING_TICKS = 200, SCROLL_ROWS = 3 };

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

static bool is_still(const rp_player *player) {
    return player->paused || player->dragging;
}

static void pause_at(rp_player *player, int32_t tick) {
    player->paused = true;
    rp_player_seek(player, tick);
}

void rp_player_seek(rp_player *player, int32_t tick) {
    rp_stage *stage = player->stage;
    rp_soundtrack_hush(&stage->soundtrack);
    rp_soundtrack_set_paused(&stage->soundtrack, is_still(player));
    rp_stage_seek(stage, tick);
    player->eighths = 7;
}

static void play_or_pause(rp_player *player, const rp_stage *stage) {
    bool again = rp_stage_is_at_end(stage);
    player->paused = !again && !player->paused;
    if (again) {
        rp_player_seek(player, 0);
    }
}

void rp_player_do(rp_player *player, rp_player_command command) {
    const rp_stage *stage = player->stage;
    int32_t bad_tick = rp_verdict_tick(&stage->verdict);
    switch (command) {
    case RP_GO_TO_START:
    case RP_GO_TO_END:
        rp_player_seek(player, command == RP_GO_TO_END ? stage->play->ticks : 0);
        break;
    case RP_LEAP_BACK:
    case RP_LEAP_ON:
        rp_player_seek(player,
                       stage->play->tick + (command == RP_LEAP_ON ? LEAP_TICKS : -LEAP_TICKS));
        break;
    case RP_TICK_BACK:
    case RP_TICK_ON:
        pause_at(player, stage->play->tick + (command == RP_TICK_ON ? 1 : -1));
        break;
    case RP_GO_TO_BAD_TICK:
        if (bad_tick >= 0) {
            pause_at(player, bad_tick);
        }
        break;
    case RP_PLAY_OR_PAUSE:
        play_or_pause(player, stage);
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
        rp_inspect_next(player, command == RP_NEXT_ACTOR ? 1 : -1);
        break;
    case RP_SCROLL_UP:
    case RP_SCROLL_DOWN:
        player->scroll =
            rp_max(player->scroll + (command == RP_SCROLL_DOWN ? SCROLL_ROWS : -SCROLL_ROWS), 0);
        break;
    default:
        break;
    }
}

rp_player_command rp_player_edge(rp_player *player, rp_edge edge) {
    rp_player_command command = edge.down ? command_of(edge.source) : RP_NO_COMMAND;
    if (command != RP_NO_COMMAND) {
        player->held = controls[command].repeats ? edge : (rp_edge){0};
        player->repeat_in = REPEAT_AFTER;
    }
    return command;
}

void rp_player_tick(rp_player *player) {
    rp_stage *stage = player->stage;
    if (is_still(player)) {
        return;
    }
    player->eighths += 1 << (player->speed - RP_SLOWEST);
    int32_t ticks = player->eighths / 8;
    player->eighths %= 8;
    if (player->speed > FASTEST_HEARD && !rp_stage_is_at_end(stage)) {
        rp_stage_seek(stage, stage->play->tick + ticks);
        return;
    }
    for (; ticks > 0; ticks--) {
        rp_stage_step(stage, NULL);
    }
}

void rp_player_update(rp_player *player, const rp_devices *devices, float seconds) {
    rp_stage *stage = player->stage;
    int64_t until = rp_clock_now() + CHECKING_NANOSECONDS;
    do {
        rp_stage_check(stage, CHECKING_TICKS);
    } while ((stage->check != NULL || stage->explaining != NULL) && rp_clock_now() < until);
    player->dragging = player->dragging && devices->down[RP_KEYBOARD_DEVICE][RP_MOUSE_LEFT];
    player->repeat_in -= seconds;
    if (!devices->down[player->held.device][player->held.source]) {
        player->held = (rp_edge){0};
    } else if (player->repeat_in <= 0) {
        player->repeat_in = REPEAT_EVERY;
        rp_player_do(player, command_of(player->held.source));
    }
    rp_soundtrack_set_paused(&stage->soundtrack, is_still(player));
}

float rp_player_blend(const rp_player *player, float blend) {
    if (is_still(player) || player->speed > 0) {
        return 1;
    }
    int stride = 1 << (player->speed - RP_SLOWEST);
    return ((float)(player->eighths - player->eighths % stride) + blend * (float)stride) / 8;
}
