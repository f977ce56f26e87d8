// A chamber's room, walls, furniture and words, and whether its actors suit them.
#include <stdlib.h>
#include <string.h>

#include "load_halls.h"

enum { SIDES = 6, SIDE_THICKNESS = 200 };

#define WALL_FIELDS(F, A)                                                                  \
    PORTALS_BOX_FIELDS(F, A)                                                               \
    F(ENUM, material, "only plaster takes portals", .choices = RP_WORDS(portals_material)) \
    F(ANGLE, rotation, "degrees about its centre")                                         \
    F(ANGLE, pitch, "degrees that its +x side is raised")
RP_STRUCT(wall_entry, WALL_FIELDS);

#define LINE_FIELDS(F, A)                                \
    F(NAME, sound, "its voice", .asset = RP_ASSET_SOUND) \
    F(INT, ticks, "that it lasts", .initial = 180, RP_RANGE(1, 36000))
RP_STRUCT(line_entry, LINE_FIELDS);

static portals_wall wall_of(const wall_entry *entry) {
    rp_vec3 half = rp_vec3_scale(rp_vec3_sub(entry->to, entry->from), RP_ONE / 2);
    rp_vec3 centre = rp_vec3_add(entry->from, half);
    rp_solid solid =
        (entry->rotation | entry->pitch) == 0
            ? rp_aligned_box(centre, half)
            : rp_oriented_box(centre, half,
                              rp_axes_of_angles((rp_angles){entry->rotation, entry->pitch}));
    return (portals_wall){solid, rp_solid_reach(&solid), (portals_material)entry->material};
}

static void enclose(const portals_room *room, portals_role role, portals_wall_list *walls) {
    rp_vec3 thick =
        RP_VEC3(RP_FIXED(SIDE_THICKNESS), RP_FIXED(SIDE_THICKNESS), RP_FIXED(SIDE_THICKNESS));
    wall_entry sides[SIDES];
    for (int i = 0; i < SIDES; i++) {
        sides[i] = (wall_entry){rp_vec3_sub(room->from, thick), rp_vec3_add(room->to, thick)};
    }
    sides[0].to.x = room->from.x;
    sides[1].from.x = room->to.x;
    sides[2].to.y = room->from.y;
    sides[3].from.y = room->to.y;
    sides[4].to.z = room->from.z;
    sides[PORTALS_ROOF].from.z = room->to.z;
    for (int i = 0; i < SIDES; i++) {
        sides[i].to.z = i < 4 ? room->to.z : sides[i].to.z;
        portals_wall side = wall_of(&sides[i]);
        side.role = role;
        *RP_APPEND(walls->items, walls->count) = side;
    }
}

static bool check_count(const rp_json *list, const char *what) {
    return rp_json_list(list) &&
           (rp_json_length(list) <= PORTALS_MOST_WALLS ||
            rp_json_fail(list, "a chamber may have %d %s at most", PORTALS_MOST_WALLS, what));
}

static bool read_walls(rp_level_loader *level, portals_wall_list *walls) {
    rp_json list = rp_level_key(level, "walls");
    bool ok = check_count(&list, "walls");
    for (size_t i = 0; ok && i < rp_json_length(&list); i++) {
        rp_json item = rp_json_item(&list, i);
        wall_entry entry;
        ok = rp_level_read_row(level, "wall", RP_FIELDS(WALL_FIELDS), &entry, &item, NULL) &&
             portals_check_size(entry.from, entry.to, PORTALS_THINNEST, &item);
        *RP_APPEND(walls->items, walls->count) = wall_of(&entry);
    }
    return ok;
}

// Its box is given in its own space.
static portals_wall wall_round(const portals_furniture *piece) {
    rp_space space = {piece->position, rp_axes_of_angles((rp_angles){piece->rotation})};
    portals_wall wall = wall_of(&(wall_entry){piece->from, piece->to, .rotation = piece->rotation});
    wall.solid.centre = rp_space_out(&space, wall.solid.centre);
    wall.role = PORTALS_FURNITURE;
    return wall;
}

static bool read_furniture(rp_level_loader *level, portals_chamber *chamber,
                           portals_wall_list *walls) {
    rp_json list = rp_level_key(level, "furniture");
    bool ok = check_count(&list, "pieces of furniture");
    size_t count = ok ? rp_json_length(&list) : 0;
    portals_furniture *pieces = rp_level_allocate(level, count, sizeof *pieces);
    for (size_t i = 0; ok && i < count; i++) {
        rp_json item = rp_json_item(&list, i);
        ok = rp_level_read_row(level, "piece of furniture", RP_FIELDS(PORTALS_FURNITURE_FIELDS),
                               &pieces[i], &item, NULL) &&
             portals_check_size(pieces[i].from, pieces[i].to, PORTALS_THINNEST, &item);
        *RP_APPEND(walls->items, walls->count) = wall_round(&pieces[i]);
    }
    chamber->furniture = pieces;
    chamber->furniture_count = (int)count;
    return ok;
}

static bool read_building(rp_level_loader *level, portals_chamber *chamber) {
    rp_json room = rp_level_key(level, "room");
    rp_json halls = rp_level_key(level, "halls");
    if (!rp_json_require(&room) ||
        !rp_level_read_row(level, "room", RP_FIELDS(PORTALS_ROOM_FIELDS), &chamber->room, &room,
                           NULL) ||
        !portals_check_size(chamber->room.from, chamber->room.to, 100, &room)) {
        return false;
    }
    portals_wall_list walls = {0};
    enclose(&chamber->room, rp_json_length(&halls) > 0 ? PORTALS_SURROUND : PORTALS_BOX, &walls);
    bool ok = portals_read_halls(level, chamber, &walls) && read_walls(level, &walls) &&
              read_furniture(level, chamber, &walls);
    chamber->walls = portals_keep(level, walls.items, walls.count, sizeof *walls.items);
    chamber->wall_count = walls.count;
    free(walls.items);
    return ok;
}

