// What one player is told: the place, the lap and the time, the item, and any warning.
#include <stdio.h>

#include "artist.h"

enum { NEWS_TICKS = 100 };

// A player's own part of the picture, in which a split screen draws everything smaller.
typedef struct panel {
    const rp_easel *easel;
    rp_actor actor;
    const kart_kart *kart;
    const kart_racer *racer;
    float scale;
    bool mirrored; // as on the right of a split screen, whose middle has the map
    rp_point size; // in the units of the functions below
} panel;

kart_label kart_time_label(int32_t ticks) {
    kart_label time;
    (void)snprintf(time.text, sizeof time.text, "%d:%02d.%02d", (int)(ticks / 3600),
                   (int)(ticks / 60 % 60), (int)(ticks % 60 * 100 / 60));
    return time;
}

const char *kart_ordinal(int32_t place) {
    static const char *const endings[] = {"st", "nd", "rd", "th"};
    return endings[rp_clamp(place, 1, 4) - 1];
}

static void fill(const panel *on, rp_rect box, rp_color color) {
    float by = on->scale;
    rp_draw_rect(on->easel->canvas,
                 (rp_rect){box.x * by, box.y * by, box.width * by, box.height * by}, color);
}

static void print(const panel *on, rp_point at, rp_pen pen, const char *text) {
    pen.size *= on->scale;
    rp_draw_text(on->easel->canvas, (rp_point){at.x * on->scale, at.y * on->scale}, pen, "%s",
                 text);
}

static void stamp(const panel *on, const char *sprite, rp_stamp how) {
    how.at = (rp_point){how.at.x * on->scale, how.at.y * on->scale};
    how.scale *= on->scale;
    rp_draw_sprite(on->easel, sprite, how);
}

// A line across the middle, on a shade of its own width.
static void announce(const panel *on, float y, float size, rp_color color, const char *text) {
    float width = rp_text_width(on->easel->canvas, size, text) + 10 * size;
    fill(on, (rp_rect){(on->size.x - width) / 2, y - 6.5F * size, width, 13 * size}, KART_SHADE);
    print(on, (rp_point){on->size.x / 2, y}, (rp_pen){size, color, RP_CENTRED}, text);
}

// "Press KEY to ...", with the key that this player has for a button.
static kart_label prompt(const panel *on, int button, const char *deed) {
    const char *const *keys = on->easel->keys;
    bool named = keys != NULL && keys[button] != NULL && *keys[button] != '\0';
    kart_label line;
    (void)snprintf(line.text, sizeof line.text, "%.12s%s%s", named ? keys[button] : "",
                   named ? ": " : "", deed);
    return line;
}

static void draw_times(const panel *on) {
    const kart_racer *racer = on->racer;
    int32_t clock = RP_STATE(on->easel->world, kart_state)->clock;
    int laps_done = racer->lap - (racer->finished == 0);
    float left = on->size.x - 212;
    fill(on, (rp_rect){left, 20, 192, 48 + 26 * (float)laps_done}, KART_SHADE);
    print(on, (rp_point){left + 28, 44}, (rp_pen){3, KART_CREAM, RP_LEFT},
          kart_time_label(racer->finished > 0 ? racer->finished : clock).text);
    for (int lap = 0; lap < laps_done; lap++) {
        char line[48];
        (void)snprintf(line, sizeof line, "L%d  %s", lap + 1,
                       kart_time_label(racer->lap_ticks[lap]).text);
        print(on, (rp_point){left + 28, 76 + 26 * (float)lap}, (rp_pen){2, KART_GOLD, RP_LEFT},
              line);
    }
}

