// Which of the window's extras a game has.
#include "app/app.h"

// The newest rules decide, as they do what can be bound. A rewind would undo a rival's lead.
bool rp_is_offered(const rp_app *app, rp_extra extra) {
    const rp_bindings *bindings = &app->titles[app->title].bindings;
    const rp_stage *stage = app->session.stage;
    if (extra == RP_REWIND && stage != NULL && stage->play->setup.players > 1 &&
        (!bindings->offers.has_teams || rp_is_match(stage->play->world))) {
        return false;
    }
    return !bindings->offers.withheld[extra];
}
