// glibc hides MAP_ANONYMOUS without this.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include <errno.h>
#include <fcntl.h>
#include <reprise/host.h>
#include <reprise/process.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static bool fail_to_start(rp_error *error) {
    return rp_fail(error, (rp_place){0}, "cannot start a process: %s", strerror(errno));
}

void *rp_share_memory(size_t size, rp_error *error) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) { // NOLINT(performance-no-int-to-ptr)
        fail_to_start(error);
        return NULL;
    }
    return memory;
}

void rp_unshare_memory(void *memory, size_t size) {
    munmap(memory, size);
}

// Only a guarded process sets these.
static bool (*is_stuck)(void *context);
static void *guarded;
static pid_t guardian;

// It also ends a process whose parent has been killed.
static void take_pulse(int signal_number) {
    if (is_stuck(guarded) || getppid() != guardian) {
        (void)signal(signal_number, SIG_DFL);
        (void)raise(signal_number);
    }
}

// The timer counts processor time, so a busy machine or a suspended job is not taken for a hang.
static void start_guard(rp_guard guard, void *context, pid_t parent) {
    is_stuck = guard.is_stuck;
    guarded = context;
    guardian = parent;
    struct sigaction action = {.sa_handler = take_pulse, .sa_flags = SA_RESTART};
    struct timeval period = {guard.patience / 1000, guard.patience % 1000 * 1000L};
    sigaction(SIGPROF, &action, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){period, period}, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    int nowhere = guard.quiet ? open("/dev/null", O_WRONLY) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
    }
}

// A program may inherit an order to ignore its children, and then cannot learn how they ended.
static void heed_children(void) {
    (void)signal(SIGCHLD, SIG_DFL);
}

static rp_exit await_exit(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    rp_exit how = {RP_CRASHED};
    if (WIFSIGNALED(status)) {
        how.kind = WTERMSIG(status) == SIGPROF ? RP_HUNG : RP_CRASHED;
        (void)snprintf(how.cause, sizeof how.cause, "%s", strsignal(WTERMSIG(status)));
    } else {
        how.kind = WEXITSTATUS(status) == 0 ? RP_RETURNED : RP_CRASHED;
        (void)snprintf(how.cause, sizeof how.cause, "exit status %d", WEXITSTATUS(status));
    }
    return how;
}

static pid_t fork_guarded(rp_guard guard, void *context) {
    heed_children();
    (void)fflush(stdout);
    pid_t parent = getpid();
    pid_t child = fork();
    if (child == 0) {
        start_guard(guard, context, parent);
    }
    return child;
}

bool rp_run_guarded(void (*work)(void *context), void *context, rp_guard guard, rp_exit *how,
                    rp_error *error) {
    pid_t child = fork_guarded(guard, context);
    if (child < 0) {
        return fail_to_start(error);
    }
    if (child == 0) {
        work(context);
        _exit(0);
    }
    *how = await_exit(child);
    return true;
}

