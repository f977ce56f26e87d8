#include "bench/meter.h"

#include <SDL.h>
#include <glad/gl.h>

static _Thread_local meter_reading reading;
static bool dry;

// The linker's --wrap gives these their names.
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *old, size_t size) __asm__("__real_realloc");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *counted_realloc(void *old, size_t size) __asm__("__wrap_realloc");

void *counted_malloc(size_t size) {
    reading.allocations++;
    return real_malloc(size);
}

void *counted_calloc(size_t count, size_t size) {
    reading.allocations++;
    return real_calloc(count, size);
}

void *counted_realloc(void *old, size_t size) {
    reading.allocations++;
    return real_realloc(old, size);
}

// It comes before main, since SDL must free each block with the allocator that gave it.
__attribute__((constructor)) static void count_for_sdl(void) {
    SDL_SetMemoryFunctions(counted_malloc, counted_calloc, counted_realloc, free);
}

static bool count_draw(long vertices) {
    reading.draw_calls++;
    reading.vertices += vertices;
    return !dry;
}

static bool count_storage(void) {
    reading.allocations++;
    return true;
}

static bool count_upload(void) {
    reading.uploads++;
    return true;
}

// Each has a name, parameters, arguments, and what counts the call and says whether to pass it on.
// All the draw calls of WebGL2 are here.
#define WATCHED(X)                                                                                 \
    X(DrawArrays, (GLenum m, GLint f, GLsizei n), (m, f, n), count_draw(n))                        \
    X(DrawArraysInstanced, (GLenum m, GLint f, GLsizei n, GLsizei copies), (m, f, n, copies),      \
      count_draw((long)n *copies))                                                                 \
    X(DrawElements, (GLenum m, GLsizei n, GLenum t, const void *i), (m, n, t, i), count_draw(n))   \
    X(DrawElementsInstanced, (GLenum m, GLsizei n, GLenum t, const void *i, GLsizei copies),       \
      (m, n, t, i, copies), count_draw((long)n *copies))                                           \
    X(DrawRangeElements, (GLenum m, GLuint s, GLuint e, GLsizei n, GLenum t, const void *i),       \
      (m, s, e, n, t, i), count_draw(n))                                                           \
    X(Clear, (GLbitfield mask), (mask), !dry)                                                      \
    X(BufferData, (GLenum t, GLsizeiptr size, const void *data, GLenum use), (t, size, data, use), \
      count_upload())                                                                              \
    X(TexImage2D,                                                                                  \
      (GLenum t, GLint l, GLint i, GLsizei w, GLsizei h, GLint b, GLenum f, GLenum y,              \
       const void *p),                                                                             \
      (t, l, i, w, h, b, f, y, p), count_storage())                                                \
    X(RenderbufferStorage, (GLenum t, GLenum f, GLsizei w, GLsizei h), (t, f, w, h),               \
      count_storage())                                                                             \
    X(RenderbufferStorageMultisample, (GLenum t, GLsizei s, GLenum f, GLsizei w, GLsizei h),       \
      (t, s, f, w, h), count_storage())

// NOLINTBEGIN(bugprone-macro-parentheses): the lists bring their own.
#define DEFINE(name, parameters, arguments, passes)      \
    static void(GLAD_API_PTR * real_##name) parameters;  \
    static void GLAD_API_PTR watched_##name parameters { \
        if (passes) {                                    \
            real_##name arguments;                       \
        }                                                \
    }
// NOLINTEND(bugprone-macro-parentheses)
WATCHED(DEFINE)

#define ATTACH(name, parameters, arguments, passes) \
    real_##name = glad_gl##name;                    \
    glad_gl##name = watched_##name;

void meter_attach(void) {
    WATCHED(ATTACH)
}

void meter_set_dry(bool on) {
    dry = on;
}

meter_reading meter_read(void) {
    meter_reading taken = reading;
    reading = (meter_reading){0};
    return taken;
}
