#include <reprise/body.h>

// Walks the cells that the line crosses. Through an exact corner it steps along x first.
bool rp_map_sees(const rp_world *world, rp_vec2 from, rp_vec2 to) {
    const rp_map *map = rp_world_map(world);
    rp_cell cell = rp_cell_at(map, from);
    rp_cell last = rp_cell_at(map, to);
    rp_cell step = {rp_sign(last.x - cell.x), rp_sign(last.y - cell.y)};
    int64_t run = ((int64_t)to.x - from.x) * step.x;
    int64_t rise = ((int64_t)to.y - from.y) * step.y;
    while (!rp_tile_at(world, cell)->solid) {
        if (rp_same_cell(cell, last)) {
            return true;
        }
        int64_t to_column = ((int64_t)(cell.x + (step.x > 0)) * map->tile_size - from.x) * step.x;
        int64_t to_row = ((int64_t)(cell.y + (step.y > 0)) * map->tile_size - from.y) * step.y;
        if (cell.y == last.y || (cell.x != last.x && (uint64_t)to_column * (uint64_t)rise <=
                                                         (uint64_t)to_row * (uint64_t)run)) {
            cell.x += step.x;
        } else {
            cell.y += step.y;
        }
    }
    return false;
}
