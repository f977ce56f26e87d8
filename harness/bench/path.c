// A* with 8 neighbours, on the Moving AI Lab's file formats.
#include <math.h>
#include <reprise/host.h>
#include <reprise/lines.h>
#include <reprise/path.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

enum { MICROSECONDS = 5000 };

typedef struct terrain {
    int32_t columns, rows;
    bool *open;
} terrain;

typedef struct query {
    rp_cell from, to;
    rp_route route;
} query;

static bool is_open(const void *context, rp_cell cell) {
    const terrain *map = context;
    return map->open[cell.y * map->columns + cell.x];
}

static bool read_header(rp_lines *lines, terrain *map, rp_error *error) {
    for (char *line = rp_next_line(lines); line != NULL; line = rp_next_line(lines)) {
        rp_words words;
        if (!rp_split_words(line, &words, lines->place, error)) {
            return false;
        }
        int key =
            words.count > 0 ? rp_find_word(RP_LIST("height", "width", "map"), words.items[0]) : -1;
        uint64_t size = 0;
        if (key == 2) {
            break;
        }
        if (key >= 0 &&
            (words.count != 2 || !rp_parse_count(words.items[1], RP_MAX_MAP_SIDE, &size))) {
            return rp_fail(error, lines->place, "a side is a whole number up to %d",
                           RP_MAX_MAP_SIDE);
        }
        map->rows = key == 0 ? (int32_t)size : map->rows;
        map->columns = key == 1 ? (int32_t)size : map->columns;
    }
    return (map->rows > 0 && map->columns > 0) ||
           rp_fail(error, lines->place, "a map starts with \"height N\", \"width N\" and \"map\"");
}

static bool read_map(rp_lines *lines, terrain *map, rp_error *error) {
    if (!read_header(lines, map, error)) {
        return false;
    }
    map->open = rp_allocate((size_t)map->rows * (size_t)map->columns, sizeof *map->open);
    for (int32_t y = 0; y < map->rows; y++) {
        const char *line = rp_next_line(lines);
        size_t length = line != NULL ? strspn(line, ".GS@OTW") : 0;
        if (line == NULL || length != (size_t)map->columns ||
            line[length + strspn(line + length, " \t")] != '\0') {
            return rp_fail(error, (rp_place){lines->place.file, lines->place.line, (int)length + 1},
                           "the map needs %d rows of %d cells, each one of . G S @ O T W",
                           (int)map->rows, (int)map->columns);
        }
        for (int32_t x = 0; x < map->columns; x++) {
            map->open[y * map->columns + x] = strchr(".GS", line[x]) != NULL;
        }
    }
    return true;
}

// A line ends with the map's size, the start, the goal and the length; its map's name may have
// spaces.
static bool read_query(const rp_words *words, const terrain *map, query *out) {
    uint64_t values[6];
    for (int i = 0; i < 6; i++) {
        uint64_t side = (uint64_t)(i % 2 == 0 ? map->columns : map->rows);
        if (words->count < 9 ||
            !rp_parse_count(words->items[words->count - 7 + i], side, &values[i]) ||
            (values[i] == side) != (i < 2)) {
            return false;
        }
    }
    *out =
        (query){{(int32_t)values[2], (int32_t)values[3]}, {(int32_t)values[4], (int32_t)values[5]}};
    return true;
}

static bool read_queries(rp_lines *lines, const terrain *map, query **queries, size_t *count,
                         rp_error *error) {
    for (char *line = rp_next_line(lines); line != NULL; line = rp_next_line(lines)) {
        rp_words words;
        if (!rp_split_words(line, &words, lines->place, error)) {
            return false;
        }
        if (words.count > 0 && !rp_same_word(words.items[0], "version") &&
            !read_query(&words, map, RP_APPEND(*queries, *count))) {
            return rp_fail(error, lines->place,
                           "a query is a bucket, a map, its size (%d %d), a start and a goal "
                           "inside it, and a length",
                           (int)map->columns, (int)map->rows);
        }
    }
    return *count > 0 || rp_fail(error, lines->place, "there is no query in this file");
}

typedef struct errand {
    rp_path_grid grid;
    void *scratch;
    query *queries;
    size_t count;
} errand;

static void find_all(void *context, size_t repeats) {
    errand *self = context;
    for (size_t i = 0; i < repeats; i++) {
        for (query *each = self->queries; each < self->queries + self->count; each++) {
            each->route = rp_find_path(&self->grid, self->scratch, each->from, each->to, NULL, 0);
        }
    }
}

static void run(const terrain *map, query *queries, size_t count) {
    errand all = {{map->columns, map->rows, true, is_open, map},
                  rp_allocate(rp_path_scratch_size((size_t)map->columns * (size_t)map->rows), 1),
                  queries,
                  count};
    rp_task task = {find_all, &all};
    rp_time_tasks(&task, 1, MICROSECONDS);
    double searched = 0;
    printf("{\"lengths\": [");
    for (const query *each = queries; each < queries + count; each++) {
        const char *comma = each > queries ? ", " : "";
        searched += each->route.searched;
        if (each->route.found) {
            printf("%s%.8f", comma, each->route.straights + each->route.diagonals * sqrt(2));
        } else {
            printf("%snull", comma);
        }
    }
    printf("], \"query\": %.0f, \"node\": %.1f}\n", task.nanoseconds / (double)count,
           task.nanoseconds / fmax(searched, 1));
    free(all.scratch);
}

bool rp_bench_path(const char *map_path, const char *scenario_path, rp_error *error) {
    rp_reader disk = rp_disk_reader();
    rp_buffer map_text = {0};
    rp_buffer scenario = {0};
    terrain map = {0};
    query *queries = NULL;
    size_t count = 0;
    bool ok =
        rp_read_text(&disk, map_path, &map_text, error) &&
        read_map(&(rp_lines){map_text.data, {map_path}}, &map, error) &&
        rp_read_text(&disk, scenario_path, &scenario, error) &&
        read_queries(&(rp_lines){scenario.data, {scenario_path}}, &map, &queries, &count, error);
    if (ok) {
        run(&map, queries, count);
    }
    free(queries);
    free(map.open);
    rp_buffer_free(&map_text);
    rp_buffer_free(&scenario);
    return ok;
}
