#include "input/devices.h"

#include <string.h>

enum { STICK_AXES = 4 };

// A direction counts from 22.5 degrees off the other axis, which makes eight equal sectors. One
// that is down stays so a little further, so that a stick at a boundary does not chatter.
enum { SECTOR_PERCENT = 41, HELD_PERCENT = 85 };

static void set(rp_devices *devices, int device, rp_source source, bool down, rp_edges *edges) {
    if (devices->down[device][source] != down) {
        devices->down[device][source] = down;
        edges->items[edges->count++] = (rp_edge){device, source, down};
    }
}

rp_edges rp_devices_press(rp_devices *devices, int device, rp_source source, bool down) {
    rp_edges edges = {0};
    if (rp_source_name(source) != NULL) {
        set(devices, device, source, down, &edges);
    }
    return edges;
}

static int dead_zone(const rp_devices *devices) {
    return devices->dead_zone * RP_AXIS_MAX / 100;
}

static void set_by_axis(rp_devices *devices, int device, rp_source source, int along, int across,
                        rp_edges *edges) {
    int threshold = rp_max(dead_zone(devices), rp_abs(across) * SECTOR_PERCENT / 100);
    threshold = devices->down[device][source] ? threshold * HELD_PERCENT / 100 : threshold;
    set(devices, device, source, along > threshold, edges);
}

rp_edges rp_devices_move_axis(rp_devices *devices, int device, int axis, int16_t value) {
    rp_edges edges = {0};
    int16_t *axes = devices->axes[device];
    if (axis < 0 || axis >= RP_PAD_AXES) {
        return edges;
    }
    axes[axis] = value;
    if (axis >= STICK_AXES) {
        set_by_axis(devices, device, (rp_source)(RP_PAD_LT + axis - STICK_AXES), value, 0, &edges);
        return edges;
    }
    for (int each = axis & ~1; each <= (axis | 1); each++) {
        rp_source negative = (rp_source)(RP_STICK_LEFT_LEFT + 2 * each);
        set_by_axis(devices, device, negative, -axes[each], axes[each ^ 1], &edges);
        set_by_axis(devices, device, (rp_source)(negative + 1), axes[each], axes[each ^ 1], &edges);
    }
    return edges;
}

void rp_devices_set_dead_zone(rp_devices *devices, int percent) {
    devices->dead_zone = percent;
    for (int device = 0; device < RP_DEVICES; device++) {
        for (int axis = 0; axis < RP_PAD_AXES; axis++) {
            rp_devices_move_axis(devices, device, axis, devices->axes[device][axis]);
        }
    }
}

void rp_devices_release(rp_devices *devices, int device) {
    memset(devices->down[device], 0, sizeof devices->down[device]);
    memset(devices->axes[device], 0, sizeof devices->axes[device]);
}

rp_fixed rp_devices_amount(const rp_devices *devices, int device, rp_source source) {
    if (source < RP_STICK_LEFT_X) {
        return devices->down[device][source] ? RP_ONE : 0;
    }
    // The dead zone is round, so that a slow diagonal is not pulled onto an axis.
    int axis = (int)source - RP_STICK_LEFT_X;
    rp_vec2 stick = {devices->axes[device][axis], devices->axes[device][axis ^ 1]};
    int length = rp_vec2_length(stick);
    int live = rp_min(length, RP_AXIS_MAX) - dead_zone(devices);
    return live > 0 ? rp_mul_div(rp_div(live, RP_AXIS_MAX - dead_zone(devices)), stick.x, length)
                    : 0;
}
