// Other processes on Windows. It cannot copy a process, so guarded work has no guard here.
#include <fcntl.h>
#include <io.h>
#include <reprise/host.h>
#include <reprise/process.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

typedef struct piped {
    HANDLE process, input, output; // the last two are this process's ends, or NULL
} piped;

// A program splits its own command line. Backslashes count only before a quote.
static void add_quoted(rp_buffer *line, const char *word) {
    rp_buffer_add(line, line->size > 0 ? " \"" : "\"");
    for (const char *at = word; *at != '\0'; at++) {
        char after = at[strspn(at, "\\")];
        rp_buffer_add(line,
                      *at == '"' || (*at == '\\' && (after == '"' || after == '\0')) ? "\\" : "");
        rp_buffer_append(line, at, 1);
    }
    rp_buffer_add(line, "\"");
}

static void close_handle(HANDLE *handle) {
    if (*handle != NULL) {
        CloseHandle(*handle);
    }
    *handle = NULL;
}

static bool spawn(piped *self, const char *program, const char *const *arguments, bool fed,
                  bool read, rp_error *error) {
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdOutput = read || fed ? NULL : GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION made = {0};
    rp_buffer line = {0};
    add_quoted(&line, program);
    for (; *arguments != NULL; arguments++) {
        add_quoted(&line, *arguments);
    }
    *self = (piped){0};
    bool ok = (!fed ||
               (CreatePipe(&start.hStdInput, &self->input, NULL, 0) &&
                SetHandleInformation(start.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT))) &&
              (!read || (CreatePipe(&self->output, &start.hStdOutput, NULL, 0) &&
                         SetHandleInformation(start.hStdOutput, HANDLE_FLAG_INHERIT,
                                              HANDLE_FLAG_INHERIT))) &&
              CreateProcessA(NULL, line.data, NULL, NULL, TRUE, 0, NULL, NULL, &start, &made);
    if (!ok) {
        rp_fail(error, (rp_place){program}, "cannot run this program: Windows error %lu",
                GetLastError());
        close_handle(&self->input);
        close_handle(&self->output);
    }
    self->process = made.hProcess;
    close_handle(&made.hThread);
    close_handle(&start.hStdInput);
    close_handle(&start.hStdOutput);
    rp_buffer_free(&line);
    return ok;
}

static bool give(const piped *self, const void *bytes, size_t size) {
    DWORD written = 0;
    return WriteFile(self->input, bytes, (DWORD)size, &written, NULL) && written == size;
}

static bool take(const piped *self, rp_buffer *bytes) {
    char chunk[4096];
    DWORD size = 0;
    bool more = ReadFile(self->output, chunk, sizeof chunk, &size, NULL);
    rp_buffer_append(bytes, chunk, size);
    return more;
}

static DWORD finish(piped *self) {
    DWORD status = 1;
    close_handle(&self->input);
    close_handle(&self->output);
    WaitForSingleObject(self->process, INFINITE);
    GetExitCodeProcess(self->process, &status);
    close_handle(&self->process);
    return status;
}

void rp_become(const char *program, const char *const *arguments, rp_error *error) {
    piped self;
    (void)fflush(NULL);
    if (spawn(&self, program, arguments, false, false, error)) {
        exit(0);
    }
}

// The copy keeps the file's time, so a build tool sees no change. Names that cannot be removed are
// those of programs that are still running.
void rp_release_program_file(const char *program) {
    enum { NAMES = 16 };
    rp_buffer aside = {0};
    bool moved = false;
    for (int number = 0; number < NAMES; number++) {
        rp_buffer_truncate(&aside, 0);
        rp_buffer_printf(&aside, "%s.%d.old", program, number);
        DeleteFileA(aside.data);
        if (!moved && MoveFileA(program, aside.data)) {
            moved = CopyFileA(aside.data, program, TRUE) || !MoveFileA(aside.data, program);
        }
    }
    rp_buffer_free(&aside);
}

