// Halls are boxes that are hollowed out of a solid room, or filled in again, in order. The planes
// of their sides cut the room into a grid of cells, each of which belongs to the last hall that
// holds it. From the grid come boxes to collide with, faces to draw, and panels to put portals on.
#include "load_halls.h"

#include <stdlib.h>

enum { MOST_HALLS = 48, MOST_LINES = 2 * MOST_HALLS + 2, NO_FACE = -1, LEAST_PANEL = 100 };

// These are the first three materials.
#define FINISHES .choices = RP_LIST("tile", "plaster", "glass")
#define HALL_FIELDS(F, A)                                                      \
    PORTALS_BOX_FIELDS(F, A)                                                   \
    F(BOOL, solid, "whether it fills space in, as a pillar or a ledge does")   \
    F(ENUM, sides, "its walls", .initial = portals_material_plaster, FINISHES) \
    F(ENUM, floor, "or its top, if it is solid", FINISHES)                     \
    F(ENUM, ceiling, "or its underside", FINISHES)
RP_STRUCT(hall_entry, HALL_FIELDS);

typedef struct cell {
    int at[3];
} cell;

// Cells from `from` up to but not including `to`.
typedef struct region {
    cell from, to;
} region;

typedef struct grid {
    hall_entry halls[MOST_HALLS + 1]; // the first is the room, which is solid
    rp_fixed lines[3][MOST_LINES];
    int size[3];
    uint8_t *owners;
} grid;

#define EACH_CELL(name, box) \
    for (cell name = (box).from; (name).at[2] < (box).to.at[2]; (name) = next_cell(&(box), name))

static cell next_cell(const region *box, cell now) {
    for (int axis = 0; ++now.at[axis] == box->to.at[axis] && axis < 2; axis++) {
        now.at[axis] = box->from.at[axis];
    }
    return now;
}

static cell beside(cell here, int axis, int step) {
    here.at[axis] += step;
    return here;
}

static rp_fixed part_of(rp_vec3 vector, int axis) {
    return (const rp_fixed[]){vector.x, vector.y, vector.z}[axis];
}

static size_t index_of(const grid *self, cell here) {
    int index = (here.at[2] * self->size[1] + here.at[1]) * self->size[0] + here.at[0];
    return (size_t)index;
}

static int owner_of(const grid *self, cell here) {
    for (int axis = 0; axis < 3; axis++) {
        if (here.at[axis] < 0 || here.at[axis] >= self->size[axis]) {
            return 0;
        }
    }
    return self->owners[index_of(self, here)];
}

static bool is_solid(const grid *self, cell here) {
    return self->halls[owner_of(self, here)].solid;
}

static rp_vec3 corner_of(const grid *self, cell here) {
    return RP_VEC3(self->lines[0][here.at[0]], self->lines[1][here.at[1]],
                   self->lines[2][here.at[2]]);
}

static int count_below(const rp_fixed *lines, int count, rp_fixed value) {
    int below = 0;
    while (below < count && lines[below] < value) {
        below++;
    }
    return below;
}

static void add_line(rp_fixed *lines, int *count, rp_fixed value) {
    int at = count_below(lines, *count, value);
    if (at == *count || lines[at] != value) {
        memmove(lines + at + 1, lines + at, (size_t)((*count)++ - at) * sizeof *lines);
        lines[at] = value;
    }
}

static void cut_into_cells(grid *self, int hall_count) {
    for (int axis = 0; axis < 3; axis++) {
        int count = 0;
        for (int i = 0; i <= hall_count; i++) {
            add_line(self->lines[axis], &count, part_of(self->halls[i].from, axis));
            add_line(self->lines[axis], &count, part_of(self->halls[i].to, axis));
        }
        self->size[axis] = count - 1;
    }
    self->owners = rp_allocate(index_of(self, (cell){{0, 0, self->size[2]}}), 1);
    for (int i = 1; i <= hall_count; i++) {
        region box;
        for (int axis = 0; axis < 3; axis++) {
            box.from.at[axis] = count_below(self->lines[axis], self->size[axis],
                                            part_of(self->halls[i].from, axis));
            box.to.at[axis] =
                count_below(self->lines[axis], self->size[axis], part_of(self->halls[i].to, axis));
        }
        EACH_CELL(here, box) {
            self->owners[index_of(self, here)] = (uint8_t)i;
        }
    }
}

static portals_wall box_between(rp_vec3 from, rp_vec3 to, portals_material material) {
    rp_vec3 half = rp_vec3_scale(rp_vec3_sub(to, from), RP_ONE / 2);
    return (portals_wall){rp_aligned_box(rp_vec3_add(from, half), half), half, material,
                          PORTALS_SURROUND};
}

static bool is_solid_layer(const grid *self, region box, int axis, int layer) {
    if (layer < 0 || layer >= self->size[axis]) {
        return false;
    }
    box.from.at[axis] = layer;
    box.to.at[axis] = layer + 1;
    EACH_CELL(here, box) {
        if (!is_solid(self, here)) {
            return false;
        }
    }
    return true;
}

