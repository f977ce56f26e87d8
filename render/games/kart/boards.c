// What all the players share: the map, the order, the countdown, the results and the cup.
#include <ctype.h>
#include <stdio.h>

#include "artist.h"

enum { GO_TICKS = 50, FADED_IN = 100 };

static kart_label name_of(const rp_world *world, rp_actor actor) {
    const kart_kart *kart = RP_GET(world, kart_kart, actor);
    int player = kart_player_of(world, actor);
    kart_label name = {"You"};
    if (player < 0) {
        (void)snprintf(name.text, sizeof name.text, "%.8s",
                       kart->ghost ? "ghost" : rp_text(world, kart->driver));
        name.text[0] = (char)toupper((unsigned char)name.text[0]);
    } else if (rp_players(world) > 1) {
        (void)snprintf(name.text, sizeof name.text, "Player %d", player + 1);
    }
    return name;
}

static void draw_dot(const rp_easel *easel, rp_point at, float radius, rp_color color) {
    rp_draw_sprite(easel, "dot", (rp_stamp){at, .scale = radius / 16, .tint = color});
}

typedef struct map {
    rp_point middle;
    float scale; // pixels to a unit
} map;

static rp_point on_map(map chart, vec2s at) {
    return (rp_point){chart.middle.x + at.x * chart.scale, chart.middle.y - at.y * chart.scale};
}

// Nodes are on whole cells. Leaning toward near neighbours smooths those steps away.
static rp_point node_on_map(map chart, const kart_line *line, int32_t node) {
    vec2s at = kart_flat(kart_node_of(line, node)->at);
    vec2s between = glms_vec2_lerp(kart_flat(kart_node_of(line, node - 1)->at),
                                   kart_flat(kart_node_of(line, node + 1)->at), 0.5F);
    return on_map(chart,
                  glms_vec2_lerp(at, between, glms_vec2_distance(at, between) < 100 ? 0.5F : 0));
}

static void draw_roads(const rp_easel *easel, map chart, float width, rp_color color) {
    const kart_track *track = kart_track_of(easel->world);
    for (int32_t i = 0; i < track->feature_count; i++) {
        const kart_feature_keys *lane = &track->features[i].keys;
        if (lane->kind == kart_kind_dirt) {
            rp_draw_line(easel->canvas, on_map(chart, kart_flat(lane->at)),
                         on_map(chart, kart_flat(lane->to)), width - 5, color);
        }
    }
    for (int32_t i = 0; i < track->lines->count; i++) {
        rp_point at = node_on_map(chart, track->lines, i);
        rp_draw_line(easel->canvas, at, node_on_map(chart, track->lines, i + 1), width, color);
        draw_dot(easel, at, width / 2, color);
    }
}

// It is in a corner of one player's picture, where several meet, or in the quarter that is spare.
static void draw_map(const rp_easel *easel) {
    static const rp_rect places[RP_MAX_PLAYERS] = {
        {1156, 596, 104}, {1166, 360, 88}, {1110, 540, 140}, {640, 360, 78}};
    const rp_world *world = easel->world;
    const kart_track *track = kart_track_of(world);
    rp_rect place = places[rp_world_split(world).count - 1];
    map chart = {{place.x, place.y}, place.width / rp_to_float(rp_terrain_end(&track->ground))};
    vec2s ends[2];
    kart_start_line(track, ends);
    draw_roads(easel, chart, 13, KART_INK);
    draw_roads(easel, chart, 8, KART_CREAM);
    rp_draw_line(easel->canvas, on_map(chart, ends[0]), on_map(chart, ends[1]), 4, KART_WARNING);
    RP_EACH (actor, world, kart_racer) {
        const rp_transform *kart = RP_GET(world, rp_transform, actor);
        rp_point at = on_map(chart, kart_flat(kart->position.xy));
        rp_color tint = RP_GET(world, rp_model, actor)->tint;
        if (kart_player_of(world, actor) < 0) {
            draw_dot(easel, at, 7, KART_INK);
            draw_dot(easel, at, 5, tint);
        } else {
            rp_draw_sprite(easel, "arrow",
                           (rp_stamp){at, -rp_to_radians(kart->rotation), 1.1F, tint});
        }
    }
}

typedef enum columns { NAMES, TIMES, POINTS } columns;

