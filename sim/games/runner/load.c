// Reads a course: a table in which each row places a piece, a ring or a prefab.
#include <reprise/level.h>
#include <stdlib.h>
#include <string.h>

#include "load_shapes.h"
#include "runner.h"

enum { WHAT, X, Y, SCALE, MIRRORED, SOLID, COUNT, DX, DY, COLUMNS };
enum { MOST_PIECES = 4096, MOST_COPIES = 512, LEAST_PERCENT = 25, MOST_PERCENT = 800 };

typedef struct reading {
    rp_level_loader *level;
    const rp_csv *csv;
    int columns[COLUMNS];
    int row;
    runner_course *course;
    runner_piece *pieces;
    runner_shapes shapes;
} reading;

// What a row says, for one of its copies.
typedef struct placing {
    const char *what;
    int64_t x, y, percent;
    bool mirrored;
    uint32_t solid_to;
} placing;

static rp_place place_of(const reading *self, int column) {
    return rp_csv_place(self->csv, self->row, self->columns[column]);
}

static const char *cell_of(const reading *self, int column) {
    return rp_csv_cell(self->csv, self->row, self->columns[column]);
}

// An empty cell of an optional column leaves `out` as it is.
static bool read_int(const reading *self, int column, int64_t min, int64_t max, int64_t *out) {
    return (column > Y && *cell_of(self, column) == '\0') ||
           rp_csv_int(self->csv, self->row, self->columns[column], min, max, out);
}

static bool read_solid(const reading *self, uint32_t *solid_to) {
    static const char *const words[] = {"both", "front", "back", "top", "none", NULL};
    static const uint32_t meanings[] = {RUNNER_IN_FRONT | RUNNER_AT_BACK, RUNNER_IN_FRONT,
                                        RUNNER_AT_BACK, RUNNER_FROM_ABOVE, 0};
    const char *word = cell_of(self, SOLID);
    int found = *word != '\0' ? rp_find_word(words, word) : 0;
    *solid_to = meanings[rp_max(found, 0)];
    return found >= 0 || rp_fail_unknown(self->csv->error, place_of(self, SOLID), "solidity", word,
                                         words, rp_word_count(words));
}

static rp_fixed scale_of(const placing *placed) {
    return RP_RATIO(placed->percent, 100);
}

static rp_vec2 position_of(const placing *placed) {
    return (rp_vec2){RP_FIXED(placed->x), RP_FIXED(placed->y)};
}

static bool check_fit(const reading *self, const placing *placed, int64_t width, int64_t height) {
    return (placed->x >= 0 && placed->x + width <= RUNNER_LONGEST_SIDE && placed->y >= 0 &&
            placed->y + height <= RUNNER_LONGEST_SIDE) ||
           rp_fail(self->csv->error, place_of(self, X),
                   "this reaches outside the course, which runs from 0 to %d each way",
                   RUNNER_LONGEST_SIDE);
}

static bool check_room(const reading *self, int count, int most, const char *things) {
    return count < most || rp_fail(self->csv->error, place_of(self, WHAT),
                                   "too many %s: a course has room for %d", things, most);
}

static bool add_piece(reading *self, const placing *placed) {
    runner_course *course = self->course;
    runner_shape *found = runner_find_shape(&self->shapes, placed->what, place_of(self, WHAT));
    if (found == NULL || !check_room(self, course->piece_count, MOST_PIECES, "pieces") ||
        !check_fit(self, placed, found->mask->width * placed->percent / 100,
                   found->mask->height * placed->percent / 100)) {
        return false;
    }
    rp_placed_mask mask = {found->mask, position_of(placed), scale_of(placed), placed->mirrored};
    rp_vec2 far = rp_vec2_add(mask.corner, rp_placed_mask_size(&mask));
    const char *fitted = runner_fitted_sprite(&self->shapes, found, (int)placed->percent);
    *RP_APPEND(self->pieces, course->piece_count) =
        (runner_piece){mask, far, placed->solid_to, fitted != NULL ? fitted : found->sprite,
                       fitted != NULL ? RP_ONE : mask.scale};
    course->size = (rp_vec2){rp_max(course->size.x, far.x), rp_max(course->size.y, far.y)};
    return true;
}

static bool add_ring(reading *self, const placing *placed) {
    runner_course *course = self->course;
    if (!check_room(self, course->ring_count, RUNNER_MOST_RINGS, "rings")) {
        return false;
    }
    course->rings[course->ring_count++] = position_of(placed);
    return true;
}

static bool add_actor(reading *self, const placing *placed) {
    int actor = rp_level_add(self->level, placed->what, position_of(placed), place_of(self, WHAT));
    rp_transform *transform = RP_LEVEL_GET(self->level, rp_transform, actor);
    rp_sprite *sprite = RP_LEVEL_GET(self->level, rp_sprite, actor);
    if (transform != NULL) {
        transform->scale = rp_mul(transform->scale, scale_of(placed));
    }
    if (sprite != NULL && placed->mirrored) {
        sprite->flags ^= RP_SPRITE_MIRRORED;
    }
    return actor >= 0;
}

static bool add(reading *self, const placing *placed) {
    if (!check_fit(self, placed, 0, 0)) {
        return false;
    }
    if (rp_same_word(placed->what, "ring")) {
        return add_ring(self, placed);
    }
    int prefab = rp_content_find_word(rp_level_content(self->level), RP_ASSET_PREFAB, placed->what);
    bool is_actor = prefab >= 0 || (rp_level_can_add(self->level, placed->what) &&
                                    !runner_has_shape(&self->shapes, placed->what));
    return (is_actor ? add_actor : add_piece)(self, placed);
}

