// Memory, growing text and lists of strings.
#include <reprise/reading.h>
#include <reprise/text.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void (*no_memory_handler)(void);

void rp_on_no_memory(void (*handler)(void)) {
    no_memory_handler = handler;
}

static void *or_exit(void *memory) {
    if (memory == NULL) {
        if (no_memory_handler != NULL) {
            no_memory_handler();
        }
        (void)fputs("reprise: out of memory\n", stderr);
        _Exit(2);
    }
    return memory;
}

void *rp_allocate(size_t count, size_t size) {
    return or_exit(calloc(count > 0 ? count : 1, size > 0 ? size : 1));
}

char *rp_duplicate(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(rp_allocate(size, 1), text, size);
}

void *rp_grow(void *items, size_t count, size_t size) {
    bool full = (count & (count - 1)) == 0;
    if (full) {
        items = or_exit(realloc(items, (count > 0 ? count * 2 : 1) * size));
    }
    memset((char *)items + count * size, 0, size);
    return items;
}

static char *make_room(rp_buffer *buffer, size_t size) {
    if (buffer->data == NULL || buffer->size + size >= buffer->capacity) {
        buffer->capacity = (buffer->size + size) * 2 + 64;
        buffer->data = or_exit(realloc(buffer->data, buffer->capacity));
    }
    char *end = buffer->data + buffer->size;
    buffer->size += size;
    end[size] = '\0';
    return end;
}

void rp_buffer_append(rp_buffer *buffer, const void *bytes, size_t size) {
    char *end = make_room(buffer, size);
    if (size > 0) {
        memcpy(end, bytes, size);
    }
}

void rp_buffer_add(rp_buffer *buffer, const char *text) {
    rp_buffer_append(buffer, text, strlen(text));
}

void rp_buffer_printf(rp_buffer *buffer, const char *format, ...) {
    char short_text[256];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(short_text, sizeof short_text, format, arguments);
    va_end(arguments);
    size_t size = length > 0 ? (size_t)length : 0;
    if (size < sizeof short_text) {
        rp_buffer_append(buffer, short_text, size);
        return;
    }
    va_start(arguments, format);
    (void)vsnprintf(make_room(buffer, size), size + 1, format, arguments);
    va_end(arguments);
}

void rp_buffer_add_json_string(rp_buffer *buffer, const char *text) {
    char *printable = rp_duplicate(text);
    rp_make_printable(printable);
    rp_buffer_add(buffer, "\"");
    for (const char *at = printable; *at != '\0'; at++) {
        if (*at == '"' || *at == '\\') {
            rp_buffer_add(buffer, "\\");
        }
        rp_buffer_append(buffer, at, 1);
    }
    rp_buffer_add(buffer, "\"");
    free(printable);
}

void rp_buffer_truncate(rp_buffer *buffer, size_t size) {
    if (size < buffer->size) {
        buffer->size = size;
        buffer->data[size] = '\0';
    }
}

void rp_buffer_free(rp_buffer *buffer) {
    free(buffer->data);
    *buffer = (rp_buffer){0};
}

const char *rp_buffer_text(const rp_buffer *buffer) {
    return buffer->data != NULL ? buffer->data : "";
}

void rp_strings_add(rp_strings *strings, const char *text) {
    *RP_APPEND(strings->items, strings->count) = rp_duplicate(text);
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void rp_strings_sort(rp_strings *strings) {
    if (strings->count == 0) {
        return;
    }
    qsort(strings->items, strings->count, sizeof *strings->items, compare_strings);
    size_t kept = 1;
    for (size_t i = 1; i < strings->count; i++) {
        if (strcmp(strings->items[i], strings->items[kept - 1]) == 0) {
            free(strings->items[i]);
        } else {
            strings->items[kept++] = strings->items[i];
        }
    }
    strings->count = kept;
}

void rp_strings_free(rp_strings *strings) {
    for (size_t i = 0; i < strings->count; i++) {
        free(strings->items[i]);
    }
    free(strings->items);
    *strings = (rp_strings){0};
}

void rp_add_list(rp_buffer *out, const rp_strings *names, size_t most) {
    size_t shown = names->count <= most + 1 ? names->count : most;
    for (size_t i = 0; i < shown; i++) {
        const char *separator = i + 1 == names->count ? " and " : ", ";
        rp_buffer_printf(out, "%s%s", i > 0 ? separator : "", names->items[i]);
    }
    if (shown < names->count) {
        rp_buffer_printf(out, " and %zu more", names->count - shown);
    }
}