// The order of the race or the cup. A rule goes under the last place that a lone player needs.
static void draw_order(const rp_easel *easel, rp_point corner, columns shown) {
    const rp_world *world = easel->world;
    float size = shown != NAMES ? 3 : 2;
    float width = shown != NAMES ? 400 : 164;
    float height = 14 * size;
    RP_EACH (actor, world, kart_racer) {
        const kart_racer *racer = RP_GET(world, kart_racer, actor);
        int32_t place = shown == POINTS ? kart_cup_place(world, actor) : racer->place;
        float y = corner.y + ((float)place - 0.5F) * height;
        rp_pen pen = {size, kart_player_of(world, actor) >= 0 ? KART_GOLD : KART_CREAM, RP_LEFT};
        rp_point end = {corner.x + width - 14, y};
        rp_draw_rect(easel->canvas, (rp_rect){corner.x, y - height / 2, width, height - 2},
                     shown == NAMES ? KART_SHADE : 0x101828D8U);
        rp_draw_text(easel->canvas, (rp_point){corner.x + 5 * size, y}, pen, "%d", (int)place);
        draw_dot(easel, (rp_point){corner.x + 19 * size, y}, 3.5F * size,
                 RP_GET(world, rp_model, actor)->tint);
        rp_draw_text(easel->canvas, (rp_point){corner.x + 26 * size, y}, pen, "%s",
                     name_of(world, actor).text);
        pen.align = RP_RIGHT;
        if (shown == POINTS) {
            rp_draw_text(easel->canvas, end, pen, "%d",
                         (int)RP_STATE(world, kart_state)->cup_points[racer->entry]);
        } else if (shown == TIMES && racer->finished > 0) {
            rp_draw_text(easel->canvas, end, pen, "%s", kart_time_label(racer->finished).text);
        }
    }
    if (shown != POINTS && rp_players(world) == 1) {
        int32_t cut = rp_min(kart_qualifying_place(world), RP_COUNT(world, kart_racer));
        rp_draw_rect(easel->canvas,
                     (rp_rect){corner.x, corner.y + (float)cut * height - 2, width, 2}, KART_GOLD);
    }
}

static void draw_headline(const rp_easel *easel, int32_t age, const char *headline,
                          const char *line) {
    float width =
        fmaxf(rp_text_width(easel->canvas, 6, headline), rp_text_width(easel->canvas, 2, line)) +
        60;
    rp_draw_rect(easel->canvas, (rp_rect){640 - width / 2, 20, width, 112}, KART_SHADE);
    rp_draw_text(easel->canvas, (rp_point){640, 60},
                 (rp_pen){6 + fmaxf(8 - (float)age, 0) / 4, KART_GOLD, RP_CENTRED}, "%s", headline);
    rp_draw_text(easel->canvas, (rp_point){640, 108}, (rp_pen){2, KART_CREAM, RP_CENTRED}, "%s",
                 line);
}

// A level of no cup says in its goal what place it takes.
static void draw_terms(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const kart_race *race = &kart_track_of(world)->race;
    char terms[128] = "Time trial: beat the ghost";
    if (!kart_is_trial(world) && race->cup == 0) {
        return;
    }
    if (!kart_is_trial(world)) {
        int length = snprintf(terms, sizeof terms, "%.63s Cup", rp_text(world, race->cup));
        if (rp_players(world) == 1) {
            (void)snprintf(terms + length, sizeof terms - (size_t)length, ": finish %d%s or better",
                           (int)race->qualify, kart_ordinal(race->qualify));
        }
    }
    float width = rp_text_width(easel->canvas, 3, terms) + 40;
    rp_draw_rect(easel->canvas, (rp_rect){640 - width / 2, 136, width, 44}, KART_SHADE);
    rp_draw_text(easel->canvas, (rp_point){640, 158}, (rp_pen){3, KART_CREAM, RP_CENTRED}, "%s",
                 terms);
}

