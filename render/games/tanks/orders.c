// What the mission asks now: a panel of objectives, and the call of each wave.
#include <stdio.h>

#include "artist.h"

enum { CALL_TICKS = 260, ALARM_TICKS = 40, MOST_PIPS = 9 };
#define ROW 28.0F
#define LEFT 36.0F
#define RIGHT 370.0F
#define GAUGE 100.0F

typedef struct objective {
    const char *words, *subject;
    rp_color color;
    int32_t count, most;
    bool gauged; // and not counted in pips
} objective;

static void draw_objective(const rp_easel *easel, float y, const objective *row) {
    rp_draw_text(easel->canvas, (rp_point){LEFT, y}, (rp_pen){2, TANKS_CREAM}, "%s%s", row->words,
                 row->subject);
    if (row->gauged || row->most > MOST_PIPS) {
        tanks_draw_gauge(easel, (rp_rect){RIGHT - GAUGE, y - 6, GAUGE, 12},
                         (float)row->count / (float)row->most, row->color);
        return;
    }
    for (int i = 0; i < row->most; i++) {
        rp_point at = {RIGHT - 6 - 19 * (float)(row->most - 1 - i), y};
        rp_draw_sprite(easel, i < row->count ? "diamond" : "dot",
                       (rp_stamp){at, .tint = i < row->count ? row->color : TANKS_UNLIT});
    }
}

static objective health_of(const rp_world *world, rp_actor actor, const char *words,
                           rp_color color) {
    const rp_health *health = RP_GET(world, rp_health, actor);
    const char *kind = rp_text(world, RP_GET(world, rp_identity, actor)->kind);
    return (objective){words, kind, color, health->points, health->most, true};
}

static bool was_just_hurt(const rp_world *world, rp_actor actor) {
    int32_t hurt_at = RP_GET(world, tanks_target, actor)->hurt_at;
    return hurt_at > 0 && rp_now(world) - hurt_at < ALARM_TICKS;
}

void tanks_draw_objectives(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int32_t waves = RP_LEVEL_DATA(world, tanks_mission)->wave_count;
    rp_actor ward = RP_FIRST(world, tanks_ward);
    rp_actor shielded = RP_FIRST(world, tanks_shield);
    const tanks_gate *gate = RP_FIND(world, tanks_gate, RP_FIRST(world, tanks_gate));
    int32_t pylons = RP_COUNT(world, tanks_pylon);
    int32_t haste = RP_GET(world, tanks_gun, tanks_player(world))->haste;
    objective rows[5];
    int count = 0;
    char wave[16];
    if (RP_STATE(world, tanks_state)->endless) {
        (void)snprintf(wave, sizeof wave, "%d", (int)RP_STATE(world, tanks_state)->wave);
        rows[count++] = (objective){"Hold out: wave ", wave};
    } else if (waves > 0) {
        int32_t called = rp_min(RP_STATE(world, tanks_state)->wave, waves);
        rows[count++] = (objective){called > 0 ? "Beat the waves" : "Wreck the foes", "",
                                    TANKS_GOLD, called, waves};
    }
    if (ward != RP_NO_ACTOR) {
        rp_color color = was_just_hurt(world, ward) ? TANKS_RED : TANKS_BLUE;
        rows[count++] = health_of(world, ward, "Guard the ", color);
    }
    if (RP_HAS(world, tanks_lorry, ward)) {
        const tanks_lorry *lorry = RP_GET(world, tanks_lorry, ward);
        bool waits = !tanks_is_escorted(world, ward) && lorry->reached < tanks_stop_count(lorry);
        rows[count++] = (objective){waits ? "It waits for you" : "On its way", "",
                                    waits ? TANKS_ORANGE : TANKS_GREEN,        lorry->reached,
                                    rp_max(tanks_stop_count(lorry), 1),        true};
    }
    if (gate != NULL) {
        rows[count++] = (objective){"Got away", "", TANKS_RED, gate->passed, gate->limit};
    }
    if (pylons > 0) {
        rows[count++] = (objective){"Break the pylons", "", TANKS_VIOLET, pylons, pylons};
    } else if (shielded != RP_NO_ACTOR) {
        rows[count++] = health_of(world, shielded, "Wreck the ", TANKS_RED);
    }
    if (count > 0) {
        rp_draw_sprite_panel(easel, "panel", (rp_rect){20, 96, 366, 16 + ROW * (float)count},
                             TANKS_PANEL_CORNER);
    }
    for (int i = 0; i < count; i++) {
        draw_objective(easel, 118 + ROW * (float)i, &rows[i]);
    }
    if (haste > 0) {
        rp_draw_sprite_panel(easel, "panel", (rp_rect){390, 96, 200, 44}, TANKS_PANEL_CORNER);
        rp_draw_text(easel->canvas, (rp_point){490, 118}, (rp_pen){2, TANKS_GOLD, RP_CENTRED},
                     "RAPID FIRE %d", (int)(haste - 1) / RP_TICKS_PER_SECOND + 1);
    }
}

// It is low in the picture, where it hides no foe.
void tanks_draw_call(const rp_easel *easel) {
    const tanks_wave *wave = tanks_last_wave(easel->world);
    if (wave != NULL && (*wave->title != '\0' || *wave->orders != '\0')) {
        int32_t age = rp_scene_ticks(easel->world) - RP_STATE(easel->world, tanks_state)->called_at;
        rp_draw_backed_banner(easel, 640, age, CALL_TICKS, wave->title, wave->orders);
    }
}
