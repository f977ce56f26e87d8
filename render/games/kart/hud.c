// The place, laps and times, the map, the warnings and the results.
#include <ctype.h>
#include <stdio.h>

#include "artist.h"

#define SHADE 0x101828A0U
#define WARNING 0xFF7058FFU

enum { NEWS_TICKS = 100 };

typedef struct label {
    char text[24];
} label;

static label time_label(int32_t ticks) {
    label time;
    (void)snprintf(time.text, sizeof time.text, "%d:%02d.%02d", (int)(ticks / 3600),
                   (int)(ticks / 60 % 60), (int)(ticks % 60 * 100 / 60));
    return time;
}

static label name_label(const rp_world *world, rp_actor actor) {
    label name;
    (void)snprintf(name.text, sizeof name.text, "%.8s",
                   rp_text(world, RP_GET(world, kart_kart, actor)->driver));
    name.text[0] = (char)toupper((unsigned char)name.text[0]);
    return name;
}

static const char *ordinal(int32_t place) {
    return place <= 3 ? RP_LIST("st", "nd", "rd")[place - 1] : "th";
}

static void draw_dot(const rp_easel *easel, rp_point at, float radius, rp_color color) {
    rp_draw_sprite(easel, "dot", (rp_stamp){at, .scale = radius / 16, .tint = color});
}

static rp_point on_map(const kart_track *track, rp_vec2 at) {
    float scale = 104 / rp_to_float(rp_terrain_end(&track->ground));
    return (rp_point){1156 + rp_to_float(at.x) * scale, 596 - rp_to_float(at.y) * scale};
}

// The middle of the road near a point of it, which smooths the map's steps away.
static rp_point road_on_map(const kart_track *track, int point) {
    rp_cell sum = {0};
    int count = 0;
    for (int i = 0; i < 25; i++) {
        int column = rp_clamp(point % KART_SIDE + i % 5 - 2, 0, KART_SIDE - 1);
        int row = rp_clamp(point / KART_SIDE + i / 5 - 2, 0, KART_SIDE - 1);
        if (!track->ground.off_track[row * KART_SIDE + column]) {
            sum = (rp_cell){sum.x + column, sum.y + row};
            count++;
        }
    }
    const rp_terrain *ground = &track->ground;
    return on_map(track, (rp_vec2){ground->start + ground->cell / count * sum.x,
                                   ground->start + ground->cell / count * sum.y});
}

static void draw_road(const rp_easel *easel, const kart_track *track) {
    rp_point dots[KART_SIDE * KART_SIDE];
    int count = 0;
    for (int i = 0; i < KART_SIDE * KART_SIDE; i++) {
        if (!track->ground.off_track[i]) {
            dots[count++] = road_on_map(track, i);
        }
    }
    for (int i = 0; i < count; i++) {
        draw_dot(easel, dots[i], 7, KART_INK);
    }
    for (int i = 0; i < count; i++) {
        draw_dot(easel, dots[i], 4, KART_CREAM);
    }
}

static void draw_map(const rp_easel *easel, rp_actor player) {
    const rp_world *world = easel->world;
    const kart_track *track = kart_track_of(world);
    draw_road(easel, track);
    vec2s ends[2];
    kart_start_line(track, ends);
    rp_draw_line(easel->canvas, on_map(track, kart_fixed(ends[0])),
                 on_map(track, kart_fixed(ends[1])), 4, WARNING);
    RP_EACH (actor, world, kart_racer) {
        if (actor != player) {
            draw_dot(easel, on_map(track, rp_position(world, actor)), 8, KART_INK);
            draw_dot(easel, on_map(track, rp_position(world, actor)), 6,
                     RP_GET(world, rp_model, actor)->tint);
        }
    }
    rp_draw_sprite(easel, "arrow",
                   (rp_stamp){on_map(track, rp_position(world, player)),
                              -rp_to_radians(RP_GET(world, rp_transform, player)->rotation), 1.1F,
                              RP_GET(world, rp_model, player)->tint});
}