static void draw_countdown(const rp_easel *easel) {
    const rp_level_info *level = rp_world_level(easel->world);
    int32_t ticks = RP_TUNING(easel->world, kart_tuning)->countdown_ticks;
    int32_t left = rp_max(ticks - rp_scene_ticks(easel->world) - 1, 0);
    float swell = fmaxf((float)(left % RP_TICKS_PER_SECOND) - 52, 0);
    // The title makes way for the gantry's lights.
    if (left > RP_TICKS_PER_SECOND) {
        draw_headline(easel, FADED_IN, level->title, level->goal);
        draw_terms(easel);
    }
    if (left < KART_COUNT_TICKS) {
        rp_draw_text(easel->canvas, (rp_point){640, 256},
                     (rp_pen){16 + swell, KART_GOLD, RP_CENTRED}, "%d",
                     (int)left / RP_TICKS_PER_SECOND + 1);
    }
}

static void draw_race(const rp_easel *easel) {
    const kart_state *state = RP_STATE(easel->world, kart_state);
    if (state->closes_at > 0) {
        rp_draw_rect(easel->canvas, (rp_rect){410, 20, 460, 48}, KART_SHADE);
        rp_draw_text(easel->canvas, (rp_point){640, 44}, (rp_pen){3, KART_WARNING, RP_CENTRED},
                     "The race closes in %d", (int)(state->closes_at - state->clock + 59) / 60);
    }
    if (state->clock < GO_TICKS) {
        rp_draw_text(easel->canvas, (rp_point){640, 256}, (rp_pen){16, 0x68F880FFU, RP_CENTRED},
                     "GO!");
    }
}

static kart_label score_label(const rp_world *world) {
    kart_label score;
    (void)snprintf(score.text, sizeof score.text, "%d points", (int)RP_CORE(world)->score);
    return score;
}

// In a cup, the race's order gives way to the cup's.
static void draw_results(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const kart_racer *racer = RP_GET(world, kart_racer, rp_find(world, "player"));
    int32_t age = rp_scene_ticks(world);
    bool cup = kart_track_of(world)->race.cup != 0 && !kart_is_trial(world) &&
               RP_CORE(world)->status != RP_LOST &&
               age > RP_TUNING(world, kart_tuning)->results_ticks / 2;
    const char *verdict = racer->place == 1 ? "WINNER!" : "QUALIFIED";
    if (RP_CORE(world)->status == RP_LOST) {
        verdict = racer->finished > 0 ? "BEATEN" : "OUT OF TIME";
    }
    if (rp_players(world) > 1) {
        draw_headline(easel, age, cup ? "THE CUP" : "RESULTS", rp_world_level(world)->title);
    } else {
        draw_headline(easel, age, cup ? "THE CUP" : verdict, score_label(world).text);
    }
    draw_order(easel, (rp_point){rp_players(world) > 1 ? 440 : 20, 160}, cup ? POINTS : TIMES);
}

static void draw_ceremony(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor champion = rp_find(world, "player");
    RP_EACH (actor, world, kart_racer) {
        champion = kart_cup_place(world, actor) == 1 ? actor : champion;
    }
    bool you = rp_players(world) == 1 && kart_player_of(world, champion) == 0;
    bool over = rp_players(world) > 1 || rp_is_last_level(world);
    char headline[128];
    (void)snprintf(headline, sizeof headline, "%s win%s the %.20s Cup",
                   name_of(world, champion).text, you ? "" : "s",
                   rp_text(world, kart_track_of(world)->race.cup));
    draw_headline(easel, rp_scene_ticks(world), headline,
                  over ? "The harvest is in, and nobody was made into soup. Thanks for racing!"
                       : "There is a harder cup to come.");
    draw_order(easel, (rp_point){20, 260}, POINTS);
}

void kart_draw_boards(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int viewports = rp_world_split(world).count;
    if (rp_in_scene(world, "podium")) {
        draw_ceremony(easel);
        return;
    }
    if (viewports == 3) {
        rp_draw_rect(easel->canvas, (rp_rect){642, 362, 638, 358}, 0x182040FFU);
    }
    if (viewports < RP_MAX_PLAYERS || !rp_in_scene(world, "results")) {
        draw_map(easel);
    }
    if (rp_in_scene(world, "results")) {
        draw_results(easel);
        return;
    }
    if (viewports == 1 || viewports == 3) {
        draw_order(easel, viewports == 1 ? (rp_point){20, 76} : (rp_point){720, 428}, NAMES);
    }
    (rp_in_scene(world, "countdown") ? draw_countdown : draw_race)(easel);
}