// It leaves `kept` as it is if the key is absent.
static bool read_text(rp_level_loader *level, const rp_json *key, const char **kept) {
    const char *text = NULL;
    if (!rp_json_string(key, &text)) {
        return false;
    }
    *kept = text != NULL ? portals_keep(level, text, (int)strlen(text) + 1, 1) : *kept;
    return true;
}

static bool read_line(rp_level_loader *level, const rp_json *item, portals_line *line) {
    rp_json key = rp_json_member(item, "text");
    const char *text = "";
    line_entry entry;
    if (!rp_level_read_row(level, "line", RP_FIELDS(LINE_FIELDS), &entry, item, RP_LIST("text")) ||
        !rp_json_require(&key) || !read_text(level, &key, &text)) {
        return false;
    }
    *line = (portals_line){rp_name_of(item->parent->key), entry.sound, entry.ticks, text};
    return true;
}

static bool read_speeches(rp_level_loader *level, portals_chamber *chamber) {
    rp_json speeches = rp_level_key(level, "speeches");
    bool ok = rp_json_object(&speeches, NULL);
    size_t count = 0;
    for (rp_json list = {0}; ok && rp_json_next(&speeches, &list);) {
        ok = rp_json_list(&list);
        count += rp_json_length(&list);
    }
    portals_line *lines = rp_level_allocate(level, count, sizeof *lines);
    chamber->lines = lines;
    for (rp_json list = {0}; ok && rp_json_next(&speeches, &list);) {
        for (size_t i = 0; ok && i < rp_json_length(&list); i++) {
            rp_json item = rp_json_item(&list, i);
            ok = read_line(level, &item, &lines[chamber->line_count++]);
        }
    }
    return ok;
}

static bool has_room(const portals_chamber *chamber, rp_solid sphere) {
    const portals_room *room = &chamber->room;
    rp_vec3 half = rp_vec3_scale(rp_vec3_sub(room->to, room->from), RP_ONE / 2);
    rp_solid inside = rp_aligned_box(rp_vec3_add(room->from, half), half);
    bool clear = rp_solids_overlap(&sphere, &inside);
    for (int i = 0; clear && i < chamber->wall_count; i++) {
        clear = chamber->walls[i].material == portals_material_curtain ||
                !rp_solids_overlap(&sphere, &chamber->walls[i].solid);
    }
    return clear;
}

static bool fits_where_it_is(const portals_chamber *chamber, rp_vec2 opening, rp_space portal) {
    rp_ray back = {rp_vec3_moved(portal.origin, portal.axes.forward, RP_ONE / 2),
                   rp_dir_opposite(portal.axes.forward), RP_ONE};
    for (const portals_wall *wall = chamber->walls; wall < chamber->walls + chamber->wall_count;
         wall++) {
        rp_space fitted = portal;
        rp_hit hit;
        if (rp_cast_solid(&back, &wall->solid, &hit) && hit.distance > 0 &&
            portals_fit(chamber, wall, opening, NULL, &fitted) &&
            rp_vec3_shorter_than(rp_vec3_sub(fitted.origin, portal.origin), RP_ONE)) {
            return true;
        }
    }
    return false;
}

// Actors here have no children, so their numbers are those of their entries.
static bool check_actor(rp_level_loader *level, const portals_chamber *chamber, int actor) {
    const rp_transform *transform = RP_LEVEL_GET(level, rp_transform, actor);
    const portals_mover *mover = RP_LEVEL_GET(level, portals_mover, actor);
    const portals_portal *portal = RP_LEVEL_GET(level, portals_portal, actor);
    const portals_trigger *trigger = RP_LEVEL_GET(level, portals_trigger, actor);
    const portals_tuning *tuning = rp_level_tuning(level);
    rp_json actors = rp_level_key(level, "actors");
    rp_json entry = rp_json_item(&actors, (size_t)actor);
    if (mover != NULL &&
        !has_room(chamber, rp_sphere(transform->position, mover->radius - RP_ONE))) {
        return rp_json_fail(
            &entry, "this actor is in a wall or outside the room; its centre must be %d from any",
            (int)rp_floor(mover->radius));
    }
    if (portal != NULL && portal->open &&
        !fits_where_it_is(chamber, tuning->opening, rp_transform_space(transform))) {
        return rp_json_fail(
            &entry, "an open portal must lie wholly on the face of one plaster wall, facing out");
    }
    return trigger == NULL || trigger->speech == 0 ||
           portals_find_speech(chamber, trigger->speech) != NULL ||
           rp_json_fail(&entry, "this trigger's speech is not among the level's \"speeches\"");
}

bool portals_load_level(rp_level_loader *level) {
    portals_chamber *chamber = rp_level_keep(level, sizeof *chamber);
    rp_json hint = rp_level_key(level, "hint");
    rp_json letter = rp_level_key(level, "letter");
    bool ok = read_building(level, chamber) && read_speeches(level, chamber) &&
              read_text(level, &hint, &chamber->hint) &&
              read_text(level, &letter, &chamber->letter);
    for (int actor = 0; ok && actor < rp_level_actor_count(level); actor++) {
        ok = check_actor(level, chamber, actor);
    }
    return ok;
}
