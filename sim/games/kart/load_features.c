// A race's "features", and what each node of its lines knows of the way ahead.
#include <reprise/level.h>

#include "kart.h"

enum {
    CRATE_ROOM = 24, // units beyond a row's ends that its crates reach
    BEND_LENGTH = 600,
    RUN_UP = 650, // units in which a kart gathers the speed for a leap
    PROBES = 8,   // of the ground, along each stretch
};

// From a column and a row of the file, whose first row is the terrain's last.
static bool place_point(const rp_terrain *ground, const rp_json *key, rp_vec2 *point) {
    rp_fixed last = RP_FIXED(ground->points - 1);
    if (point->x < 0 || point->y < 0 || point->x > last || point->y > last) {
        return rp_json_fail(key, "this is off the map, whose columns and rows go from 0 to %d",
                            (int)ground->points - 1);
    }
    *point = (rp_vec2){ground->start + rp_mul(point->x, ground->cell),
                       ground->start + rp_mul(last - point->y, ground->cell)};
    return true;
}

static void measure(kart_feature *feature, rp_fixed kart_radius) {
    const kart_feature_keys *keys = &feature->keys;
    rp_vec2 whole = rp_vec2_sub(keys->to, keys->at);
    feature->length = rp_vec2_length(whole);
    feature->way = kart_way_of(whole, feature->length);
    bool turns = keys->kind == kart_kind_sweeper;
    rp_vec2 far = turns ? keys->at : keys->to;
    rp_fixed margin = rp_max(keys->radius, RP_FIXED(CRATE_ROOM)) + kart_radius +
                      (turns ? rp_min(feature->length, 2 * RP_SPACE_LIMIT) : 0);
    feature->low =
        (rp_vec2){rp_min(keys->at.x, far.x) - margin, rp_min(keys->at.y, far.y) - margin};
    feature->high =
        (rp_vec2){rp_max(keys->at.x, far.x) + margin, rp_max(keys->at.y, far.y) + margin};
}

static bool read_feature(rp_level_loader *level, const kart_track *track, const rp_json *item,
                         kart_feature *feature) {
    kart_feature_keys *keys = &feature->keys;
    rp_json kind = rp_json_member(item, "kind");
    rp_json at = rp_json_member(item, "at");
    rp_json to = rp_json_member(item, "to");
    rp_json mesh = rp_json_member(item, "mesh");
    if (!rp_level_read_row(level, "feature", RP_FIELDS(KART_FEATURE_FIELDS), keys, item, NULL) ||
        !rp_json_require(&kind) || !rp_json_require(&at)) {
        return false;
    }
    bool has_body = keys->kind == kart_kind_walker || keys->kind == kart_kind_roller;
    bool has_way = has_body || keys->kind == kart_kind_belt || keys->kind == kart_kind_gust ||
                   keys->kind == kart_kind_sweeper || keys->count > 1;
    keys->to = to.value != NULL ? keys->to : keys->at;
    if ((has_body && !rp_json_require(&mesh)) || (has_way && !rp_json_require(&to)) ||
        !place_point(&track->ground, &at, &keys->at) ||
        !place_point(&track->ground, &to, &keys->to)) {
        return false;
    }
    measure(feature, ((const kart_tuning *)rp_level_tuning(level))->radius);
    return true;
}

bool kart_read_features(rp_level_loader *level, kart_track *track) {
    rp_json race = rp_level_key(level, "race");
    rp_json list = rp_json_member(&race, "features");
    if (!rp_json_list(&list)) {
        return false;
    }
    if (rp_json_length(&list) > KART_MOST_FEATURES) {
        return rp_json_fail(&list, "a track may have %d features at most", KART_MOST_FEATURES);
    }
    track->feature_count = (int32_t)rp_json_length(&list);
    track->features = rp_level_allocate(level, rp_json_length(&list) + 1, sizeof(kart_feature));
    for (int32_t i = 0, crates = 0; i < track->feature_count; i++) {
        kart_feature *feature = &track->features[i];
        rp_json item = rp_json_item(&list, (size_t)i);
        if (!read_feature(level, track, &item, feature)) {
            return false;
        }
        feature->first_crate = crates;
        crates += feature->keys.kind == kart_kind_crates ? feature->keys.count : 0;
        if (crates > KART_MOST_CRATES) {
            return rp_json_fail(&item, "a track may have %d crates at most", KART_MOST_CRATES);
        }
    }
    return true;
}

static rp_vec2 stretch_from(const kart_line *line, int32_t node, int32_t nodes_on) {
    return rp_vec2_sub(kart_node_of(line, node + nodes_on)->at, kart_node_of(line, node)->at);
}

static int32_t units_between(const kart_line *line, int32_t node, int32_t later) {
    return rp_wrap(kart_node_of(line, later)->along - kart_node_of(line, node)->along,
                   line->length);
}

static void measure_line(kart_line *line) {
    for (int32_t i = 0; i < line->count; i++) {
        rp_vec2 chord = stretch_from(line, i - 1, 2);
        line->nodes[i].way = kart_way_of(chord, rp_vec2_length(chord));
        line->nodes[i].along = line->length;
        line->length += rp_floor(rp_vec2_length(stretch_from(line, i, 1))) + 1;
    }
    for (int32_t i = 0; i < line->count; i++) {
        int32_t turn = (int32_t)(rp_vec2_angle(kart_node_of(line, i + 2)->way) -
                                 rp_vec2_angle(line->nodes[i].way));
        int32_t degrees = turn / (int32_t)rp_degrees(RP_ONE);
        line->nodes[i].bend = degrees * BEND_LENGTH / rp_max(units_between(line, i, i + 2), 1);
    }
}

static bool is_wet(const kart_track *track, int32_t node) {
    const kart_line *line = track->lines;
    for (int probe = 0; track->race.sea != 0 && probe < PROBES; probe++) {
        rp_vec2 at = rp_vec2_add(line->nodes[node].at, rp_vec2_scale(stretch_from(line, node, 1),
                                                                     RP_RATIO(probe, PROBES)));
        if (rp_terrain_height(&track->ground, at) < track->race.sea_level + track->race.tide) {
            return true;
        }
    }
    return false;
}

void kart_survey_lines(kart_track *track) {
    kart_line *middle = track->lines;
    for (int i = 0; i < KART_LINES; i++) {
        measure_line(&track->lines[i]);
    }
    for (int32_t wet = 0; wet < middle->count; wet++) {
        for (int32_t back = is_wet(track, wet) ? 0 : middle->count;
             back < middle->count && units_between(middle, wet - back, wet) < RUN_UP; back++) {
            middle->nodes[rp_wrap(wet - back, middle->count)].unsafe = true;
        }
    }
}
