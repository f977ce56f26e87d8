// Another program, which reads what it is fed from its standard input.
#include <errno.h>
#include <reprise/host.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

struct rp_feed {
    pid_t child;
    FILE *input;
};

rp_feed *rp_feed_start(const char *const *arguments, rp_error *error) {
    int ends[2];
    pid_t child = 0;
    int failure = pipe(ends) == 0 ? 0 : errno;
    if (failure == 0) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
        posix_spawn_file_actions_addclose(&actions, ends[1]);
        failure =
            posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[0]);
        if (failure != 0) {
            close(ends[1]);
        }
    }
    if (failure != 0) {
        rp_fail(error, (rp_place){arguments[0]}, "cannot run this program: %s", strerror(failure));
        return NULL;
    }
    // A program that gives up must not take this one with it.
    (void)signal(SIGPIPE, SIG_IGN);
    rp_feed *feed = rp_allocate(1, sizeof *feed);
    *feed = (rp_feed){child, fdopen(ends[1], "wb")};
    return feed;
}

bool rp_feed_write(rp_feed *feed, const void *bytes, size_t size) {
    return feed->input != NULL && fwrite(bytes, 1, size, feed->input) == size;
}

bool rp_feed_finish(rp_feed *feed) {
    int status = 0;
    bool fed = feed->input != NULL && fclose(feed->input) == 0;
    bool ended = waitpid(feed->child, &status, 0) == feed->child;
    free(feed);
    return fed && ended && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
