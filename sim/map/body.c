#include <reprise/body.h>

// A corner needs two pushes. More would mean that the body is inside a wall.
enum { MOST_PUSHES = 4 };

typedef struct mover {
    const rp_world *world;
    rp_body *body;
    rp_box box;
    rp_vec2 left; // of this tick's travel
} mover;

rp_cell_range rp_cells_under(const rp_map *map, rp_box box) {
    rp_vec2 far = rp_vec2_sub(rp_vec2_add(box.centre, box.half), (rp_vec2){1, 1});
    return (rp_cell_range){rp_cell_at(map, rp_vec2_sub(box.centre, box.half)),
                           rp_cell_at(map, far)};
}

static bool is_fenced(const mover *self, rp_cell cell) {
    const rp_map *map = rp_world_map(self->world);
    uint32_t beyond =
        (cell.y < 0 ? RP_TOP_SIDE : 0U) | (cell.y >= map->rows ? RP_BOTTOM_SIDE : 0U) |
        (cell.x < 0 ? RP_LEFT_SIDE : 0U) | (cell.x >= map->columns ? RP_RIGHT_SIDE : 0U);
    return (beyond & self->body->fences) != 0;
}

static inline bool blocks(const mover *self, rp_cell cell) {
    return rp_tile_at(self->world, cell)->solid ||
           (!rp_map_contains(rp_world_map(self->world), cell) && is_fenced(self, cell));
}

// A side that another solid tile covers is no way out.
static uint32_t open_sides(const mover *self, rp_cell cell) {
    return (blocks(self, (rp_cell){cell.x, cell.y - 1}) ? 0U : RP_TOP_SIDE) |
           (blocks(self, (rp_cell){cell.x, cell.y + 1}) ? 0U : RP_BOTTOM_SIDE) |
           (blocks(self, (rp_cell){cell.x - 1, cell.y}) ? 0U : RP_LEFT_SIDE) |
           (blocks(self, (rp_cell){cell.x + 1, cell.y}) ? 0U : RP_RIGHT_SIDE);
}

static int64_t shared_length(rp_fixed apart, rp_fixed half, rp_fixed other_half) {
    return rp_min(half + other_half - rp_abs(apart), 2 * rp_min(half, other_half));
}

// The tile that the body is deepest in goes first: leaving it usually leaves its neighbours too.
static rp_overlap deepest_overlap(const mover *self, rp_cell *deepest) {
    const rp_map *map = rp_world_map(self->world);
    rp_cell_range range = rp_cells_under(map, self->box);
    rp_overlap found = {RP_NO_SIDE};
    int64_t largest = 0;
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            if (!blocks(self, cell)) {
                continue;
            }
            rp_box tile = {rp_cell_centre(map, cell), {map->tile_size / 2, map->tile_size / 2}};
            rp_vec2 apart = rp_vec2_sub(tile.centre, self->box.centre);
            int64_t area = shared_length(apart.x, self->box.half.x, tile.half.x) *
                           shared_length(apart.y, self->box.half.y, tile.half.y);
            rp_overlap overlap = rp_box_overlap(self->box, tile, open_sides(self, cell));
            if (overlap.side != RP_NO_SIDE && area > largest) {
                largest = area;
                found = overlap;
                *deepest = cell;
            }
        }
    }
    return found;
}

static void stop_at(mover *self, rp_side side, rp_cell cell) {
    rp_body *body = self->body;
    bool vertical = side == RP_TOP_SIDE || side == RP_BOTTOM_SIDE;
    rp_fixed *speed = vertical ? &body->velocity.y : &body->velocity.x;
    if (side == RP_TOP_SIDE || (side == RP_LEFT_SIDE ? *speed > 0 : *speed < 0)) {
        *speed = 0;
        *(vertical ? &self->left.y : &self->left.x) = 0;
        body->met |= (uint32_t)side;
        if (side == RP_BOTTOM_SIDE) {
            body->bumped[0] = cell.x;
            body->bumped[1] = cell.y;
        }
    }
}

static void push_out(mover *self) {
    for (int push = 0; push < MOST_PUSHES; push++) {
        rp_cell cell = {0, 0};
        rp_overlap overlap = deepest_overlap(self, &cell);
        if (overlap.side == RP_NO_SIDE) {
            return;
        }
        self->box.centre = rp_vec2_add(self->box.centre, overlap.offset);
        stop_at(self, overlap.side, cell);
    }
}

static void update_body(rp_world *world, rp_actor actor) {
    rp_body *body = RP_ROW_(world, rp_body, actor);
    mover self = {world, body, rp_actor_box(world, actor), rp_vec2_per_tick(body->velocity)};
    // In a quarter of a tile no overlap gets deep enough for the far side to be the nearer.
    rp_fixed stride = rp_world_map(world)->tile_size / 4;
    body->met = 0;
    for (int32_t steps = rp_max(rp_abs(self.left.x), rp_abs(self.left.y)) / stride + 1; steps > 0;
         steps--) {
        rp_vec2 step = {self.left.x / steps, self.left.y / steps};
        self.left = rp_vec2_sub(self.left, step);
        self.box.centre = rp_vec2_add(self.box.centre, step);
        push_out(&self);
    }
    RP_ROW_(world, rp_transform, actor)->position.xy = self.box.centre;
    rp_fixed top_fall = body->top_fall > 0 ? body->top_fall : RP_FIXED(32000);
    if (body->gravity != 0) {
        body->velocity.y =
            rp_min(rp_min(body->velocity.y, top_fall) + rp_per_tick(body->gravity), top_fall);
    }
}

const rp_component rp_body_component = {
    .name = "body",
    RP_DESCRIBES(rp_body, RP_BODY_FIELDS),
    .required = RP_LIST("collider"),
    .update = update_body,
};