// Boxes grow over one another, which leaves the fewest seams for a sphere to catch on.
static region grown_from(const grid *self, cell seed) {
    region box = {seed, {{seed.at[0] + 1, seed.at[1] + 1, seed.at[2] + 1}}};
    for (int axis = 2; axis >= 0; axis--) {
        while (is_solid_layer(self, box, axis, box.to.at[axis])) {
            box.to.at[axis]++;
        }
        while (is_solid_layer(self, box, axis, box.from.at[axis] - 1)) {
            box.from.at[axis]--;
        }
    }
    return box;
}

static void add_boxes(const grid *self, portals_wall_list *walls) {
    region all = {.to = {{self->size[0], self->size[1], self->size[2]}}};
    bool *covered = rp_allocate(index_of(self, (cell){{0, 0, self->size[2]}}), sizeof *covered);
    EACH_CELL(seed, all) {
        if (!covered[index_of(self, seed)] && is_solid(self, seed) &&
            walls->count <= PORTALS_MOST_WALLS) {
            region box = grown_from(self, seed);
            EACH_CELL(here, box) {
                covered[index_of(self, here)] = true;
            }
            *RP_APPEND(walls->items, walls->count) = box_between(
                corner_of(self, box.from), corner_of(self, box.to), portals_material_tile);
        }
    }
    free(covered);
}

// The faces in one plane of the grid that look one way, in columns and rows. On a wall, rows go up.
typedef struct sheet {
    const grid *grid;
    int axis, side, line;
    int across, along; // the axes of its columns and of its rows
    int columns, rows;
    int8_t finish[MOST_LINES][MOST_LINES];
} sheet;

static cell cell_at(const sheet *self, int layer, int column, int row) {
    cell here;
    here.at[self->axis] = layer;
    here.at[self->across] = column;
    here.at[self->along] = row;
    return here;
}

static cell cell_before(const sheet *self, int column, int row) {
    return cell_at(self, self->line - (self->side < 0), column, row);
}

static rp_vec3 point_at(const sheet *self, int column, int row) {
    return corner_of(self->grid, cell_at(self, self->line, column, row));
}

// Of the two halls that meet at a face, the later one gives its finish.
static int finish_at(const sheet *self, int column, int row) {
    cell open = cell_before(self, column, row);
    cell behind = beside(open, self->axis, -self->side);
    if (is_solid(self->grid, open) || !is_solid(self->grid, behind)) {
        return NO_FACE;
    }
    const hall_entry *hall =
        &self->grid->halls[rp_max(owner_of(self->grid, open), owner_of(self->grid, behind))];
    int level = self->side > 0 ? hall->floor : hall->ceiling;
    return self->axis < 2 ? hall->sides : level;
}

typedef struct surfaces {
    portals_face *faces;
    int face_count;
    portals_wall_list panels;
} surfaces;

static portals_face strip_at(const sheet *self, int column, int from, int to) {
    portals_face face = {point_at(self, column, from), point_at(self, column + 1, to), self->axis,
                         self->side, (portals_material)self->finish[column][from]};
    if (self->axis < 2) {
        cell above = cell_before(self, column, to);
        face.footed = is_solid(self->grid, cell_before(self, column, from - 1));
        if (is_solid(self->grid, above)) {
            face.top = PORTALS_MEETS_CEILING;
        } else if (!is_solid(self->grid, beside(above, self->axis, -self->side))) {
            face.top = PORTALS_LEDGE;
        }
    }
    return face;
}

// A strip widens a face of the same sheet if it goes on from it exactly.
static void add_strip(const sheet *self, surfaces *out, int first, portals_face strip) {
    for (int i = first; i < out->face_count; i++) {
        portals_face *face = &out->faces[i];
        if (part_of(face->to, self->across) == part_of(strip.from, self->across) &&
            part_of(face->from, self->along) == part_of(strip.from, self->along) &&
            part_of(face->to, self->along) == part_of(strip.to, self->along) &&
            face->material == strip.material && face->footed == strip.footed &&
            face->top == strip.top) {
            face->to = strip.to;
            return;
        }
    }
    *RP_APPEND(out->faces, out->face_count) = strip;
}

static void add_faces(const sheet *self, surfaces *out) {
    int first = out->face_count;
    for (int column = 0; column < self->columns; column++) {
        const int8_t *finish = self->finish[column];
        for (int from = 0, to = 0; from < self->rows; from = to) {
            while (to < self->rows && finish[to] == finish[from]) {
                to++;
            }
            if (finish[from] != NO_FACE) {
                add_strip(self, out, first, strip_at(self, column, from, to));
            }
        }
    }
}

