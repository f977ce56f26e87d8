// A chamber's room, walls and speeches, and whether its actors suit them.
#include <reprise/level.h>
#include <string.h>

#include "portals.h"

enum { SIDES = 6, SIDE_THICKNESS = 200, THINNEST = 4, MOST_WALLS = 2000 };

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

static bool check_size(rp_vec3 from, rp_vec3 to, int least, const rp_json *at) {
    rp_vec3 size = rp_vec3_sub(to, from);
    return rp_min(size.x, rp_min(size.y, size.z)) >= RP_FIXED(least) ||
           rp_json_fail(at, "\"to\" must be at least %d beyond \"from\" along each axis", least);
}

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

static void enclose(const portals_room *room, portals_wall *walls) {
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
        walls[i] = wall_of(&sides[i]);
    }
}

static bool read_walls(rp_level_loader *level, portals_chamber *chamber) {
    rp_json room = rp_level_key(level, "room");
    rp_json list = rp_level_key(level, "walls");
    size_t count = rp_json_length(&list);
    portals_wall *walls = rp_level_allocate(level, SIDES + count, sizeof *walls);
    bool ok = rp_json_require(&room) &&
              rp_level_read_row(level, "room", RP_FIELDS(PORTALS_ROOM_FIELDS), &chamber->room,
                                &room, NULL) &&
              check_size(chamber->room.from, chamber->room.to, 100, &room) && rp_json_list(&list) &&
              (count <= MOST_WALLS ||
               rp_json_fail(&list, "a chamber may have %d walls at most", MOST_WALLS));
    enclose(&chamber->room, walls);
    for (size_t i = 0; ok && i < count; i++) {
        rp_json item = rp_json_item(&list, i);
        wall_entry entry;
        ok = rp_level_read_row(level, "wall", RP_FIELDS(WALL_FIELDS), &entry, &item, NULL) &&
             check_size(entry.from, entry.to, THINNEST, &item);
        walls[SIDES + i] = wall_of(&entry);
    }
    chamber->walls = walls;
    chamber->wall_count = SIDES + (int)count;
    return ok;
}

static bool read_line(rp_level_loader *level, const rp_json *item, portals_line *line) {
    rp_json key = rp_json_member(item, "text");
    const char *text = "";
    line_entry entry;
    if (!rp_level_read_row(level, "line", RP_FIELDS(LINE_FIELDS), &entry, item, RP_LIST("text")) ||
        !rp_json_require(&key) || !rp_json_string(&key, &text)) {
        return false;
    }
    size_t size = strlen(text) + 1;
    *line = (portals_line){rp_name_of(item->parent->key), entry.sound, entry.ticks,
                           memcpy(rp_level_allocate(level, size, 1), text, size)};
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
    bool free = rp_solids_overlap(&sphere, &inside);
    for (int i = 0; free && i < chamber->wall_count; i++) {
        free = !rp_solids_overlap(&sphere, &chamber->walls[i].solid);
    }
    return free;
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
    bool ok = read_walls(level, chamber) && read_speeches(level, chamber);
    for (int actor = 0; ok && actor < rp_level_actor_count(level); actor++) {
        ok = check_actor(level, chamber, actor);
    }
    return ok;
}