static void draw_place(const panel *on) {
    int32_t place = on->racer->place;
    float x = on->mirrored ? on->size.x - 110 : 112;
    rp_color ink = place <= kart_qualifying_place(on->easel->world) ? KART_GOLD : KART_CREAM;
    print(on, (rp_point){x, on->size.y - 74}, (rp_pen){13, ink, RP_RIGHT},
          (char[]){(char)('0' + place), '\0'});
    print(on, (rp_point){x + 8, on->size.y - 50}, (rp_pen){6, ink, RP_LEFT}, kart_ordinal(place));
}

// While it is being drawn, the five pass in turn.
static void draw_item(const panel *on) {
    const kart_kart *kart = on->kart;
    int32_t wait = kart->item_at - RP_STATE(on->easel->world, kart_state)->clock;
    rp_point at = {on->mirrored ? on->size.x - 256 : 256, 72};
    if (kart->item == kart_item_none) {
        return;
    }
    const char *name = RP_WORDS(kart_item)[wait > 0 ? 1 + wait / 4 % KART_ITEMS : kart->item];
    fill(on, (rp_rect){at.x - 56, at.y - 52, 112, wait > 0 ? 104 : 128}, KART_SHADE);
    stamp(on, name,
          (rp_stamp){at, .scale = 2 + (wait <= 0 && wait > -8 ? (float)(8 + wait) / 12 : 0)});
    if (wait <= 0) {
        print(on, (rp_point){at.x, at.y + 62}, (rp_pen){2, KART_CREAM, RP_CENTRED}, name);
    }
    if (wait <= 0 && kart->uses > 1) {
        print(on, (rp_point){at.x + 50, at.y + 32}, (rp_pen){4, KART_GOLD, RP_RIGHT},
              (char[]){(char)('0' + kart->uses), '\0'});
    }
}

// A bar for each stage, so that the sparks' colour is not the only sign.
static void draw_charge(const panel *on) {
    const int32_t *stages = RP_TUNING(on->easel->world, kart_tuning)->drift_charge;
    for (int i = 0; on->kart->drift != 0 && i < KART_DRIFT_STAGES; i++) {
        int32_t from = i > 0 ? stages[i - 1] : 0;
        float full =
            glm_clamp_zo((float)(on->kart->charge - from) / (float)rp_max(stages[i] - from, 1));
        rp_rect bar = {on->size.x / 2 - 93 + 64 * (float)i, on->size.y - 44, 58, 18};
        fill(on, bar, KART_SHADE);
        fill(on, (rp_rect){bar.x + 3, bar.y + 3, 52 * full, 12},
             full < 1 ? 0xFFFFFF90U : kart_stage_colors[i]);
    }
}

// Either it is just past its next checkpoint, or it is far from its footing on a later part of the
// lap.
static bool has_missed_a_gate(const panel *on, rp_vec2 at) {
    enum { FAR = 900 };
    const kart_track *track = kart_track_of(on->easel->world);
    const kart_line *line = track->lines;
    const kart_gate *gate = kart_next_gate(track, on->racer);
    if (rp_vec2_shorter_than(rp_vec2_sub(kart_node_of(line, on->racer->footing)->at, at),
                             RP_FIXED(FAR))) {
        return on->racer->footing == gate->node &&
               kart_cross(rp_vec2_sub(gate->right, gate->left), rp_vec2_sub(at, gate->left)) > 0;
    }
    int32_t gates_on = rp_wrap(line->nodes[kart_nearest_stretch(line, at)].gate - on->racer->passed,
                               track->gate_count);
    return gates_on > 0 && gates_on <= track->gate_count / 2;
}

