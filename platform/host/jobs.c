#include <pthread.h>
#include <reprise/host.h>
#include <stdlib.h>

typedef struct job_queue {
    pthread_mutex_t lock;
    size_t count, next;
    bool *done;
    rp_job *job;
    void *context;
} job_queue;

// Does one job, if any is left.
static bool work_once(job_queue *queue) {
    pthread_mutex_lock(&queue->lock);
    size_t number = queue->next;
    queue->next += number < queue->count;
    pthread_mutex_unlock(&queue->lock);
    if (number == queue->count) {
        return false;
    }
    queue->job(queue->context, number);
    pthread_mutex_lock(&queue->lock);
    queue->done[number] = true;
    pthread_mutex_unlock(&queue->lock);
    return true;
}

static void *work(void *queue) {
    while (work_once(queue)) {
    }
    return NULL;
}

static bool is_done(job_queue *queue, size_t number) {
    pthread_mutex_lock(&queue->lock);
    bool done = number < queue->count && queue->done[number];
    pthread_mutex_unlock(&queue->lock);
    return done;
}

// The caller is one of the workers, so the jobs get done even if no thread can be started.
void rp_run_jobs(size_t count, int threads, rp_job *job, rp_job *report, void *context) {
    job_queue queue = {PTHREAD_MUTEX_INITIALIZER,        count, 0,
                       rp_allocate(count, sizeof(bool)), job,   context};
    pthread_t *helpers = rp_allocate((size_t)threads, sizeof *helpers);
    size_t started = 0;
    while (started + 1 < (size_t)threads && started + 1 < count &&
           pthread_create(&helpers[started], NULL, work, &queue) == 0) {
        started++;
    }
    size_t reported = 0;
    while (work_once(&queue)) {
        while (is_done(&queue, reported)) {
            report(context, reported++);
        }
    }
    for (size_t i = 0; i < started; i++) {
        pthread_join(helpers[i], NULL);
    }
    while (reported < count) {
        report(context, reported++);
    }
    free(helpers);
    free(queue.done);
}
