// The font's two files: a grid of cells, and a list of the characters in them.
#include <reprise/finder.h>
#include <reprise/json.h>
#include <reprise/media.h>
#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

// The text is from JSON, and so is sound UTF-8.
static int64_t count_characters(const char *text) {
    int64_t count = 0;
    for (; *text != '\0'; text++) {
        count += (*text & 0xC0) != 0x80;
    }
    return count;
}

static bool read_layout(rp_font_sheet *font, const rp_json *root) {
    rp_json cell = rp_json_member(root, "cell");
    rp_json width = rp_json_item(&cell, 0);
    rp_json height = rp_json_item(&cell, 1);
    rp_json space = rp_json_member(root, "space");
    rp_json characters = rp_json_member(root, "characters");
    int widest = font->image.width / RP_FONT_COLUMNS;
    const char *text = "";
    if (!rp_json_object(root, RP_LIST("cell", "space", "characters")) || !rp_json_require(&cell) ||
        !rp_json_int(&width, 1, widest, &font->width) ||
        !rp_json_int(&height, 1, font->image.height, &font->height) ||
        !rp_json_int(&space, 1, font->width, &font->space) || !rp_json_string(&characters, &text)) {
        return false;
    }
    font->characters = rp_duplicate(text);
    int64_t cells = (int64_t)(font->image.height / font->height) * RP_FONT_COLUMNS;
    return (*text != '\0' && font->width <= widest && count_characters(text) <= cells) ||
           rp_json_fail(&characters, "these must be one or more, and fit the cells of font.png");
}

bool rp_font_sheet_load(rp_font_sheet *font, const rp_reader *reader, const char *assets,
                        rp_error *error) {
    rp_buffer path = {0};
    rp_json root = {0};
    *font = (rp_font_sheet){.width = 1, .height = 1};
    rp_buffer_add(&path, assets);
    bool ok = rp_follow_path(reader, &path, "common/font.png", NULL, NULL, error) &&
              rp_image_load(&font->image, reader, path.data, error);
    rp_buffer_truncate(&path, strlen(assets));
    ok = ok && rp_follow_path(reader, &path, "common/font.json", NULL, NULL, error) &&
         rp_json_open(&root, reader, path.data, error) && read_layout(font, &root);
    rp_json_close(&root);
    rp_buffer_free(&path);
    return ok;
}

void rp_font_sheet_free(rp_font_sheet *font) {
    rp_image_free(&font->image);
    free(font->characters);
}
