#include <inttypes.h>
#include <reprise/replay.h>
#include <string.h>

#include <reprise/lines.h>

rp_replay_writer rp_replay_writer_start(const rp_setup *setup) {
    const rp_game *game = setup->game;
    rp_replay_writer writer = {
        .game = game, .revision = rp_setup_revision(setup), .players = setup->players};
    rp_buffer *text = &writer.text;
    rp_buffer_printf(text, "reprise-replay %d\ngame %s\nlevel ", RP_REPLAY_VERSION, game->id);
    rp_add_word(text, setup->level);
    rp_buffer_printf(text, "\nseed %" PRIu64 "\nrules %d\nplayers %d\n", setup->seed, setup->rules,
                     setup->players);
    const rp_option *options = writer.revision.options;
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        rp_buffer_printf(text, "option %s %s\n", options[i].name, rp_option_text(setup, i));
    }
    rp_buffer_add(text, "\n");
    return writer;
}

// The frame as a step sees it, so that whatever is written reads back.
static rp_frame legal_frame(const rp_replay_writer *writer, const rp_frame *frame) {
    const rp_range *ranges = writer->revision.ranges;
    uint32_t buttons = (uint32_t)(((uint64_t)1 << rp_word_count(writer->revision.buttons)) - 1);
    rp_frame legal = {0};
    for (int player = 0; player < writer->players; player++) {
        legal.player[player].buttons = frame->player[player].buttons & buttons;
        for (int i = 0; ranges != NULL && ranges[i].name != NULL; i++) {
            legal.player[player].ranges[i] =
                (int16_t)rp_clamp(frame->player[player].ranges[i], ranges[i].min, ranges[i].max);
        }
    }
    return legal;
}

void rp_replay_writer_add(rp_replay_writer *writer, const rp_frame *frame) {
    rp_frame legal = legal_frame(writer, frame);
    if (memcmp(&legal, &writer->frame, sizeof legal) != 0) {
        rp_replay_writer_flush(writer);
        writer->frame = legal;
    }
    writer->held++;
}

static void write_input(rp_buffer *text, const rp_game *game, const rp_input *input,
                        const char *prefix) {
    for (size_t i = 0; i < rp_word_count(game->buttons); i++) {
        if ((input->buttons >> i & 1U) != 0) {
            rp_buffer_printf(text, " %s%s", prefix, game->buttons[i]);
        }
    }
    for (int i = 0; i < RP_MAX_RANGES; i++) {
        if (input->ranges[i] != 0) {
            rp_buffer_printf(text, " %s%s=%d", prefix, game->ranges[i].name, input->ranges[i]);
        }
    }
}

void rp_replay_writer_flush(rp_replay_writer *writer) {
    if (writer->held == 0) {
        return;
    }
    rp_buffer *text = &writer->text;
    rp_buffer_printf(text, "%" PRId32, writer->held);
    size_t bare = text->size;
    for (int player = 0; player < writer->players; player++) {
        const char prefix[] = {'p', (char)('1' + player), '.', '\0'};
        write_input(text, writer->game, &writer->frame.player[player], player > 0 ? prefix : "");
    }
    rp_buffer_add(text, text->size == bare ? " -\n" : "\n");
    writer->held = 0;
}
