// Counts what drawing does by standing between it and the libraries that it calls.
#ifndef REPRISE_BENCH_METER_H
#define REPRISE_BENCH_METER_H

#include <stdbool.h>

typedef struct meter_reading {
    long draw_calls, vertices;
    // Calls on this thread: of malloc, calloc and realloc by Reprise's code, of SDL's allocator by
    // anyone, and those that give a texture or a renderbuffer its storage. What other libraries and
    // the OpenGL driver allocate for themselves is not seen.
    long allocations;
    long uploads; // calls of glBufferData, for each of which a driver may find new storage
} meter_reading;

// Call it each time that a window has been opened, which loads OpenGL's functions anew.
void meter_attach(void);

// While it is dry, draw calls and clears never reach the driver, so a frame costs next to nothing.
void meter_set_dry(bool on);

// What has happened since the last reading.
meter_reading meter_read(void);

#endif
