// A level's race, and its tables of checkpoints, nodes and pads.
#include <reprise/level.h>

#include "kart.h"

// A stretch between nodes is walked in pieces, so that two checkpoints on one keep their order.
enum { LEAST_ROWS = 3, MOST_ROWS = 1000, PIECES = 16, LEAST_CELL = 48, MOST_CELL = 128 };

typedef struct table {
    rp_csv csv;
    int columns[4];
} table;

static bool open_table(rp_level_loader *level, const rp_json *race, const char *key, table *rows,
                       const char *const *names, int required) {
    rp_json file = rp_json_member(race, key);
    return rp_json_require(&file) && rp_level_csv(level, &file, &rows->csv) &&
           rp_csv_header(&rows->csv, names, required, rows->columns) &&
           (rows->csv.count <= MOST_ROWS ||
            rp_fail(rows->csv.error, rp_csv_place(&rows->csv, MOST_ROWS, 0),
                    "a table may have %d rows at most", MOST_ROWS));
}

static rp_place place_of(const table *rows, int row, int column) {
    return rp_csv_place(&rows->csv, row, rows->columns[column]);
}

// The file's first row is the terrain's last.
static bool read_point(const kart_track *track, const table *rows, int row, int column,
                       rp_cell *point) {
    int32_t last = track->ground.points - 1;
    int64_t x = 0;
    int64_t y = 0;
    bool ok = rp_csv_int(&rows->csv, row, rows->columns[column], 0, last, &x) &&
              rp_csv_int(&rows->csv, row, rows->columns[column + 1], 0, last, &y);
    *point = (rp_cell){(int32_t)x, last - (int32_t)y};
    return ok;
}

static rp_vec2 spot_of(const kart_track *track, rp_cell point) {
    return rp_terrain_point(&track->ground, point.x, point.y).xy;
}

static bool read_road_point(const kart_track *track, const table *rows, int row, const char *what,
                            rp_cell *point) {
    return read_point(track, rows, row, 0, point) &&
           (!track->ground.off_track[point->y * track->ground.points + point->x] ||
            rp_fail(rows->csv.error, place_of(rows, row, 0),
                    "this %s is off the track: the height map has -1 at column %d, row %d", what,
                    (int)point->x, track->ground.points - 1 - (int)point->y));
}

static bool read_gates(rp_level_loader *level, kart_track *track, const table *rows) {
    track->gate_count = rows->csv.count;
    track->gates = rp_level_allocate(level, (size_t)rows->csv.count + 1, sizeof(kart_gate));
    for (int row = 0; row < rows->csv.count; row++) {
        rp_cell from;
        rp_cell to;
        if (!read_point(track, rows, row, 0, &from) || !read_point(track, rows, row, 2, &to)) {
            return false;
        }
        if (from.x == to.x && from.y == to.y) {
            return rp_fail(rows->csv.error, place_of(rows, row, 2),
                           "a checkpoint's two ends must differ");
        }
        track->gates[row] = (kart_gate){spot_of(track, from), spot_of(track, to)};
    }
    return track->gate_count >= LEAST_ROWS ||
           rp_fail(rows->csv.error, (rp_place){rows->csv.file, 1, 1},
                   "a track needs %d checkpoints or more, and this has %d", LEAST_ROWS,
                   rows->csv.count);
}

static bool read_nodes(rp_level_loader *level, kart_track *track, const table *rows) {
    for (int row = 0; row < rows->csv.count; row++) {
        int64_t number = 0;
        rp_cell point;
        if (!read_road_point(track, rows, row, "node", &point) ||
            (*rp_csv_cell(&rows->csv, row, rows->columns[2]) != '\0' &&
             !rp_csv_int(&rows->csv, row, rows->columns[2], 0, KART_LINES - 1, &number))) {
            return false;
        }
        kart_line *line = &track->lines[number];
        if (line->nodes == NULL) {
            line->nodes = rp_level_allocate(level, (size_t)rows->csv.count, sizeof(kart_node));
        }
        line->nodes[line->count++].at = spot_of(track, point);
    }
    for (int i = 0; i < KART_LINES; i++) {
        if (track->lines[i].count < LEAST_ROWS && (i == 0 || track->lines[i].count > 0)) {
            return rp_fail(rows->csv.error, (rp_place){rows->csv.file, 1, 1},
                           "a line needs %d nodes or more, and line %d has %d", LEAST_ROWS, i,
                           (int)track->lines[i].count);
        }
    }
    return true;
}

