#include <pthread.h>

#include "support/plays.h"
#include "world/hash.h"

enum { TICKS = 2000, THREADS = 6 };

typedef struct play_job {
    const rp_content *content;
    rp_setup setup;
    uint64_t chain; // of every tick's hash
} play_job;

static play_job job_of(int number, uint64_t seed) {
    play_job job = {.setup = real_setup(number, seed)};
    job.content = load(&job.setup);
    return job;
}

static uint64_t chain_of(const play_job *job) {
    rp_world *world = rp_world_create(job->content, &job->setup);
    masher hands = masher_of(job->setup.seed);
    uint64_t chain = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        rp_step(world, mash(&hands));
        chain = rp_chain(chain, rp_world_hash(world));
    }
    rp_world_destroy(world);
    return chain;
}

TEST_ROWS(a_play_is_the_same_after_others_and_on_content_loaded_anew, REAL_PLAYS) {
    play_job job = job_of(row, 1);
    uint64_t alone = chain_of(&job);
    play_job other_seed = job;
    other_seed.setup.seed = 2;
    play_job other_game = job_of(REAL_PLAYS - 1 - row, 3);
    ck_assert_uint_ne(chain_of(&other_seed), alone);
    ck_assert_uint_ne(chain_of(&other_game), alone);
    ck_assert_uint_eq(chain_of(&job), alone);
    job = job_of(row, 1);
    ck_assert_uint_eq(chain_of(&job), alone);
}

// Unlike threads, this interleaves at every tick whatever the scheduler does.
TEST_ROWS(worlds_stepped_in_turn_do_not_disturb_each_other, REAL_PLAYS) {
    play_job job = job_of(row, 1);
    rp_world *world = create(job.content, &job.setup);
    rp_world *other = create(job.content, &job.setup);
    masher hands = masher_of(1);
    masher other_hands = masher_of(2);
    for (int tick = 0; tick < TICKS; tick++) {
        rp_step(world, mash(&hands));
        rp_step(other, mash(&other_hands));
        job.chain = rp_chain(job.chain, rp_world_hash(world));
    }
    ck_assert_uint_eq(job.chain, chain_of(&job));
}

static void *play_all(void *context) {
    play_job *jobs = context;
    for (int i = 0; i < REAL_PLAYS; i++) {
        jobs[i].chain = chain_of(&jobs[i]);
    }
    return NULL;
}

TEST(worlds_on_several_threads_share_content_and_match_those_played_alone) {
    static play_job jobs[THREADS][REAL_PLAYS];
    for (int i = 0; i < REAL_PLAYS; i++) {
        play_job job = job_of(i, 0);
        for (int thread = 0; thread < THREADS; thread++, job.setup.seed++) {
            jobs[thread][i] = job;
        }
    }
    pthread_t threads[THREADS];
    for (int thread = 0; thread < THREADS; thread++) {
        ck_assert_int_eq(pthread_create(&threads[thread], NULL, play_all, jobs[thread]), 0);
    }
    for (int thread = 0; thread < THREADS; thread++) {
        ck_assert_int_eq(pthread_join(threads[thread], NULL), 0);
    }
    for (int i = 0; i < THREADS * REAL_PLAYS; i++) {
        const play_job *job = &jobs[i / REAL_PLAYS][i % REAL_PLAYS];
        ck_assert_uint_eq(job->chain, chain_of(job));
    }
}
