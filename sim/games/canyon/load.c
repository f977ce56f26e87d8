// A level's course, and its file of sheets: grids with blank lines between them.
#include <ctype.h>
#include <reprise/level.h>
#include <reprise/lines.h>
#include <string.h>

#include "canyon.h"

static const char legend[] = ".#*oTBL"; // in the order of canyon_cell

static bool read_row(const char *line, size_t length, uint8_t *cells, rp_place place,
                     rp_error *error) {
    size_t known = strspn(line, legend);
    place.column = rp_min((int)known, CANYON_SIDE) + 1;
    if (known < length) {
        return rp_fail(error, place, "unknown character \"%c\"; choose from: . # * o T B L",
                       line[known]);
    }
    if (length != CANYON_SIDE) {
        return rp_fail(error, place, "a row has %d cells, and this has %zu", CANYON_SIDE, length);
    }
    for (size_t i = 0; i < length; i++) {
        cells[i] = (uint8_t)(strchr(legend, line[i]) - legend);
    }
    return true;
}

static bool check_height(int rows, rp_place place, rp_error *error) {
    return rows == 0 || rows == CANYON_SIDE ||
           rp_fail(error, place, "a sheet has %d rows and then a blank line, and this has %d",
                   CANYON_SIDE, rows);
}

// Every such word has a letter that no row does.
static bool is_a_word(const char *line) {
    return isalpha((unsigned char)line[0]) && line[strspn(line, legend)] != '\0' &&
           strpbrk(line, ".#*") == NULL;
}

static bool read_motion(const char *word, canyon_pattern *pattern, rp_place place,
                        rp_error *error) {
    int motion = rp_find_word(RP_WORDS(canyon_motion), word);
    pattern->motion = (uint8_t)rp_max(motion, 0);
    return motion >= 0 || rp_fail(error, place,
                                  "unknown motion \"%.40s\"; choose from: left right up down "
                                  "clockwise anticlockwise",
                                  word);
}

static bool read_sheets(rp_level_loader *level, canyon_course *course, rp_buffer *text,
                        const char *file) {
    rp_error *error = rp_level_error(level);
    canyon_pattern *patterns =
        rp_level_allocate(level, text->size / sizeof patterns->cells + 1, sizeof *patterns);
    rp_lines lines = {text->data, {file}};
    rp_place start = {file, 1, 1};
    int rows = 0;
    bool ok = true;
    for (char *line = NULL; ok && (line = rp_next_line(&lines)) != NULL;) {
        size_t length = strlen(line);
        while (length > 0 && (line[length - 1] == ' ' || line[length - 1] == '\t')) {
            line[--length] = '\0';
        }
        if (length == 0) {
            ok = check_height(rows, start, error);
            rows = 0;
        } else if (rows == 0 && is_a_word(line)) {
            ok = read_motion(line, &patterns[course->pattern_count], lines.place, error);
        } else if (rows++ < CANYON_SIDE) {
            course->pattern_count += rows == 1;
            start.line = rows == 1 ? lines.place.line : start.line;
            uint8_t *cells = patterns[course->pattern_count - 1].cells;
            ok = read_row(line, length, cells + (size_t)(rows - 1) * CANYON_SIDE, lines.place,
                          error);
        }
    }
    course->patterns = patterns;
    return ok && check_height(rows, start, error) &&
           (course->pattern_count > 0 || rp_fail(error, start, "there is no sheet in this file"));
}

static bool read_raids(rp_level_loader *level, canyon_course *course, const rp_json *list) {
    size_t count = rp_json_length(list);
    canyon_raid *raids = rp_level_allocate(level, count + 1, sizeof *raids);
    bool ok = rp_json_list(list);
    for (size_t i = 0; ok && i < count; i++) {
        rp_json item = rp_json_item(list, i);
        ok = rp_level_read_row(level, "raid", RP_FIELDS(CANYON_RAID_FIELDS), &raids[i], &item,
                               NULL) &&
             (raids[i].to > raids[i].from ||
              rp_json_fail(&item, "\"to\" must be beyond \"from\"")) &&
             (i == 0 || raids[i].from >= raids[i - 1].from ||
              rp_json_fail(&item, "raids must be listed in the order of \"from\""));
    }
    course->raids = raids;
    course->raid_count = (int)count;
    return ok;
}

// The limits keep a bend gentler than the plane can steer, and the gorge within the world.
static bool read_bends(rp_level_loader *level, canyon_course *course, const rp_json *list) {
    enum { LENGTH_A_UNIT = 4, FARTHEST = 10000 };
    size_t count = rp_json_length(list);
    canyon_bend *bends = rp_level_allocate(level, count + 1, sizeof *bends);
    int32_t middle = 0;
    bool ok = rp_json_list(list);
    for (size_t i = 0; ok && i < count; i++) {
        rp_json item = rp_json_item(list, i);
        canyon_bend *bend = &bends[i];
        ok = rp_level_read_row(level, "bend", RP_FIELDS(CANYON_BEND_FIELDS), bend, &item, NULL) &&
             (bend->to - bend->from >= rp_max(LENGTH_A_UNIT * rp_abs(bend->by), 1) ||
              rp_json_fail(&item, "\"to\" must be beyond \"from\" by at least %d times \"by\"",
                           LENGTH_A_UNIT)) &&
             (i == 0 || bend->from >= bends[i - 1].to ||
              rp_json_fail(&item, "a bend must start at or beyond the end of the one before"));
        middle += bend->by;
        ok = ok && (rp_abs(middle) <= FARTHEST ||
                    rp_json_fail(&item, "the bends so far take the gorge over %d units to one side",
                                 FARTHEST));
    }
    course->bends = bends;
    course->bend_count = (int)count;
    return ok;
}

bool canyon_load_level(rp_level_loader *level) {
    canyon_course *course = rp_level_keep(level, sizeof *course);
    rp_json object = rp_level_key(level, "course");
    rp_json sheets = rp_json_member(&object, "sheets");
    rp_json raids = rp_json_member(&object, "raids");
    rp_json bends = rp_json_member(&object, "bends");
    if (!rp_json_require(&object) ||
        !rp_level_read_row(level, "course", RP_FIELDS(CANYON_COURSE_FIELDS), &course->plan, &object,
                           RP_LIST("sheets", "raids", "bends")) ||
        !read_raids(level, course, &raids) || !read_bends(level, course, &bends)) {
        return false;
    }
    rp_buffer text = {0};
    rp_buffer_add(&text, "");
    const char *file = rp_level_text(level, &sheets, &text);
    bool ok = file != NULL && read_sheets(level, course, &text, file);
    rp_buffer_free(&text);
    return ok;
}