static bool read_row(reading *self) {
    placing placed = {cell_of(self, WHAT), .percent = 100};
    int64_t count = 1;
    int64_t dx = 0;
    int64_t dy = 0;
    bool ok = read_int(self, X, 0, RUNNER_LONGEST_SIDE, &placed.x) &&
              read_int(self, Y, 0, RUNNER_LONGEST_SIDE, &placed.y) &&
              read_int(self, SCALE, LEAST_PERCENT, MOST_PERCENT, &placed.percent) &&
              (*cell_of(self, MIRRORED) == '\0' ||
               rp_csv_bool(self->csv, self->row, self->columns[MIRRORED], &placed.mirrored)) &&
              read_solid(self, &placed.solid_to) && read_int(self, COUNT, 1, MOST_COPIES, &count) &&
              read_int(self, DX, -RUNNER_LONGEST_SIDE, RUNNER_LONGEST_SIDE, &dx) &&
              read_int(self, DY, -RUNNER_LONGEST_SIDE, RUNNER_LONGEST_SIDE, &dy);
    for (; ok && count > 0; count--, placed.x += dx, placed.y += dy) {
        ok = add(self, &placed);
    }
    return ok;
}

static int compare_rings(const void *a, const void *b) {
    const rp_vec2 *first = a;
    const rp_vec2 *second = b;
    return first->x != second->x ? rp_sign(first->x - second->x) : rp_sign(first->y - second->y);
}

static int compare_tops(const void *a, const void *b) {
    const runner_piece *const *first = a;
    const runner_piece *const *second = b;
    return rp_sign((*first)->placed.corner.y - (*second)->placed.corner.y);
}

typedef struct piece_list {
    const runner_piece *items[MOST_PIECES];
    size_t count;
} piece_list;

static rp_fixed left_of(int strip) {
    return RP_FIXED(strip * RUNNER_STRIP_WIDTH - RUNNER_STRIP_MARGIN);
}

// Those of `all` that are solid near some strips.
static void sift(const piece_list *all, int first, int strips, piece_list *near) {
    rp_fixed left = left_of(first);
    rp_fixed right = left + RP_FIXED(strips * RUNNER_STRIP_WIDTH + 2 * RUNNER_STRIP_MARGIN);
    near->count = 0;
    for (size_t i = 0; i < all->count; i++) {
        const runner_piece *piece = all->items[i];
        if (piece->solid_to != 0 && piece->far_corner.x >= left &&
            piece->placed.corner.x <= right) {
            near->items[near->count++] = piece;
        }
    }
}

static void fill_strip(const reading *self, int number, const piece_list *near) {
    runner_course *course = self->course;
    runner_strip *strip = &course->strips[number];
    const size_t each = sizeof(const runner_piece *);
    strip->pieces =
        memcpy(rp_level_allocate(self->level, near->count, each), near->items, near->count * each);
    strip->piece_count = (int)near->count;
    strip->first_ring = number > 0 ? course->strips[number - 1].first_ring : 0;
    while (strip->first_ring < course->ring_count &&
           course->rings[strip->first_ring].x < left_of(number)) {
        strip->first_ring++;
    }
}

// Sifting for a group of strips first spares each strip a look at every piece.
static void fill_strips(const reading *self) {
    enum { ALL, GROUP, STRIP, LISTS, GROUP_STRIPS = 20 };
    piece_list *lists = rp_allocate(LISTS, sizeof *lists);
    for (int i = 0; i < self->course->piece_count; i++) {
        lists[ALL].items[lists[ALL].count++] = &self->course->pieces[i];
    }
    qsort(lists[ALL].items, lists[ALL].count, sizeof(const runner_piece *), compare_tops);
    for (int strip = 0; strip < RUNNER_STRIPS; strip++) {
        if (strip % GROUP_STRIPS == 0) {
            sift(&lists[ALL], strip, GROUP_STRIPS, &lists[GROUP]);
        }
        sift(&lists[GROUP], strip, 1, &lists[STRIP]);
        fill_strip(self, strip, &lists[STRIP]);
    }
    free(lists);
}

static void index_course(const reading *self) {
    runner_course *course = self->course;
    size_t size = (size_t)course->piece_count * sizeof *self->pieces;
    course->pieces = memcpy(rp_level_allocate(self->level, 1, size), self->pieces, size);
    qsort(course->rings, (size_t)course->ring_count, sizeof *course->rings, compare_rings);
    fill_strips(self);
}

static bool read_table(reading *self, rp_csv *csv) {
    bool ok = rp_csv_header(
        csv, RP_LIST("what", "x", "y", "scale", "mirrored", "solid", "count", "dx", "dy"), Y + 1,
        self->columns);
    for (; ok && self->row < csv->count; self->row++) {
        ok = read_row(self);
    }
    if (ok && self->pieces == NULL) {
        return rp_fail(csv->error, (rp_place){csv->file, 1, 1}, "a course needs a piece to run on");
    }
    if (ok) {
        index_course(self);
    }
    return ok;
}

bool runner_load_level(rp_level_loader *level) {
    rp_json key = rp_level_key(level, "course");
    rp_csv csv = {0};
    reading self = {level, &csv, .course = rp_level_keep(level, sizeof *self.course)};
    bool ok = runner_read_shapes(&self.shapes, level) && rp_level_csv(level, &key, &csv) &&
              read_table(&self, &csv) &&
              (rp_level_find(level, "camera") >= 0 ||
               rp_level_add(level, "camera", (rp_vec2){0, 0}, (rp_place){csv.file, 1, 1}) >= 0);
    self.course->look = self.shapes.look;
    self.course->backdrop = self.shapes.backdrop;
    free(self.shapes.items);
    free(self.pieces);
    rp_csv_free(&csv);
    return ok;
}