static rp_vec2 along(const kart_line *line, int32_t piece) {
    rp_vec2 from = line->nodes[piece / PIECES % line->count].at;
    rp_vec2 to = line->nodes[(piece / PIECES + 1) % line->count].at;
    return rp_vec2_add(from,
                       rp_vec2_scale(rp_vec2_sub(to, from), piece % PIECES * RP_ONE / PIECES));
}

// The first piece of a range that goes through a gate, or -1.
static int32_t crossing(const kart_line *line, kart_gate *gate, bool may_turn, int32_t piece,
                        int32_t end) {
    kart_gate turned = {gate->right, gate->left};
    for (; piece < end; piece++) {
        rp_vec2 from = along(line, piece);
        rp_vec2 to = along(line, piece + 1);
        if (may_turn && kart_passes(&turned, from, to)) {
            *gate = turned;
        }
        if (kart_passes(gate, from, to)) {
            return piece;
        }
    }
    return -1;
}

// Checks that a line goes through each gate in turn, and renumbers its nodes from the start line.
// Line 0 decides which way each gate faces.
static bool thread_line(rp_level_loader *level, kart_track *track, int number, const table *gates) {
    kart_line *line = &track->lines[number];
    kart_node *nodes = rp_level_allocate(level, (size_t)line->count, sizeof *nodes);
    int32_t start = 0;
    int32_t piece = 0;
    for (int gate = 0; gate < track->gate_count; gate++) {
        piece =
            crossing(line, &track->gates[gate], number == 0, piece, start + line->count * PIECES);
        if (piece < 0) {
            return rp_fail(gates->csv.error, place_of(gates, gate, 0),
                           "line %d of the nodes does not go through this checkpoint%s", number,
                           gate > 0 ? " after the one before" : "");
        }
        start = gate == 0 ? piece : start;
        if (number == 0) {
            track->gates[gate].node = rp_wrap(piece / PIECES - start / PIECES - 1, line->count);
        }
        for (int32_t i = piece / PIECES - start / PIECES; i < line->count; i++) {
            nodes[i].gate = (gate + 1) % track->gate_count;
        }
    }
    for (int32_t i = 0; i < line->count; i++) {
        nodes[i].at = line->nodes[(start / PIECES + 1 + i) % line->count].at;
    }
    line->nodes = nodes;
    return true;
}

static bool read_route(rp_level_loader *level, kart_track *track, const rp_json *race) {
    table gates = {0};
    table nodes = {0};
    bool ok = open_table(level, race, "checkpoints", &gates,
                         RP_LIST("from_column", "from_row", "to_column", "to_row"), 4) &&
              read_gates(level, track, &gates) &&
              open_table(level, race, "nodes", &nodes, RP_LIST("column", "row", "line"), 2) &&
              read_nodes(level, track, &nodes);
    for (int i = 0; ok && i < KART_LINES; i++) {
        ok = track->lines[i].count == 0 || thread_line(level, track, i, &gates);
    }
    rp_csv_free(&gates.csv);
    rp_csv_free(&nodes.csv);
    return ok;
}

static bool read_pads(rp_level_loader *level, kart_track *track, const rp_json *race) {
    table pads = {0};
    bool ok = rp_json_member(race, "pads").value == NULL ||
              open_table(level, race, "pads", &pads, RP_LIST("column", "row"), 2);
    for (int row = 0; ok && row < pads.csv.count; row++) {
        rp_cell point;
        ok = read_road_point(track, &pads, row, "pad", &point);
        if (ok) {
            track->things[point.y * track->ground.points + point.x] = KART_PAD;
        }
    }
    rp_csv_free(&pads.csv);
    return ok;
}

