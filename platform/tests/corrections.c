// Each game's bundled run, played with wrong guesses that are corrected later, as a peer's are.
#include <reprise/event.h>

#include "support/rig.h"

enum { MOST_TICKS = 6000, LONGEST_LAG = 10, COUNTERS = 4093 };

typedef struct recording {
    rp_play *play;
    rp_recorder *recorder;
    int heard[COUNTERS]; // of each event, by its name
} recording;

static void record(void *recorder, const rp_frame *frame, const rp_world *world) {
    rp_recorder_add(recorder, frame, world);
}

static void start(recording *self, const rp_game *game, const char *path) {
    rp_library library = {bundled_games, REPRISE_SOURCE_DIR "/assets", rp_disk_reader()};
    rp_error error;
    rp_setup setup = rp_default_setup(game);
    rp_content_free(rp_setup_load(&setup, &library, &error));
    rp_replay *run = rp_replay_load(
        &library, text_of(REPRISE_SOURCE_DIR "/replays/%s/%s.replay", game->id, setup.level),
        &error);
    ck_assert_msg(run != NULL, "%s", error.text);
    self->play = rp_play_load(run, RP_SNAPSHOT_BUDGET);
    self->recorder = rp_recorder_start(path, &run->setup, self->play->world, false, &error);
    ck_assert_msg(self->recorder != NULL, "%s", error.text);
    // Nothing that is confirmed is taken back, so this sink has no need to cut.
    rp_play_set_sink(self->play, (rp_tick_sink){self->recorder, record, NULL});
}

static void listen(recording *self) {
    int count = 0;
    const rp_event *events = rp_events(self->play->world, &count);
    for (int i = 0; i < count; i++) {
        self->heard[events[i].name % COUNTERS]++;
    }
}

static void finish(recording *self) {
    rp_error error;
    ck_assert(rp_recorder_finish(self->recorder, self->play->world, NULL, &error));
    rp_play_free(self->play);
}

static const rp_frame *true_frame(const recording *self, int32_t tick) {
    return &rp_replay_span(self->play->replay, tick)->frame;
}

static rp_frame wrong_frame(uint32_t *random) {
    rp_frame frame = {0};
    for (int player = 0; player < RP_MAX_PLAYERS; player++) {
        frame.player[player].buttons = rp_random_next(random);
        frame.player[player].ranges[0] = (int16_t)rp_random_range(random, -9, 9);
    }
    return frame;
}

// The last tick is an ordinary step, which gives out the last correction's events.
static void play_with_guesses(recording *self, int32_t ticks, bool wrongly) {
    rp_play *play = self->play;
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 1);
    while (play->tick < ticks - 1) {
        bool wrong = wrongly && rp_random_range(random, 0, 2) == 0;
        rp_frame guess = wrong ? wrong_frame(random) : *true_frame(self, play->tick + 1);
        rp_play_predict(play, &guess);
        listen(self);
        int32_t known = play->tick - rp_random_range(random, 0, LONGEST_LAG);
        while (play->confirmed < (play->tick == ticks - 1 ? play->tick : known)) {
            rp_play_correct(play, play->confirmed + 1, true_frame(self, play->confirmed + 1), 1);
            rp_play_confirm(play, play->confirmed + 1);
        }
    }
    rp_play_step(play, true_frame(self, ticks));
    listen(self);
}

TEST_ROWS(wrong_guesses_leave_the_files_of_straight_play, BUNDLED_GAME_COUNT) {
    static recording straight;
    static recording right;
    static recording wrong;
    start(&straight, bundled_games[row], "straight.replay");
    start(&right, bundled_games[row], "right.replay");
    start(&wrong, bundled_games[row], "wrong.replay");
    int32_t ticks = rp_min(straight.play->ticks, MOST_TICKS);
    while (straight.play->tick < ticks) {
        rp_play_step(straight.play, true_frame(&straight, straight.play->tick + 1));
        listen(&straight);
    }
    play_with_guesses(&right, ticks, false);
    play_with_guesses(&wrong, ticks, true);
    ck_assert_int_gt(wrong.play->steps, (int64_t)ticks * 3);
    finish(&straight);
    finish(&right);
    finish(&wrong);
    ck_assert(strcmp(read_text("wrong.replay"), read_text("straight.replay")) == 0);
    ck_assert(strcmp(read_text("wrong.golden"), read_text("straight.golden")) == 0);
    int events = 0;
    for (int i = 0; i < COUNTERS; i++) {
        events += straight.heard[i];
        ASSERT(right.heard[i] == straight.heard[i], "an event was repeated or lost");
        ASSERT(wrong.heard[i] >= straight.heard[i], "an event was lost");
    }
    ck_assert_int_gt(events, 10);
}
