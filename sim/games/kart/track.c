// The geometry of a track: its gates and lines, and where its moving parts are at a time.
#include "track.h"

bool kart_passes(const kart_gate *gate, rp_vec2 from, rp_vec2 to) {
    rp_vec2 across = rp_vec2_sub(gate->right, gate->left);
    rp_vec2 move = rp_vec2_sub(to, from);
    return kart_cross(across, rp_vec2_sub(from, gate->left)) <= 0 &&
           kart_cross(across, rp_vec2_sub(to, gate->left)) > 0 &&
           kart_cross(move, rp_vec2_sub(gate->left, from)) >= 0 &&
           kart_cross(move, rp_vec2_sub(gate->right, from)) <= 0;
}

static uint64_t distance_squared(rp_vec2 at, rp_vec2 from, rp_vec2 to) {
    rp_vec2 stretch = rp_vec2_sub(to, from);
    rp_vec2 way = rp_vec2_sub(at, from);
    int64_t whole = (int64_t)(rp_vec2_length_squared(stretch) / RP_ONE);
    int64_t share = ((int64_t)way.x * stretch.x + (int64_t)way.y * stretch.y) / (whole + 1);
    share = share < 0 ? 0 : share;
    return rp_vec2_length_squared(
        rp_vec2_sub(way, rp_vec2_scale(stretch, share > RP_ONE ? RP_ONE : (rp_fixed)share)));
}

int32_t kart_nearest_stretch(const kart_line *line, rp_vec2 at) {
    int32_t nearest = 0;
    uint64_t least = UINT64_MAX;
    for (int32_t i = 0; i < line->count; i++) {
        uint64_t distance =
            distance_squared(at, line->nodes[i].at, line->nodes[(i + 1) % line->count].at);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

rp_fixed kart_sea_level(const kart_race *race, int32_t ticks) {
    if (race->sea == 0 || race->tide == 0) {
        return race->sea != 0 ? race->sea_level : INT32_MIN / 2;
    }
    rp_angle turn = (rp_angle)RP_RATIO(rp_wrap(ticks, race->tide_ticks), race->tide_ticks) << 16;
    return race->sea_level + (race->tide - rp_mul_unit(race->tide, rp_cos(turn))) / 2;
}

rp_fixed kart_phase(const kart_feature *feature, int32_t ticks) {
    return RP_RATIO(rp_wrap(ticks + feature->keys.phase, feature->keys.ticks), feature->keys.ticks);
}

bool kart_is_working(const kart_feature *feature, rp_fixed phase) {
    switch (feature->keys.kind) {
    case kart_kind_gust:
        return phase >= KART_GUSTS_FROM;
    case kart_kind_geyser:
        return phase >= KART_BLOWS_FROM;
    case kart_kind_roller:
        return phase >= KART_ROLLER_END && phase < RP_ONE - KART_ROLLER_END;
    default:
        return true;
    }
}

rp_vec2 kart_moving_part(const kart_feature *feature, rp_fixed phase) {
    rp_vec2 whole = rp_vec2_sub(feature->keys.to, feature->keys.at);
    if (feature->keys.kind == kart_kind_sweeper) {
        return rp_vec2_add(feature->keys.at, rp_vec2_rotate(whole, (rp_angle)phase << 16));
    }
    bool returns = feature->keys.kind == kart_kind_walker;
    rp_fixed share = returns ? RP_ONE - rp_abs(2 * phase - RP_ONE) : phase;
    return rp_vec2_add(feature->keys.at, rp_vec2_scale(whole, share));
}

rp_vec2 kart_offset_from(const kart_feature *feature, rp_fixed phase, rp_vec2 point) {
    int32_t kind = feature->keys.kind;
    if (kind == kart_kind_walker || kind == kart_kind_roller) {
        return rp_vec2_sub(point, kart_moving_part(feature, phase));
    }
    rp_vec2 way =
        rp_vec2_rotate(feature->way, kind == kart_kind_sweeper ? (rp_angle)phase << 16 : 0);
    rp_vec2 offset = rp_vec2_sub(point, feature->keys.at);
    return rp_vec2_sub(offset,
                       rp_vec2_scale(way, rp_clamp(kart_along(offset, way), 0, feature->length)));
}

rp_vec2 kart_crate_spot(const kart_feature *row, int32_t crate) {
    rp_fixed along = row->length / rp_max(row->keys.count - 1, 1) * crate;
    return rp_vec2_add(row->keys.at, rp_vec2_scale(row->way, along));
}