// Says what is wrong with its way, if anything is, with an arrow to the checkpoint that is due.
static bool draw_bearings(const panel *on) {
    const rp_world *world = on->easel->world;
    const kart_track *track = kart_track_of(world);
    const rp_transform *kart = RP_GET(world, rp_transform, on->actor);
    const kart_gate *gate = kart_next_gate(track, on->racer);
    const kart_node *node = kart_node_of(track->lines, on->racer->footing);
    rp_vec2 to_gate = rp_vec2_sub(kart_gate_middle(gate), kart->position.xy);
    bool missed = has_missed_a_gate(on, kart->position.xy);
    rp_vec2 onward = kart_node_of(track->lines, on->racer->footing + 1)->way;
    bool backward = rp_cos(rp_vec2_angle(onward) - kart->rotation) < -RP_UNIT_ONE / 2 &&
                    rp_cos(rp_vec2_angle(node->way) - kart->rotation) < -RP_UNIT_ONE / 2;
    if ((!missed && !backward) || on->kart->carried > 0) {
        return false;
    }
    rp_angle way = rp_vec2_angle(missed ? to_gate : onward) - kart->rotation;
    announce(on, 190, 5, KART_WARNING, missed ? "MISSED A CHECKPOINT" : "WRONG WAY");
    stamp(
        on, "arrow",
        (rp_stamp){{on->size.x / 2, 266}, -rp_to_radians(way + RP_QUARTER_TURN), 3, KART_WARNING});
    return true;
}

static bool is_hunted(const panel *on) {
    RP_EACH (shot, on->easel->world, kart_shot) {
        if (RP_GET(on->easel->world, kart_shot, shot)->target == on->actor) {
            return true;
        }
    }
    return false;
}

static void draw_news(const panel *on) {
    const rp_world *world = on->easel->world;
    const kart_racer *racer = on->racer;
    int32_t clock = RP_STATE(world, kart_state)->clock;
    bool lost = draw_bearings(on);
    if (RP_TUNING(world, kart_tuning)->rescue_ticks > 0 &&
        (lost || on->kart->astray > 120 || on->kart->stuck > 90)) {
        announce(on, on->size.y - 110, 3, KART_CREAM,
                 prompt(on, KART_RESCUE, "Call the crow").text);
    }
    if (lost) {
        return;
    }
    if (is_hunted(on)) {
        announce(on, 190, 4, clock / 8 % 2 ? KART_WARNING : KART_GOLD, "WASP! Boost to dodge it");
    } else if (racer->lap > 1 && clock - racer->lap_began < NEWS_TICKS) {
        char lap[] = {'L', 'A', 'P', ' ', (char)('0' + racer->lap), '\0'};
        announce(on, 120, 6, KART_CREAM,
                 racer->lap == kart_track_of(world)->race.laps ? "LAST LAP" : lap);
        announce(on, 178, 3, KART_GOLD, kart_time_label(racer->lap_ticks[racer->lap - 2]).text);
    }
}

void kart_draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor actor = rp_player_actor(world, easel->player);
    float scale = rp_world_split(world).count > 1 ? 2.0F / 3 : 1;
    bool quartered = rp_world_split(world).columns > 1;
    panel on = {easel,
                actor,
                RP_GET(world, kart_kart, actor),
                RP_GET(world, kart_racer, actor),
                scale,
                quartered && easel->player % 2 == 1,
                {easel->size.x / scale, easel->size.y / scale}};
    if (rp_in_scene(world, "podium")) {
        return;
    }
    if (rp_world_split(world).count == 1) {
        draw_times(&on);
    }
    draw_place(&on);
    if (rp_in_scene(world, "results")) {
        return;
    }
    char lap[32];
    (void)snprintf(lap, sizeof lap, "LAP %d/%d", (int)on.racer->lap,
                   (int)kart_track_of(world)->race.laps);
    float left = on.mirrored ? on.size.x - 184 : 20;
    fill(&on, (rp_rect){left, 20, 164, 48}, KART_SHADE);
    print(&on, (rp_point){left + 82, 44}, (rp_pen){3, KART_CREAM, RP_CENTRED}, lap);
    if (on.racer->finished > 0) {
        announce(&on, 190, 6, KART_GOLD, "FINISHED");
    } else if (rp_in_scene(world, "race")) {
        draw_item(&on);
        draw_charge(&on);
        draw_news(&on);
    }
}
