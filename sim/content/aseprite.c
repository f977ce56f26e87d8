// The JSON data that Aseprite exports with a sprite sheet, as a hash or as an array. Keys that make
// no difference to the picture are passed over.
#include <stdlib.h>
#include <string.h>

#include "content/sprites.h"

enum { MOST_SHOWN = 1024, LONGEST_MILLISECONDS = 65535, TICKS_A_SECOND = 60 };

// In the order of their names.
enum { FORWARD, REVERSE, PING_PONG, PING_PONG_REVERSE };
#define DIRECTIONS RP_LIST("forward", "reverse", "pingpong", "pingpong_reverse")

typedef struct animation {
    int from, to, direction;
    int passes; // 0 if it loops
} animation;

bool rp_is_aseprite_data(const rp_json *root) {
    return rp_json_member(root, "frames").value != NULL &&
           rp_json_member(root, "meta").value != NULL;
}

static bool read_number(const rp_json *object, const char *key, int min, int max, int *out) {
    rp_json member = rp_json_member(object, key);
    return rp_json_require(&member) && rp_json_int(&member, min, max, out);
}

static bool read_pair(const rp_json *frame, const char *key, const char *const *parts, int min,
                      int *first, int *second) {
    rp_json object = rp_json_member(frame, key);
    return object.value == NULL || (read_number(&object, parts[0], min, RP_MAX_IMAGE_SIDE, first) &&
                                    read_number(&object, parts[1], min, RP_MAX_IMAGE_SIDE, second));
}

// Aseprite's "inner padding" widens a frame's box evenly, beyond the pixels that it stands for.
static bool read_box(const rp_json *at, rp_sheet_frame *out, rp_sheet *sheet) {
    rp_json box = rp_json_member(at, "frame");
    if (!rp_json_require(&box) || !read_pair(at, "frame", RP_LIST("x", "y"), 0, &out->x, &out->y) ||
        !read_pair(at, "frame", RP_LIST("w", "h"), 0, &out->width, &out->height)) {
        return false;
    }
    int kept[] = {out->width, out->height};
    int whole[] = {out->width, out->height};
    if (!read_pair(at, "spriteSourceSize", RP_LIST("x", "y"), 0, &out->left, &out->top) ||
        !read_pair(at, "spriteSourceSize", RP_LIST("w", "h"), 0, &kept[0], &kept[1]) ||
        !read_pair(at, "sourceSize", RP_LIST("w", "h"), 1, &whole[0], &whole[1])) {
        return false;
    }
    out->left -= rp_max(out->width - kept[0], 0) / 2;
    out->top -= rp_max(out->height - kept[1], 0) / 2;
    sheet->width = rp_max(sheet->width, rp_max(whole[0], 1));
    sheet->height = rp_max(sheet->height, rp_max(whole[1], 1));
    return true;
}

static bool read_frame(const rp_json *at, rp_sheet_frame *out, rp_sheet *sheet, int *milliseconds) {
    rp_json rotated = rp_json_member(at, "rotated");
    rp_json duration = rp_json_member(at, "duration");
    bool turned = false;
    return rp_json_object(at, NULL) && rp_json_bool(&rotated, &turned) &&
           (!turned || rp_json_fail(&rotated, "export the sheet with no frame rotated")) &&
           rp_json_int(&duration, 0, LONGEST_MILLISECONDS, milliseconds) &&
           read_box(at, out, sheet);
}

// Aseprite writes the number of passes as a string.
static bool read_tag(const rp_json *tag, int count, animation *out) {
    rp_json direction = rp_json_member(tag, "direction");
    rp_json repeat = rp_json_member(tag, "repeat");
    const char *way = "forward";
    const char *times = "0";
    uint64_t passes = 0;
    if (!read_number(tag, "from", 0, INT32_MAX, &out->from) ||
        !read_number(tag, "to", out->from, INT32_MAX, &out->to) ||
        !rp_json_string(&direction, &way) || !rp_json_string(&repeat, &times)) {
        return false;
    }
    if (out->to >= count) {
        return rp_json_fail(tag,
                            "this tag ends at frame %d, and the last is %d; export every "
                            "frame, the empty ones too",
                            out->to, count - 1);
    }
    if (!rp_parse_count(times, MOST_SHOWN, &passes)) {
        return rp_json_fail(&repeat, "this must be from 0 to %d", MOST_SHOWN);
    }
    out->passes = (int)passes;
    out->direction = rp_find_word(DIRECTIONS, way);
    return out->direction >= 0 || rp_json_fail_unknown(&direction, "direction", way, DIRECTIONS,
                                                       rp_word_count(DIRECTIONS));
}

