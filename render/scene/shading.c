// Choosing the cheapest shader that draws some items rightly.
#include <math.h>

#include "canvas/gl.h"
#include "scene/internal.h"

static bool reaches(const rp_lamp *lamp, const rp_item *item) {
    float squared = 0;
    for (int axis = 0; axis < 3; axis++) {
        float gap = fabsf(lamp->at.raw[axis] - item->centre[axis]) - item->half[axis];
        squared += gap > 0 ? gap * gap : 0;
    }
    return item->instance.unlit == 0 && squared * lamp->at.w * lamp->at.w < 1;
}

static bool matters(const rp_lamp *lamp, const rp_scene3d *scene, const rp_frustum *frustum,
                    const rp_seen *seen, int count) {
    if (!rp_frustum_shows(frustum, lamp->at.raw, glms_vec3_broadcast(1 / lamp->at.w).raw)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (reaches(lamp, &scene->items[seen[i].item])) {
            return true;
        }
    }
    return false;
}

static const rp_program lit_by[RP_MAX_LAMPS + 1] = {
    RP_SUNLIT_PROGRAM,   RP_ONE_LAMP_PROGRAM, RP_THREE_LAMP_PROGRAM, RP_THREE_LAMP_PROGRAM,
    RP_SIX_LAMP_PROGRAM, RP_SIX_LAMP_PROGRAM, RP_SIX_LAMP_PROGRAM};

void rp_use_program_for(const rp_scene3d *scene, const rp_frustum *frustum, const rp_seen *seen,
                        int count) {
    const rp_renderer *renderer = scene->renderer;
    rp_lamp lamps[RP_MAX_LAMPS] = {0}; // those that are left over are black
    int lamp_count = 0;
    for (int i = 0; i < scene->lamp_count; i++) {
        if (matters(&scene->lamps[i], scene, frustum, seen, count)) {
            lamps[lamp_count++] = scene->lamps[i];
        }
    }
    bool lit = false;
    bool clipped = false;
    for (int i = 0; i < count; i++) {
        const rp_item *item = &scene->items[seen[i].item];
        lit = lit || item->instance.unlit == 0;
        clipped = clipped || rp_frustum_clips(frustum, item->centre, item->half);
    }
    unsigned program = lit ? lit_by[lamp_count] : RP_UNLIT_PROGRAM;
    if (program == RP_SUNLIT_PROGRAM && scene->shadow_sphere.w <= 0) {
        program = RP_UNSHADOWED_PROGRAM;
    }
    program += clipped ? RP_CLIPPED_PROGRAMS : 0;
    glUseProgram(renderer->programs[program]);
    if (lamp_count > 0) {
        // OpenGL ignores what goes past the end of the program's array.
        glUniform4fv(renderer->lamps[program], 2 * RP_MAX_LAMPS, (const float *)lamps);
    }
}
