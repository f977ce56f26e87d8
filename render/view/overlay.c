// The part of the debug overlay that every game has.
#include "view/internal.h"

#define SEEKER 0xFFE040FFU
#define PASSIVE 0x40FF80FFU
#define VELOCITY 0x70B0FFFFU
#define VELOCITY_SECONDS 0.25F

static void draw_collider(const rp_easel *easel, rp_actor actor) {
    const rp_collider *collider = RP_GET(easel->world, rp_collider, actor);
    const rp_move *move = RP_FIND(easel->world, rp_move, actor);
    rp_point at = rp_drawn_position(easel, actor);
    rp_point size = rp_to_point(collider->size);
    rp_color color = collider->hits != 0 ? SEEKER : PASSIVE;
    if (collider->shape == RP_BOX) {
        rp_draw_outline(easel->canvas,
                        (rp_rect){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y}, 2, color);
    } else {
        rp_draw_circle(easel->canvas, at, rp_to_float(collider->radius), 2, color);
    }
    if (move != NULL) {
        rp_point velocity = rp_to_point(move->velocity);
        rp_point ahead = {at.x + velocity.x * VELOCITY_SECONDS,
                          at.y + velocity.y * VELOCITY_SECONDS};
        rp_draw_line(easel->canvas, at, ahead, 1, VELOCITY);
    }
}

void rp_draw_colliders(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, rp_collider) {
        draw_collider(easel, actor);
    }
    rp_draw_text(easel->canvas, (rp_point){12, easel->view->size.y - 16},
                 (rp_pen){2, PASSIVE, RP_LEFT}, "tick %d   scene %s   actors %d",
                 (int)rp_now(world), rp_text(world, RP_CORE(world)->scene),
                 RP_COUNT(world, rp_identity));
}
