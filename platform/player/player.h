// The controls of the replay that fills the window: a session's, or a demo over it.
#ifndef REPRISE_PLATFORM_PLAYER_H
#define REPRISE_PLATFORM_PLAYER_H

#include "skin/skin.h"
#include "stage/stage.h"

// A speed is a power of two.
enum { RP_SLOWEST = -3, RP_FASTEST = 6 };

typedef enum rp_player_command {
    RP_NO_COMMAND,
    RP_GO_TO_START,
    RP_LEAP_BACK,
    RP_TICK_BACK,
    RP_PLAY_OR_PAUSE,
    RP_TICK_ON,
    RP_LEAP_ON,
    RP_GO_TO_END,
    RP_GO_TO_BAD_TICK,
    RP_SLOWER,
    RP_FASTER,
    RP_INSPECT,
    RP_LAST_ACTOR,
    RP_NEXT_ACTOR,
    RP_SCROLL_UP,
    RP_SCROLL_DOWN,
    RP_TAKE_OVER,
    RP_LEAVE_PLAYER
} rp_player_command;

typedef struct rp_player {
    rp_stage *stage;
    const rp_skin *skin;
    bool is_demo; // something waits under it, so leaving closes it
    bool paused, dragging, inspecting;
    int speed;
    int eighths;        // of a tick that have passed since the last step
    rp_edge held;       // a key that repeats
    float repeat_in;    // seconds
    rp_actor inspected; // RP_NO_ACTOR for the game's own fields
    int scroll;
} rp_player;

// player.c

// The last two commands are for the player's owner, and do nothing here.
void rp_player_do(rp_player *player, rp_player_command command);
void rp_player_seek(rp_player *player, int32_t tick);

// The command that a press stands for, if any. It notes a key that repeats.
rp_player_command rp_player_edge(rp_player *player, rp_edge edge);

// Once for each tick of the clock, and once for each frame.
void rp_player_tick(rp_player *player);
void rp_player_update(rp_player *player, const rp_devices *devices, float seconds);

// How far between its last two ticks the replay is drawn, if the clock is that far between its own.
float rp_player_blend(const rp_player *player, float blend);

// bar.c. Places are in the menus' units.

#define RP_BAR_HEIGHT 104.0F
#define RP_BAR_COLOR 0x0C1024FFU

float rp_bar_height(const rp_player *player); // more than RP_BAR_HEIGHT for a second row of inputs
void rp_draw_player(rp_player *player);
rp_player_command rp_player_click(rp_player *player, rp_point at); // gives the button that it hit
void rp_player_drag(rp_player *player, rp_point at);
rp_rect rp_timeline_box(const rp_player *player);
rp_rect rp_button_box(rp_player *player, rp_player_command command);

// The part of the window that is left for the game.
rp_rect rp_player_picture(const rp_player *player);

// report.c: what checking the replay has found.

// The verdict in a few words, for the bar.
typedef struct rp_verdict_label {
    char text[64];
    rp_color color;
} rp_verdict_label;
rp_verdict_label rp_label_verdict(const rp_stage *stage);

// Its causes, in a strip above the bar that has no height if there are none.
float rp_report_height(const rp_player *player);
void rp_draw_report(rp_player *player);

// inspector.c

#define RP_INSPECTOR_WIDTH 400.0F

void rp_draw_inspector(rp_player *player);
void rp_inspector_click(rp_player *player, rp_point at);
void rp_inspect_next(rp_player *player, int step);

#endif