static void draw_times(const rp_easel *easel, const kart_racer *racer, int32_t clock) {
    int laps_done = racer->lap - (racer->finished == 0);
    rp_draw_rect(easel->canvas, (rp_rect){1068, 20, 192, 48 + 26 * (float)laps_done}, SHADE);
    rp_draw_text(easel->canvas, (rp_point){1096, 44}, (rp_pen){3, KART_CREAM, RP_LEFT}, "%s",
                 time_label(racer->finished > 0 ? racer->finished : clock).text);
    for (int lap = 0; lap < laps_done; lap++) {
        rp_draw_text(easel->canvas, (rp_point){1096, 76 + 26 * (float)lap},
                     (rp_pen){2, KART_GOLD, RP_LEFT}, "L%d  %s", lap + 1,
                     time_label(racer->lap_ticks[lap]).text);
    }
}

// The order of the race, with a rule under the last place that goes through.
static void draw_order(const rp_easel *easel, rp_actor player, rp_point corner, bool timed) {
    const rp_world *world = easel->world;
    float size = timed ? 3 : 2;
    float width = timed ? 400 : 164;
    float height = 14 * size;
    RP_EACH (actor, world, kart_racer) {
        const kart_racer *racer = RP_GET(world, kart_racer, actor);
        float y = corner.y + ((float)racer->place - 0.5F) * height;
        rp_color ink = actor == player ? KART_GOLD : KART_CREAM;
        rp_draw_rect(easel->canvas, (rp_rect){corner.x, y - height / 2, width, height - 2}, SHADE);
        rp_draw_text(easel->canvas, (rp_point){corner.x + 8 * size, y},
                     (rp_pen){size, ink, RP_CENTRED}, "%d", (int)racer->place);
        draw_dot(easel, (rp_point){corner.x + 19 * size, y}, 3.5F * size,
                 RP_GET(world, rp_model, actor)->tint);
        rp_draw_text(easel->canvas, (rp_point){corner.x + 26 * size, y},
                     (rp_pen){size, ink, RP_LEFT}, "%s",
                     actor == player ? "You" : name_label(world, actor).text);
        if (timed && racer->finished > 0) {
            rp_draw_text(easel->canvas, (rp_point){corner.x + width - 14, y},
                         (rp_pen){size, ink, RP_RIGHT}, "%s", time_label(racer->finished).text);
        }
    }
    int32_t cut = rp_min(kart_track_of(world)->race.qualify, RP_COUNT(world, kart_racer));
    rp_draw_rect(easel->canvas, (rp_rect){corner.x, corner.y + (float)cut * height - 2, width, 2},
                 KART_GOLD);
}

// Says what is wrong, if anything is, with an arrow to the checkpoint that is due.
static bool draw_warning(const rp_easel *easel, rp_actor player, const kart_racer *racer) {
    const kart_track *track = kart_track_of(easel->world);
    const kart_line *line = &track->lines[0];
    const rp_transform *kart = RP_GET(easel->world, rp_transform, player);
    int32_t node = kart_nearest_stretch(line, kart->position.xy);
    rp_vec2 onward = rp_vec2_sub(line->nodes[(node + 1) % line->count].at, line->nodes[node].at);
    int32_t gates_on = rp_wrap(line->nodes[node].gate - racer->passed, track->gate_count);
    bool missed = gates_on > 0 && gates_on <= track->gate_count / 2;
    if (!missed && rp_cos(rp_vec2_angle(onward) - kart->rotation) > -RP_UNIT_ONE / 2) {
        return false;
    }
    rp_vec2 way =
        missed ? rp_vec2_sub(kart_gate_middle(kart_next_gate(track, racer)), kart->position.xy)
               : onward;
    rp_draw_rect(easel->canvas, (rp_rect){270, 118, 740, 64}, SHADE);
    rp_draw_text(easel->canvas, (rp_point){640, 150}, (rp_pen){5, WARNING, RP_CENTRED}, "%s",
                 missed ? "MISSED A CHECKPOINT" : "WRONG WAY");
    rp_draw_sprite(easel, "arrow",
                   (rp_stamp){{640, 226},
                              -rp_to_radians(rp_vec2_angle(way) - kart->rotation + RP_QUARTER_TURN),
                              3,
                              WARNING});
    return true;
}