static bool find_tag(const rp_json *data, const rp_json *asked, int count, animation *out) {
    rp_json meta = rp_json_member(data, "meta");
    rp_json tags = rp_json_member(&meta, "frameTags");
    const char *wanted = "";
    rp_strings names = {0};
    size_t found = SIZE_MAX;
    bool ok = rp_json_string(asked, &wanted) && rp_json_list(&tags);
    for (size_t i = 0; ok && i < rp_json_length(&tags); i++) {
        rp_json tag = rp_json_item(&tags, i);
        rp_json key = rp_json_member(&tag, "name");
        const char *name = "";
        ok = rp_json_string(&key, &name);
        if (ok && rp_same_word(name, wanted)) {
            ok = found == SIZE_MAX || rp_json_fail(&key, "an earlier tag has this name too");
            found = i;
        }
        rp_strings_add(&names, name);
    }
    rp_json tag = rp_json_item(&tags, found);
    ok = ok &&
         (found != SIZE_MAX ? read_tag(&tag, count, out)
                            : rp_json_fail_unknown(asked, "tag", wanted,
                                                   (const char *const *)names.items, names.count));
    rp_strings_free(&names);
    return ok;
}

// A ping-pong shows the frame at which it turns only once.
static int64_t count_shown(const animation *play) {
    int64_t span = play->to - play->from;
    if (play->direction < PING_PONG || span == 0) {
        return (span + 1) * rp_max(play->passes, 1);
    }
    return play->passes > 0 ? span * play->passes + 1 : span * 2;
}

static int frame_shown(const animation *play, int step) {
    int span = play->to - play->from;
    int along = step % (play->direction < PING_PONG || span == 0 ? span + 1 : span * 2);
    along = along <= span ? along : span * 2 - along;
    bool reversed = play->direction == REVERSE || play->direction == PING_PONG_REVERSE;
    return reversed ? play->to - along : play->from + along;
}

// Each end is rounded by itself, so that the whole keeps its length.
static bool read_shown(const rp_json *all, const animation *play, rp_sprite_info *info,
                       rp_sheet *sheet, rp_sheet_frame *frames) {
    int64_t thousandths = 0; // of a tick
    int32_t end = 0;
    for (int i = 0; i < info->frames; i++) {
        int milliseconds = -1;
        if (!read_frame(&all[frame_shown(play, i)], &frames[i], sheet, &milliseconds)) {
            return false;
        }
        thousandths += milliseconds >= 0 ? milliseconds * TICKS_A_SECOND : info->frame_ticks * 1000;
        frames[i].end = end = rp_max(end + 1, (int32_t)((thousandths + 500) / 1000));
    }
    info->frame_ticks = (end + info->frames / 2) / rp_max(info->frames, 1);
    return true;
}

static bool choose(const rp_json *data, const rp_json *entry, int count, rp_sprite_info *info,
                   animation *play) {
    rp_json tag = rp_json_member(entry, "tag");
    *play = (animation){0, count - 1};
    if (tag.value != NULL && !find_tag(data, &tag, count, play)) {
        return false;
    }
    if (count_shown(play) > MOST_SHOWN) {
        return rp_json_fail(entry, "it would show over %d frames; choose fewer with a \"tag\"",
                            MOST_SHOWN);
    }
    info->frames = (int32_t)count_shown(play);
    if (play->passes > 0 && rp_json_member(entry, "loop").value == NULL) {
        info->loop = false;
    }
    return true;
}

bool rp_read_aseprite(rp_content *content, const rp_json *data, const rp_json *entry,
                      rp_sprite_info *info, rp_sheet *sheet) {
    if (memcmp(&sheet->grid, &(rp_sheet_grid){0}, sizeof sheet->grid) != 0) {
        return rp_json_fail(entry, "this gives a grid, and %s gives the frames; remove either",
                            data->file + rp_folder_length(data->file));
    }
    rp_json list = rp_json_member(data, "frames");
    rp_json *all = NULL;
    int count = 0;
    for (size_t i = 0; i < rp_json_length(&list); i++) {
        *RP_APPEND(all, count) = rp_json_item(&list, i);
    }
    for (rp_json member = {0}; rp_json_next(&list, &member);) {
        *RP_APPEND(all, count) = member;
    }
    if (count == 0) {
        return rp_json_fail(&list, "there are no frames here; export the sheet again");
    }
    animation play;
    bool ok = choose(data, entry, count, info, &play);
    if (ok) {
        rp_sheet_frame *frames = rp_own(content, (size_t)info->frames, sizeof *frames);
        *sheet = (rp_sheet){.frames = frames, .file = data->file};
        ok = read_shown(all, &play, info, sheet, frames);
    }
    free(all);
    return ok;
}