static bool is_plaster(const sheet *self, int column, int from, int to) {
    bool all = column >= 0 && column < self->columns;
    for (int row = from; all && row < to; row++) {
        all = self->finish[column][row] == portals_material_plaster;
    }
    return all;
}

// A panel is a thin box behind its face.
static void add_panel(const sheet *self, surfaces *out, rp_vec3 from, rp_vec3 to) {
    rp_vec3 size = rp_vec3_sub(to, from);
    if (rp_min(part_of(size, self->across), part_of(size, self->along)) >= RP_FIXED(LEAST_PANEL)) {
        rp_vec3 depth =
            rp_dir_times((const rp_dir[]){RP_FORWARD, RP_LEFTWARD, RP_UPWARD}[self->axis],
                         RP_FIXED(PORTALS_THINNEST));
        *RP_APPEND(out->panels.items, out->panels.count) =
            self->side > 0 ? box_between(rp_vec3_sub(from, depth), to, portals_material_plaster)
                           : box_between(from, rp_vec3_add(to, depth), portals_material_plaster);
    }
}

// Each rectangle of plaster that starts at a column and could be no larger.
static void add_panels(const sheet *self, surfaces *out, int first) {
    bool broken[MOST_LINES] = {false};
    bool any = true;
    for (int last = first; any && last < self->columns; last++) {
        any = false;
        for (int row = 0, from = 0; row <= self->rows; row++) {
            broken[row] = broken[row] || row == self->rows ||
                          self->finish[last][row] != portals_material_plaster;
            any = any || !broken[row];
            if (broken[row] && from < row && !is_plaster(self, first - 1, from, row) &&
                !is_plaster(self, last + 1, from, row)) {
                add_panel(self, out, point_at(self, first, from), point_at(self, last + 1, row));
            }
            from = broken[row] ? row + 1 : from;
        }
    }
}

static void add_sheet(sheet *self, surfaces *out) {
    for (int column = 0; column < self->columns; column++) {
        for (int row = 0; row < self->rows; row++) {
            self->finish[column][row] = (int8_t)finish_at(self, column, row);
        }
    }
    add_faces(self, out);
    for (int column = 0; column < self->columns; column++) {
        add_panels(self, out, column);
    }
}

static void add_surfaces(rp_level_loader *level, const grid *cells, portals_chamber *chamber) {
    surfaces out = {0};
    for (int axis = 0; axis < 3; axis++) {
        sheet plane = {cells, axis, .across = axis == 0, .along = axis < 2 ? 2 : 1};
        plane.columns = cells->size[plane.across];
        plane.rows = cells->size[plane.along];
        for (plane.line = 0; plane.line <= cells->size[axis]; plane.line++) {
            for (plane.side = -1; plane.side <= 1; plane.side += 2) {
                add_sheet(&plane, &out);
            }
        }
    }
    chamber->faces = portals_keep(level, out.faces, out.face_count, sizeof *out.faces);
    chamber->face_count = out.face_count;
    chamber->panels =
        portals_keep(level, out.panels.items, out.panels.count, sizeof *out.panels.items);
    chamber->panel_count = out.panels.count;
    free(out.faces);
    free(out.panels.items);
}

static bool read_hall(rp_level_loader *level, const rp_json *item, const portals_room *room,
                      hall_entry *hall) {
    bool ok = rp_level_read_row(level, "hall", RP_FIELDS(HALL_FIELDS), hall, item, NULL) &&
              portals_check_size(hall->from, hall->to, PORTALS_THINNEST, item);
    for (int axis = 0; ok && axis < 3; axis++) {
        ok = (part_of(hall->from, axis) >= part_of(room->from, axis) &&
              part_of(hall->to, axis) <= part_of(room->to, axis)) ||
             rp_json_fail(item, "this hall goes outside the \"room\" along %c", "xyz"[axis]);
    }
    return ok;
}

bool portals_read_halls(rp_level_loader *level, portals_chamber *chamber,
                        portals_wall_list *walls) {
    rp_json list = rp_level_key(level, "halls");
    size_t count = rp_json_length(&list);
    grid cells = {{{chamber->room.from, chamber->room.to, .solid = true}}};
    bool ok = rp_json_list(&list) &&
              (count <= MOST_HALLS ||
               rp_json_fail(&list, "a chamber may have %d halls at most", MOST_HALLS));
    for (size_t i = 0; ok && i < count; i++) {
        rp_json item = rp_json_item(&list, i);
        ok = read_hall(level, &item, &chamber->room, &cells.halls[i + 1]);
    }
    if (!ok || count == 0) {
        return ok;
    }
    cut_into_cells(&cells, (int)count);
    add_boxes(&cells, walls);
    ok = walls->count <= PORTALS_MOST_WALLS ||
         rp_json_fail(&list, "these halls need more than %d walls", PORTALS_MOST_WALLS);
    if (ok) {
        add_surfaces(level, &cells, chamber);
    }
    free(cells.owners);
    return ok;
}