static void draw_news(const rp_easel *easel, rp_actor player, const kart_racer *racer) {
    const rp_world *world = easel->world;
    const kart_state *state = RP_STATE(world, kart_state);
    if (state->closes_at > 0) {
        rp_draw_rect(easel->canvas, (rp_rect){410, 20, 460, 48}, SHADE);
        rp_draw_text(easel->canvas, (rp_point){640, 44}, (rp_pen){3, WARNING, RP_CENTRED},
                     "The race closes in %d", (int)(state->closes_at - state->clock + 59) / 60);
    }
    if (state->clock < NEWS_TICKS / 2) {
        rp_draw_text(easel->canvas, (rp_point){640, 240}, (rp_pen){16, 0x68F880FFU, RP_CENTRED},
                     "GO!");
    } else if (!draw_warning(easel, player, racer) && racer->lap > 1 &&
               state->clock - racer->lap_began < NEWS_TICKS) {
        label lap;
        (void)snprintf(lap.text, sizeof lap.text, "LAP %d", (int)racer->lap);
        rp_draw_rect(easel->canvas, (rp_rect){440, 74, 400, 112}, SHADE);
        rp_draw_banner(easel, 110, NEWS_TICKS, INT32_MAX,
                       racer->lap == kart_track_of(world)->race.laps ? "LAST LAP" : lap.text,
                       time_label(racer->lap_ticks[racer->lap - 2]).text);
    }
}

static void draw_countdown(const rp_easel *easel) {
    const rp_level_info *level = rp_world_level(easel->world);
    int32_t ticks = RP_TUNING(easel->world, kart_tuning)->countdown_ticks;
    int32_t age = rp_scene_ticks(easel->world);
    int32_t left = rp_max(ticks - age - 1, 0);
    float swell = fmaxf((float)(left % RP_TICKS_PER_SECOND) - 52, 0);
    // The title makes way for the gantry's lights.
    if (left > RP_TICKS_PER_SECOND) {
        rp_draw_rect(easel->canvas, (rp_rect){240, 20, 800, 112}, SHADE);
        rp_draw_banner(easel, 56, age + NEWS_TICKS, INT32_MAX, level->title, level->goal);
    }
    if (left < KART_COUNT_TICKS) {
        rp_draw_text(easel->canvas, (rp_point){640, 240},
                     (rp_pen){16 + swell, KART_GOLD, RP_CENTRED}, "%d",
                     (int)left / RP_TICKS_PER_SECOND + 1);
    }
}

static void draw_results(const rp_easel *easel, rp_actor player, const kart_racer *racer) {
    const rp_world *world = easel->world;
    const char *verdict = racer->place == 1 ? "WINNER!" : "QUALIFIED";
    label score;
    if (RP_CORE(world)->status == RP_LOST) {
        verdict = racer->finished > 0 ? "BEATEN" : "OUT OF TIME";
    }
    (void)snprintf(score.text, sizeof score.text, "%d points", (int)RP_CORE(world)->score);
    rp_draw_rect(easel->canvas, (rp_rect){380, 20, 520, 112}, SHADE);
    rp_draw_banner(easel, 56, rp_scene_ticks(world), INT32_MAX, verdict, score.text);
    draw_order(easel, player, (rp_point){20, 160}, true);
}

void kart_draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const kart_race *race = &kart_track_of(world)->race;
    rp_actor player = rp_find(world, "player");
    const kart_racer *racer = RP_GET(world, kart_racer, player);
    rp_color ink = racer->place <= race->qualify ? KART_GOLD : KART_CREAM;
    draw_map(easel, player);
    draw_times(easel, racer, RP_STATE(world, kart_state)->clock);
    rp_draw_text(easel->canvas, (rp_point){112, 646}, (rp_pen){13, ink, RP_RIGHT}, "%d",
                 (int)racer->place);
    rp_draw_text(easel->canvas, (rp_point){120, 670}, (rp_pen){6, ink, RP_LEFT}, "%s",
                 ordinal(racer->place));
    if (rp_in_scene(world, "results")) {
        draw_results(easel, player, racer);
        return;
    }
    rp_draw_rect(easel->canvas, (rp_rect){20, 20, 164, 48}, SHADE);
    rp_draw_text(easel->canvas, (rp_point){102, 44}, (rp_pen){3, KART_CREAM, RP_CENTRED},
                 "LAP %d/%d", (int)racer->lap, (int)race->laps);
    draw_order(easel, player, (rp_point){20, 76}, false);
    if (rp_in_scene(world, "countdown")) {
        draw_countdown(easel);
    } else {
        draw_news(easel, player, racer);
    }
}
