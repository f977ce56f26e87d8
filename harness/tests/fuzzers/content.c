// Levels, maps, tables, prefabs, move lists and the rest of a game's folder. The input opens with
// "GAME LEVEL", and files follow. What loads is played and written.
#include <reprise/inspect.h>
#include <reprise/setup.h>
#include <reprise/sheets.h>
#include <stdlib.h>
#include <string.h>

#include "support/fuzzing.h"

enum { TICKS = 40 };

static void require_text(const rp_buffer *written) {
    char *text = rp_duplicate(written->data);
    for (char *end = strchr(text, '\n'); end != NULL; end = strchr(end, '\n')) {
        *end = ' ';
    }
    require_printable(text);
    free(text);
}

static void play(const rp_content *content, const rp_setup *setup) {
    rp_world *world = rp_world_create(content, setup);
    uint32_t random[RP_RANDOM_WORDS];
    rp_frame frame = {0};
    rp_random_seed(random, rp_world_hash(world));
    for (int tick = 0; tick < TICKS; tick++) {
        frame.player[0].buttons = tick % 8 == 0 ? rp_random_next(random) : frame.player[0].buttons;
        rp_step(world, &frame);
    }
    rp_breach breach;
    if (!rp_world_audit(world, &breach)) {
        require_printable(breach.words.text);
    }
    rp_buffer written = {0};
    rp_world_write(world, &written);
    require_text(&written);
    rp_buffer_free(&written);
    rp_world_destroy(world);
}

static void require_frames_fit(const rp_atlas_plan *plan) {
    for (int i = 0; i < plan->count; i++) {
        const rp_planned_frame *frame = &plan->frames[i];
        const rp_sheet_frame *from = &frame->from;
        require(from->x >= 0 && from->x + from->width <= frame->image.width && from->y >= 0 &&
                    from->y + from->height <= frame->image.height,
                "a frame is in its picture");
        require(frame->x + frame->width < plan->width && frame->y + frame->height < plan->height,
                "a frame is in the texture");
    }
}

// The bundled sprites are strips, which are left out for speed.
static void cut_sheets(const rp_content *content) {
    rp_atlas_plan plan = {0};
    rp_error error;
    bool ok = true;
    for (int i = 0; ok && i < rp_content_count(content, RP_ASSET_SPRITE); i++) {
        rp_picture picture = rp_picture_of(content, i);
        int32_t length = rp_frame_start(&picture.info, picture.sheet, picture.info.frames);
        require(rp_frames_over(&picture.info, picture.sheet, length - 1) == picture.info.frames - 1,
                "a sprite ends with its last frame");
        ok = picture.sheet == NULL ||
             rp_plan_picture(&plan, &fuzz_library()->reader, &picture, &error);
    }
    if (ok && rp_arrange_plan(&plan, RP_LARGEST_ATLAS, &error)) {
        require_frames_fit(&plan);
    } else {
        require_message(&error);
    }
    rp_plan_free(&plan);
}

static void try_level(const char *id, const char *level) {
    rp_error error;
    const rp_game *game = rp_find_game(fuzz_library(), id, (rp_place){0}, &error);
    if (game == NULL) {
        return;
    }
    rp_setup setup = rp_default_setup(game);
    rp_content *content = rp_setup_set(&setup, "level", level, (rp_place){"level"}, &error)
                              ? rp_setup_load(&setup, fuzz_library(), &error)
                              : NULL;
    if (content != NULL) {
        cut_sheets(content);
        play(content, &setup);
    } else {
        require_message(&error);
    }
    rp_content_free(content);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    rp_buffer first = {0};
    rp_buffer_append(&first, data, size);
    first.data[strcspn(first.data, "\n")] = '\0';
    char *space = strchr(first.data, ' ');
    if (space != NULL) {
        *space = '\0';
        put_files("first", data, size);
        try_level(first.data, space + 1);
        forget_files();
    }
    rp_buffer_free(&first);
    return 0;
}
