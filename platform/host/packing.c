#include <reprise/host.h>
#include <reprise/lines.h>
#include <reprise/own_assets.h>

#define LEVEL_FOLDER "packed/"

static bool write_level(rp_buffer *out, const rp_replay *replay, rp_error *error) {
    const rp_reader *reader = &rp_content_game(replay->content)->reader;
    const char *level = replay->setup.level;
    rp_strings files = {0};
    rp_buffer path = {0};
    rp_buffer bytes = {0};
    rp_content_level_files(replay->content, &files);
    bool ok = true;
    for (size_t i = 0; ok && i < files.count; i++) {
        rp_buffer_truncate(&path, 0);
        rp_buffer_truncate(&bytes, 0);
        rp_buffer_printf(&path, "%.*s%s", (int)(rp_base_name(level) - level), level,
                         files.items[i]);
        ok = reader->read(reader->context, path.data, &bytes, error);
        rp_buffer_truncate(&path, 0);
        rp_buffer_printf(&path, LEVEL_FOLDER "%s", files.items[i]);
        if (i == 0) {
            rp_buffer_add(out, "level ");
            rp_add_word(out, path.data);
            rp_buffer_add(out, "\n");
        }
        rp_write_file_line(out, path.data, &bytes);
    }
    rp_buffer_free(&path);
    rp_buffer_free(&bytes);
    rp_strings_free(&files);
    return ok;
}

// The new lines go after the one that names the game.
bool rp_write_packed(rp_buffer *out, const rp_reader *reader, const rp_replay *replay,
                     rp_error *error) {
    rp_buffer text = {0};
    bool ok = rp_read_text(reader, replay->path, &text, error);
    rp_lines lines = {text.data, {replay->path}};
    for (char *line = NULL; ok && (line = rp_next_line(&lines)) != NULL;) {
        size_t before = out->size;
        rp_words words;
        rp_buffer_printf(out, "%s\n", line);
        ok = rp_split_words(line, &words, lines.place, error);
        const char *keyword = ok && words.count > 0 ? words.items[0] : "";
        if (rp_same_word(keyword, "file") ||
            (rp_same_word(keyword, "level") && rp_setup_has_level_file(&replay->setup))) {
            rp_buffer_truncate(out, before);
        } else if (rp_same_word(keyword, "game")) {
            ok = write_level(out, replay, error) &&
                 rp_write_own_assets(out, &replay->setup, replay->content, replay->pack, error);
        }
    }
    rp_buffer_free(&text);
    return ok;
}