struct rp_feed {
    piped piped;
};

rp_feed *rp_feed_start(const char *const *arguments, rp_error *error) {
    rp_feed *feed = rp_allocate(1, sizeof *feed);
    if (!spawn(&feed->piped, arguments[0], arguments + 1, true, false, error)) {
        free(feed);
        return NULL;
    }
    return feed;
}

bool rp_feed_write(rp_feed *feed, const void *bytes, size_t size) {
    return give(&feed->piped, bytes, size);
}

bool rp_feed_finish(rp_feed *feed) {
    DWORD status = finish(&feed->piped);
    free(feed);
    return status == 0;
}

bool rp_run_self(const char *const *arguments, const rp_buffer *input, rp_buffer *output,
                 rp_error *error) {
    char *program = rp_program_path();
    piped self;
    bool ok = spawn(&self, program, arguments, true, true, error);
    if (ok) {
        give(&self, rp_buffer_text(input), input->size);
        close_handle(&self.input);
        while (take(&self, output)) {
        }
        ok = finish(&self) == 0 ||
             rp_fail(error, (rp_place){program}, "a fresh copy of this program failed");
    }
    free(program);
    return ok;
}

struct rp_child {
    piped piped;
    rp_buffer waiting; // output of which the first `taken` bytes have been given out
    size_t taken;
};

rp_child *rp_child_start(const char *program, const char *const *arguments, rp_error *error) {
    rp_child *child = rp_allocate(1, sizeof *child);
    if (!spawn(&child->piped, program, arguments, false, true, error)) {
        free(child);
        return NULL;
    }
    return child;
}

bool rp_child_read_line(rp_child *child, rp_buffer *text) {
    for (size_t count = 0; count < RP_MAX_FILE_SIZE; count++) {
        while (child->taken == child->waiting.size) {
            rp_buffer_truncate(&child->waiting, 0);
            child->taken = 0;
            if (!take(&child->piped, &child->waiting)) {
                return false;
            }
        }
        char letter = child->waiting.data[child->taken++];
        rp_buffer_append(text, &letter, letter != '\r');
        if (letter == '\n') {
            return true;
        }
    }
    return false;
}

rp_exit rp_child_wait(rp_child *child) {
    DWORD status = finish(&child->piped);
    rp_exit how = {status == 0 ? RP_RETURNED : RP_CRASHED};
    (void)snprintf(how.cause, sizeof how.cause, "exit status %#lx", status);
    return how;
}

void rp_child_stop(rp_child *child) {
    if (child == NULL) {
        return;
    }
    if (child->piped.process != NULL) {
        TerminateProcess(child->piped.process, 1);
        finish(&child->piped);
    }
    rp_buffer_free(&child->waiting);
    free(child);
}

// Only rp_run_self's child reads it, and what that writes back is bytes too.
void rp_read_input(rp_buffer *bytes) {
    _setmode(_fileno(stdout), _O_BINARY);
    while (take(&(piped){.output = GetStdHandle(STD_INPUT_HANDLE)}, bytes)) {
    }
}

void *rp_share_memory(size_t size, rp_error *error) {
    void *memory = VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (memory == NULL) {
        rp_fail(error, (rp_place){0}, "there is not enough memory for %zu MB", size >> 20);
    }
    return memory;
}

void rp_unshare_memory(void *memory, size_t size) {
    (void)size;
    VirtualFree(memory, 0, MEM_RELEASE);
}

bool rp_run_guarded(void (*work)(void *context), void *context, rp_guard guard, rp_exit *how,
                    rp_error *error) {
    (void)guard, (void)error;
    work(context);
    *how = (rp_exit){RP_RETURNED};
    return true;
}

bool rp_hear_guarded(rp_talk *speak, rp_talk *listen, void *context, rp_guard guard, rp_exit *how) {
    (void)speak, (void)listen, (void)context, (void)guard, (void)how;
    return false;
}
