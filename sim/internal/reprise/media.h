// The files that only the window reads: pictures, meshes, sounds and fonts. They are checked here
// with the window's own readers, so that `check` and the window agree.
#ifndef REPRISE_MEDIA_H
#define REPRISE_MEDIA_H

#include <reprise/image.h>
#include <reprise/mesh.h>

// Of sounds and music, ended by NULL. Of two files with one name, the earlier ending counts.
extern const char *const rp_sound_endings[];
bool rp_is_sound_file(const char *path);

// Whether the mixer can play a file's bytes, as a sound or as music.
bool rp_check_sound(const rp_buffer *file, const char *path, bool is_music, rp_error *error);

// Only some builds of the mixer play these.
bool rp_is_opus(const rp_buffer *file);

// Loads one of content's meshes, and gives the number of its texture, or -1 if it has none. `mesh`
// is to be freed whether or not this succeeds.
bool rp_load_content_mesh(rp_mesh *mesh, int *texture, const rp_reader *reader,
                          const rp_content *content, int number, rp_error *error);

enum { RP_FONT_COLUMNS = 16 };

// The font.png and font.json of common/.
typedef struct rp_font_sheet {
    rp_image image;
    int width, height; // of a cell
    int space;         // the width of one
    char *characters;  // in the cells, row by row
} rp_font_sheet;

// `font` is to be freed whether or not this succeeds.
bool rp_font_sheet_load(rp_font_sheet *font, const rp_reader *reader, const char *assets,
                        rp_error *error);
void rp_font_sheet_free(rp_font_sheet *font);

enum { RP_MOST_FONTS = 16 };

// Adds the paths of the fonts of a game's folder, in the order of their names, but for any that a
// replay carries.
bool rp_find_fonts(const rp_reader *reader, const char *folder, rp_strings *paths, rp_error *error);
bool rp_is_font_file(const char *path);

// A TrueType or OpenType font that is whole, or the first of a collection.
typedef struct rp_font_file {
    rp_buffer bytes;          // and then zeros, as far as stb_truetype could read
    int start, character_map; // offsets in those
} rp_font_file;

// Its `bytes` are to be freed whether or not this succeeds.
bool rp_font_file_load(rp_font_file *font, const rp_reader *reader, const char *path,
                       rp_error *error);

// Whether a file's name makes it a picture, a mesh, a sound or a font.
bool rp_is_media_file(const char *path);

// Whether such a file is what its name says. Other files pass. `warnings` is optional.
bool rp_check_media(const rp_reader *reader, const char *path, rp_strings *warnings,
                    rp_error *error);

// Reads all that the window would for some content, and adds a line for each file that is bad.
// `font` shares the sprites' texture, and only its size is used.
void rp_check_content_media(const rp_content *content, const rp_image *font, rp_strings *problems,
                            rp_strings *warnings);

#endif
