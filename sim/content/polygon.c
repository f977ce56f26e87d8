// Cutting a face into triangles: a fan if it is convex, and otherwise by ear clipping, which cuts
// off one corner after another whose triangle holds no other corner.
#include "content/mesh_reader.h"

// For a whole mesh, so that no file takes more than a moment.
enum { MOST_EAR_TESTS = 100000000 };

static float size_of(float value) {
    return value < 0 ? -value : value;
}

// Drops the axis that the face looks along, so that its corners go anticlockwise.
static void flatten(corner *corners, int count, const float normal[3]) {
    int axis = size_of(normal[1]) > size_of(normal[0]);
    axis = size_of(normal[2]) > size_of(normal[axis]) ? 2 : axis;
    bool backward = normal[axis] < 0;
    for (int i = 0; i < count; i++) {
        corners[i].flat[backward] = corners[i].vertex.position[(axis + 1) % 3];
        corners[i].flat[!backward] = corners[i].vertex.position[(axis + 2) % 3];
        corners[i].previous = (i + count - 1) % count;
        corners[i].next = (i + 1) % count;
    }
}

// Positive for a left turn.
static double turn(const corner *a, const corner *b, const corner *c) {
    return (b->flat[0] - a->flat[0]) * (c->flat[1] - a->flat[1]) -
           (b->flat[1] - a->flat[1]) * (c->flat[0] - a->flat[0]);
}

static bool coincide(const corner *a, const corner *b) {
    return a->flat[0] == b->flat[0] && a->flat[1] == b->flat[1];
}

// Judging by the fan itself, and not by each corner's turn, allows for corners that are repeated.
static bool suits_a_fan(const corner *corners, int count) {
    for (int i = 2; i < count; i++) {
        if (turn(corners, &corners[i - 1], &corners[i]) < 0) {
            return false;
        }
    }
    return true;
}

// A face with a hole goes to it and back along one edge, so two corners may be in one place. A
// corner that makes no turn covers nothing, and can always go.
static bool is_ear(mesh_reader *self, const corner *corners, const corner *tip) {
    const corner *before = &corners[tip->previous];
    const corner *after = &corners[tip->next];
    double area = turn(before, tip, after);
    self->ear_tests++;
    for (const corner *other = &corners[after->next]; area > 0 && other != before;
         other = &corners[other->next]) {
        self->ear_tests++;
        if (turn(after, before, other) >= 0 && turn(before, tip, other) >= 0 &&
            turn(tip, after, other) >= 0 && !coincide(other, before) && !coincide(other, tip) &&
            !coincide(other, after)) {
            return false;
        }
    }
    return area >= 0;
}

bool rp_triangulate(mesh_reader *self, corner *corners, int count, const float normal[3],
                    int *triangles) {
    flatten(corners, count, normal);
    bool fan = suits_a_fan(corners, count);
    for (int left = count, at = 1, misses = 0; left >= 3;) {
        const corner *tip = &corners[at];
        // A face that crosses itself may have no ear, and is then cut anywhere.
        if (fan || misses++ == left || is_ear(self, corners, tip)) {
            *triangles++ = tip->previous;
            *triangles++ = at;
            *triangles++ = tip->next;
            corners[tip->previous].next = tip->next;
            corners[tip->next].previous = tip->previous;
            left--;
            misses = 0;
        }
        at = tip->next;
        if (self->ear_tests > MOST_EAR_TESTS) {
            return rp_fail(
                self->error, self->place,
                "this mesh's concave faces have too many corners; export it as triangles");
        }
    }
    return true;
}