static bool read_ground(rp_level_loader *level, kart_track *track) {
    const rp_terrain *terrain = rp_level_terrain(level);
    rp_json object = rp_level_key(level, "terrain");
    if (terrain == NULL) {
        return false;
    }
    track->ground = *terrain;
    const int32_t *sizes = ((const kart_tuning *)rp_level_tuning(level))->map_points;
    if (terrain->off_track == NULL || terrain->points < sizes[0] || terrain->points > sizes[1] ||
        terrain->texture != NULL) {
        return sizes[0] == sizes[1]
                   ? rp_json_fail(&object, "a track is a CSV of %dx%d heights, with no texture",
                                  (int)sizes[0], (int)sizes[0])
                   : rp_json_fail(&object,
                                  "a track is a square CSV of %d to %d heights a side, with no "
                                  "texture",
                                  (int)sizes[0], (int)sizes[1]);
    }
    int cells = terrain->points - 1;
    track->things = rp_level_allocate(level, (size_t)terrain->points, (size_t)terrain->points);
    return (terrain->cell >= RP_FIXED(LEAST_CELL) && terrain->cell <= RP_FIXED(MOST_CELL)) ||
           rp_json_fail(&object, "a track's side_length must be from %d to %d", LEAST_CELL * cells,
                        rp_min(MOST_CELL * cells, 2 * rp_floor(RP_SPACE_LIMIT)));
}

// The game's roles are the first player's; each further one needs the same. A written world of one
// of the game's levels shows the loader no actors.
static bool check_players(const rp_level_loader *level) {
    rp_json players = rp_level_key(level, "players");
    rp_json highest = rp_json_length(&players) > 1 ? rp_json_item(&players, 1) : players;
    int most = 1;
    if (!rp_json_int(&highest, 1, RP_MAX_PLAYERS, &most)) {
        return false;
    }
    for (int player = 1; player < most && rp_level_actor_count(level) > 0; player++) {
        const char *name = RP_LIST("player2", "player3", "player4")[player - 1];
        if (RP_LEVEL_GET(level, kart_racer, rp_level_find(level, name)) == NULL ||
            RP_LEVEL_GET(level, rp_eye, rp_level_find(level, kart_cameras[player])) == NULL) {
            return rp_json_fail(&players,
                                "a track for %d needs a kart called \"%s\" and a camera called "
                                "\"%s\"",
                                most, name, kart_cameras[player]);
        }
    }
    return true;
}

static bool check_entries(const rp_level_loader *level) {
    rp_json race = rp_level_key(level, "race");
    int karts = 0;
    for (int actor = 0; actor < rp_level_actor_count(level); actor++) {
        karts += RP_LEVEL_GET(level, kart_racer, actor) != NULL;
    }
    return karts <= KART_MOST_KARTS ||
           rp_json_fail(&race, "a race takes %d karts at most, and this has %d", KART_MOST_KARTS,
                        karts);
}

bool kart_load_level(rp_level_loader *level) {
    kart_track *track = rp_level_keep(level, sizeof *track);
    rp_json race = rp_level_key(level, "race");
    if (!read_ground(level, track) || !rp_json_require(&race) ||
        !rp_level_read_row(level, "race", RP_FIELDS(KART_RACE_FIELDS), &track->race, &race,
                           RP_LIST("nodes", "checkpoints", "pads", "features")) ||
        !read_route(level, track, &race) || !read_pads(level, track, &race) ||
        !kart_read_features(level, track) || !check_entries(level) || !check_players(level)) {
        return false;
    }
    for (int i = 0; rp_json_member(&race, "scenery").value == NULL && i < 3; i++) {
        track->race.scenery[i] = rp_name_of(RP_LIST("apple_tree", "blossom", "haystack")[i]);
    }
    kart_shape_land(level, track);
    kart_survey_lines(track);
    return true;
}
