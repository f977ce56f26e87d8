// Keeping each game's faces, and the order in which fonts are tried.
#include "canvas/fonts.h"

#include <stdlib.h>

// Shares of the em, for a face with no H, or with one that cannot be a letter.
#define USUAL_CAPITAL 0.7F
#define LEAST_CAPITAL 0.25F

// How many pixels high the capitals of a pixel font may be, for it to keep its pixels' size.
enum { LEAST_ROWS = 5, MOST_ROWS = 8 };

int rp_face_glyph(const rp_face *face, uint32_t code) {
    int index = stbtt_FindGlyphIndex(&face->info, (int)code);
    return index > 0 && index < face->info.numGlyphs ? index : 0;
}

static int common_divisor(int a, int b) {
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

// Every corner of a letter of a pixel font is on a row. Any other font gives next to nothing.
static int row_height(const rp_face *face) {
    stbtt_vertex *corners = NULL;
    int count = stbtt_GetGlyphShape(&face->info, rp_face_glyph(face, 'S'), &corners);
    int height = 0;
    for (int i = 0; i < count; i++) {
        height = common_divisor(height, abs(corners[i].y));
    }
    stbtt_FreeShape(&face->info, corners);
    return height;
}

static float unit_of(const rp_face *face) {
    const stbtt_fontinfo *info = &face->info;
    float em = 1 / stbtt_ScaleForMappingEmToPixels(info, 1);
    int capital = rp_face_glyph(face, 'H');
    int top = 0;
    if (capital != 0) {
        stbtt_GetGlyphBox(info, capital, NULL, NULL, NULL, &top);
    }
    int row = row_height(face);
    if (row > 0 && top >= LEAST_ROWS * row && top <= MOST_ROWS * row) {
        return 1 / (float)row;
    }
    return RP_CAPITAL_HEIGHT / ((float)top >= LEAST_CAPITAL * em ? (float)top : USUAL_CAPITAL * em);
}

// stb_truetype takes the table of an OTF's outlines to be 512 MB long.
static void end_with_file(stbtt__buf *part, const rp_buffer *file) {
    if (part->size > 0) {
        part->size = (int)((const unsigned char *)file->data + file->size - part->data);
    }
}

static bool load_face(rp_face *face, const rp_reader *reader, const char *path, rp_error *error) {
    if (!rp_font_file_load(&face->file, reader, path, error)) {
        return false;
    }
    if (!stbtt_InitFont(&face->info, (unsigned char *)face->file.bytes.data, face->file.start)) {
        return rp_fail(error, (rp_place){path},
                       "this font's outlines are of a sort that is not read");
    }
    // Its own choice may be a table of variants, which maps no character.
    face->info.index_map = face->file.character_map;
    end_with_file(&face->info.cff, &face->file.bytes);
    end_with_file(&face->info.fdselect, &face->file.bytes);
    face->unit = unit_of(face);
    return true;
}

static void free_faces(rp_game_faces *game) {
    for (int i = 0; i < game->count; i++) {
        rp_buffer_free(&game->faces[i].file.bytes);
    }
    free(game->faces);
}

static rp_game_faces *faces_of(rp_fonts *fonts, rp_name game) {
    for (int i = 0; i < fonts->game_count; i++) {
        if (fonts->games[i].game == game) {
            return &fonts->games[i];
        }
    }
    return RP_APPEND(fonts->games, fonts->game_count);
}

bool rp_fonts_load(rp_fonts *fonts, const rp_reader *reader, const rp_game_info *game,
                   rp_error *error) {
    rp_game_faces loaded = {rp_name_of(game->game->id)};
    rp_strings paths = {0};
    bool ok = rp_find_fonts(reader, game->folder, &paths, error);
    for (size_t i = 0; ok && i < paths.count; i++) {
        ok = load_face(RP_APPEND(loaded.faces, loaded.count), reader, paths.items[i], error);
    }
    rp_strings_free(&paths);
    if (!ok) {
        free_faces(&loaded);
        return false;
    }
    rp_game_faces *kept = faces_of(fonts, loaded.game);
    free_faces(kept);
    *kept = loaded;
    rp_fonts_choose(fonts, loaded.game, true);
    return true;
}

static void add_to_order(rp_fonts *fonts, const rp_game_faces *game) {
    for (int i = 0; i < game->count && fonts->count < RP_MOST_IN_ORDER; i++) {
        fonts->order[fonts->count++] = &game->faces[i];
    }
}

void rp_fonts_choose(rp_fonts *fonts, rp_name game, bool others_too) {
    fonts->count = 0;
    for (int i = 0; i < fonts->game_count; i++) {
        if (fonts->games[i].game == game) {
            add_to_order(fonts, &fonts->games[i]);
        }
    }
    fonts->order[fonts->count++] = NULL;
    for (int i = 0; others_too && i < fonts->game_count; i++) {
        if (fonts->games[i].game != game) {
            add_to_order(fonts, &fonts->games[i]);
        }
    }
}

void rp_fonts_free(rp_fonts *fonts) {
    rp_pixel_font_free(&fonts->pixel);
    for (int i = 0; i < fonts->game_count; i++) {
        free_faces(&fonts->games[i]);
    }
    free(fonts->games);
}
