// Which replay is being watched, and the commands of its player that reach beyond it.
#include "app/app.h"

rp_stage *rp_watched_stage(const rp_app *app) {
    rp_stage *stage = app->demo != NULL ? app->demo : app->session.stage;
    return stage != NULL && stage->replay != NULL ? stage : NULL;
}

bool rp_is_watching(const rp_app *app) {
    return app->demo != NULL ? !rp_is_asking(app)
                             : rp_watched_stage(app) != NULL && app->ui.depth == 0;
}

void rp_command_player(rp_app *app, rp_player_command command) {
    if (command == RP_LEAVE_PLAYER) {
        (app->demo != NULL ? rp_stop_demo : rp_pause)(app);
    } else if (command != RP_TAKE_OVER) {
        rp_player_do(&app->player, command);
    } else if (RP_CORE(app->player.stage->play->world)->status != RP_PLAYING) {
        rp_notify(app, "The game is over here. Go back a little to take over.");
    } else {
        rp_ask_before_ending(app, "Take over?", rp_take_over);
    }
}
