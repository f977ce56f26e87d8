// Goldens, and the states that `diff` reads from another build. Both are held against one play.
#include <reprise/golden.h>
#include <reprise/states.h>
#include <reprise/trail.h>
#include <stdlib.h>
#include <string.h>

#include "support/fuzzing.h"

// seeds.py blesses the same play.
#define PLAY "reprise-replay 1\ngame pong\n70 up\n"

static rp_replay *replay;
static rp_buffer first_state;

static void prepare(void) {
    rp_error error;
    replay = rp_replay_load(fuzz_library(), "play.replay", &error);
    require(replay != NULL, error.text);
    rp_playback playback = rp_playback_start(replay);
    rp_states_write_tick(&playback, &(int){0}, &first_state);
    rp_playback_stop(&playback);
}

static void try_golden(void) {
    rp_error error;
    rp_golden *golden = rp_golden_load(&fuzz_library()->reader, "input.golden", &error);
    if (golden == NULL) {
        require_message(&error);
        return;
    }
    rp_verdict verdict = {0};
    rp_check_replay(replay, (rp_check_options){.golden = golden, .explain = true}, &verdict);
    require(verdict.failures.count > 0 || rp_golden_is_finished(golden),
            "only a finished golden passes");
    require_printable_lines(&verdict.failures);
    require_printable_lines(&verdict.details);
    require_printable_lines(&verdict.warnings);
    rp_verdict_free(&verdict);
    free(rp_golden_trail(golden).points);
    rp_golden_free(golden);
}

static void try_states(const uint8_t *data, size_t size) {
    rp_buffer block = {0};
    rp_strings differences = {0};
    rp_buffer_append(&block, data, size);
    rp_states_pair pair = rp_states_pair_of(replay->content, "", block.data, NULL);
    rp_states_compare(&pair, first_state.data, block.data, &differences);
    rp_states_pair_free(&pair);
    rp_states_compare_content(replay->content, block.data, &differences);
    require_printable_lines(&differences);
    rp_strings_free(&differences);
    rp_buffer_free(&block);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    put_bytes("play.replay", PLAY, strlen(PLAY));
    put_bytes("input.golden", data, size);
    if (replay == NULL) {
        prepare();
    }
    if (size > 0 && *data == 't') {
        try_states(data, size);
    } else {
        try_golden();
    }
    forget_files();
    return 0;
}