// A program that held an end would keep the other from learning that its holder had gone.
static bool open_pipe(int ends[2]) {
    if (pipe(ends) != 0) {
        return false;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

static void talk_through(int end, const char *mode, rp_talk *talk, void *context) {
    FILE *file = fdopen(end, mode);
    if (file == NULL) {
        close(end);
        return;
    }
    talk(context, file);
    (void)fclose(file);
}

bool rp_hear_guarded(rp_talk *speak, rp_talk *listen, void *context, rp_guard guard, rp_exit *how) {
    int ends[2];
    if (!open_pipe(ends)) {
        return false;
    }
    // The copy ends by flushing every stream.
    (void)fflush(NULL);
    pid_t child = fork_guarded(guard, context);
    if (child == 0) {
        close(ends[0]);
        talk_through(ends[1], "w", speak, context);
        exit(0);
    }
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        return false;
    }
    talk_through(ends[0], "r", listen, context);
    *how = await_exit(child);
    return true;
}

static void read_all(FILE *file, rp_buffer *bytes) {
    char chunk[4096];
    for (size_t size = 0; (size = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        rp_buffer_append(bytes, chunk, size);
    }
}

void rp_read_input(rp_buffer *bytes) {
    read_all(stdin, bytes);
}

// The list and its first word are to be freed.
static char **command_line(const char *program, const char *const *arguments) {
    size_t count = rp_word_count(arguments);
    char **words = rp_allocate(count + 2, sizeof *words);
    words[0] = rp_duplicate(program);
    memcpy(words + 1, arguments, count * sizeof *words);
    return words;
}

void rp_become(const char *program, const char *const *arguments, rp_error *error) {
    char **words = command_line(program, arguments);
    (void)fflush(NULL);
    execv(program, words);
    rp_fail(error, (rp_place){program, 0}, "cannot run this program: %s", strerror(errno));
    free(words[0]);
    free(words);
}

// Linkers remove the old file first.
void rp_release_program_file(const char *program) {
    (void)program;
}

// The files `in` and `out` become the program's standard input and output.
static bool spawn(pid_t *child, const char *program, const char *const *arguments, int in, int out,
                  rp_error *error) {
    char **words = command_line(program, arguments);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
    heed_children();
    int failure = posix_spawnp(child, program, &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    free(words[0]);
    free(words);
    return failure == 0 ||
           rp_fail(error, (rp_place){program, 0}, "cannot run this program: %s", strerror(failure));
}

static bool spawn_self(const char *const *arguments, FILE *in, FILE *out, rp_error *error) {
    char *program = rp_program_path();
    pid_t child = 0;
    bool started = spawn(&child, program, arguments, fileno(in), fileno(out), error);
    free(program);
    if (!started) {
        return false;
    }
    rp_exit how = await_exit(child);
    return how.kind == RP_RETURNED ||
           rp_fail(error, (rp_place){0}, "the process ended early (%s)", how.cause);
}

// Unlike pipes, files cannot fill up and leave each process waiting for the other.
bool rp_run_self(const char *const *arguments, const rp_buffer *input, rp_buffer *output,
                 rp_error *error) {
    FILE *in = tmpfile();
    FILE *out = tmpfile();
    bool ready = in != NULL && out != NULL &&
                 fwrite(rp_buffer_text(input), 1, input->size, in) == input->size &&
                 fflush(in) == 0 && fseek(in, 0, SEEK_SET) == 0;
    bool ok = ready ? spawn_self(arguments, in, out, error) : fail_to_start(error);
    if (ok) {
        rewind(out);
        read_all(out, output);
    }
    if (in != NULL) {
        (void)fclose(in);
    }
    if (out != NULL) {
        (void)fclose(out);
    }
    return ok;
}

struct rp_child {
    pid_t id; // 0 once it has ended
    FILE *output;
};

rp_child *rp_child_start(const char *program, const char *const *arguments, rp_error *error) {
    int ends[2];
    if (!open_pipe(ends)) {
        fail_to_start(error);
        return NULL;
    }
    rp_child *child = rp_allocate(1, sizeof *child);
    child->output = fdopen(ends[0], "r");
    bool started = (child->output != NULL || fail_to_start(error)) &&
                   spawn(&child->id, program, arguments, STDIN_FILENO, ends[1], error);
    close(ends[1]);
    if (!started) {
        (void)(child->output != NULL ? fclose(child->output) : close(ends[0]));
        free(child);
        return NULL;
    }
    return child;
}

bool rp_child_read_line(rp_child *child, rp_buffer *text) {
    char chunk[4096];
    size_t limit = text->size + RP_MAX_FILE_SIZE;
    while (text->size < limit && fgets(chunk, sizeof chunk, child->output) != NULL && *chunk != 0) {
        rp_buffer_add(text, chunk);
        if (text->data[text->size - 1] == '\n') {
            return true;
        }
    }
    return false;
}

rp_exit rp_child_wait(rp_child *child) {
    // One that still has more to say would otherwise wait for ever.
    (void)fclose(child->output);
    child->output = NULL;
    rp_exit how = await_exit(child->id);
    child->id = 0;
    return how;
}

void rp_child_stop(rp_child *child) {
    if (child != NULL && child->id != 0) {
        kill(child->id, SIGKILL);
        rp_child_wait(child);
    }
    free(child);
}
