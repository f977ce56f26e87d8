// The JSON data that Aseprite exports with a sprite sheet, as a hash or as an array. Keys that make
// no difference to the picture are passed over.
#include <stdlib.h>
#include <string.h>

#include "content/sprites.h"

enum { MOST_SHOWN = 1024, MOST_TAGS = 4096, LONGEST_MILLISECONDS = 65535, TICKS_A_SECOND = 60 };

// In the order of their names.
enum { FORWARD, REVERSE, PING_PONG, PING_PONG_REVERSE };
#define DIRECTIONS RP_LIST("forward", "reverse", "pingpong", "pingpong_reverse")

typedef struct animation {
    int from, to, direction;
    int passes; // 0 if it loops
} animation;

typedef struct rp_aseprite_tag {
    const char *name; // it lasts as long as its document
    animation play;
} rp_aseprite_tag;

typedef struct rp_aseprite_frame {
    rp_sheet_frame box;
    int width, height; // before it was trimmed
    int milliseconds;  // -1 if it is not given
} rp_aseprite_frame;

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
static bool read_box(const rp_json *at, rp_aseprite_frame *frame) {
    rp_sheet_frame *out = &frame->box;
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
    frame->width = rp_max(whole[0], 1);
    frame->height = rp_max(whole[1], 1);
    return true;
}

static bool read_frame(const rp_json *at, rp_sheet_data *data) {
    rp_aseprite_frame *frame = RP_APPEND(data->frames, data->frame_count);
    rp_json rotated = rp_json_member(at, "rotated");
    rp_json duration = rp_json_member(at, "duration");
    bool turned = false;
    frame->milliseconds = -1;
    return rp_json_object(at, NULL) && rp_json_bool(&rotated, &turned) &&
           (!turned || rp_json_fail(&rotated, "export the sheet with no frame rotated")) &&
           rp_json_int(&duration, 0, LONGEST_MILLISECONDS, &frame->milliseconds) &&
           read_box(at, frame);
}

static bool read_frames(rp_sheet_data *data) {
    rp_json list = rp_json_member(&data->root, "frames");
    bool ok = true;
    for (size_t i = 0; ok && i < rp_json_length(&list); i++) {
        rp_json item = rp_json_item(&list, i);
        ok = read_frame(&item, data);
    }
    for (rp_json member = {0}; ok && rp_json_next(&list, &member);) {
        ok = read_frame(&member, data);
    }
    return ok && (data->frame_count > 0 ||
                  rp_json_fail(&list, "there are no frames here; export the sheet again"));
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

// One tag that ends too late shows that frames were left out, which may have shifted them all.
static bool read_tags(rp_sheet_data *data) {
    rp_json meta = rp_json_member(&data->root, "meta");
    rp_json list = rp_json_member(&meta, "frameTags");
    bool ok =
        rp_json_list(&list) && (rp_json_length(&list) <= MOST_TAGS ||
                                rp_json_fail(&list, "a sheet may have %d tags at most", MOST_TAGS));
    for (size_t i = 0; ok && i < rp_json_length(&list); i++) {
        rp_aseprite_tag *tag = RP_APPEND(data->tags, data->tag_count);
        rp_json item = rp_json_item(&list, i);
        rp_json name = rp_json_member(&item, "name");
        tag->name = "";
        ok = rp_json_string(&name, &tag->name) && read_tag(&item, data->frame_count, &tag->play);
    }
    return ok;
}

static bool fail_unknown_tag(const rp_sheet_data *data, const rp_json *asked, const char *wanted) {
    const char **names = rp_allocate((size_t)data->tag_count + 1, sizeof *names);
    for (int i = 0; i < data->tag_count; i++) {
        names[i] = data->tags[i].name;
    }
    rp_json_fail_unknown(asked, "tag", wanted, names, (size_t)data->tag_count);
    free((void *)names);
    return false;
}

static bool find_tag(rp_sheet_data *data, const rp_json *asked, animation *out) {
    const char *wanted = "";
    if (!rp_json_string(asked, &wanted) || (data->tag_count == 0 && !read_tags(data))) {
        return false;
    }
    if (data->tag_count == 0) {
        return rp_json_fail(asked, "%s has no tags; export it again with its tags",
                            data->root.file + rp_folder_length(data->root.file));
    }
    int found = 0;
    for (int i = 0; i < data->tag_count; i++) {
        if (rp_same_word(data->tags[i].name, wanted)) {
            *out = data->tags[i].play;
            found++;
        }
    }
    if (found > 1) {
        return rp_json_fail(asked, "%d tags have this name; rename the others", found);
    }
    return found == 1 || fail_unknown_tag(data, asked, wanted);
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
static void list_shown(const rp_sheet_data *data, const animation *play, rp_sprite_info *info,
                       rp_sheet *sheet, rp_sheet_frame *frames) {
    int64_t thousandths = 0; // of a tick
    int32_t end = 0;
    for (int i = 0; i < info->frames; i++) {
        const rp_aseprite_frame *frame = &data->frames[frame_shown(play, i)];
        thousandths += frame->milliseconds >= 0 ? frame->milliseconds * TICKS_A_SECOND
                                                : info->frame_ticks * 1000;
        frames[i] = frame->box;
        frames[i].end = end = rp_max(end + 1, (int32_t)((thousandths + 500) / 1000));
        sheet->width = rp_max(sheet->width, frame->width);
        sheet->height = rp_max(sheet->height, frame->height);
    }
    info->frame_ticks = (end + info->frames / 2) / rp_max(info->frames, 1);
}

static bool choose(rp_sheet_data *data, const rp_json *entry, rp_sprite_info *info,
                   animation *play) {
    rp_json tag = rp_json_member(entry, "tag");
    *play = (animation){0, data->frame_count - 1};
    if (tag.value != NULL && !find_tag(data, &tag, play)) {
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

bool rp_read_aseprite(rp_content *content, rp_sheet_data *data, const rp_json *entry,
                      rp_sprite_info *info, rp_sheet *sheet) {
    const char *file = data->root.file;
    if (memcmp(&sheet->grid, &(rp_sheet_grid){0}, sizeof sheet->grid) != 0) {
        return rp_json_fail(entry, "this gives a grid, and %s gives the frames; remove either",
                            file + rp_folder_length(file));
    }
    animation play;
    if ((data->frame_count == 0 && !read_frames(data)) || !choose(data, entry, info, &play)) {
        return false;
    }
    rp_sheet_frame *frames = rp_own(content, (size_t)info->frames, sizeof *frames);
    *sheet = (rp_sheet){.frames = frames, .file = file};
    list_shown(data, &play, info, sheet, frames);
    return true;
}
