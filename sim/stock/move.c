#include <reprise/stock.h>

static void move_all(rp_world *world) {
    rp_vec2 arena = RP_CORE(world)->arena;
    RP_EACH_AWAKE (actor, world, rp_move) {
        rp_move *move = RP_ROW_(world, rp_move, actor);
        rp_transform *transform = RP_ROW_(world, rp_transform, actor);
        rp_vec2 to = rp_vec2_add(transform->position.xy, rp_vec2_per_tick(move->velocity));
        if (move->wrap) {
            to = (rp_vec2){rp_wrap(to.x, arena.x), rp_wrap(to.y, arena.y)};
        }
        transform->position.xy = to;
        if (move->spin != 0) {
            transform->rotation += rp_degrees(rp_per_tick(move->spin));
        }
        if ((move->acceleration.x | move->acceleration.y | move->drag) != 0) {
            rp_vec2 faster = rp_vec2_add(move->velocity, rp_vec2_per_tick(move->acceleration));
            move->velocity = rp_vec2_scale(faster, RP_ONE - move->drag);
        }
    }
}

static bool mover_wraps(const rp_world *world, rp_actor actor) {
    return RP_HAS(world, rp_move, actor) && RP_ROW_(world, rp_move, actor)->wrap;
}

rp_vec2 rp_offset_between(const rp_world *world, rp_actor from, rp_actor to) {
    rp_vec2 start = rp_position(world, from);
    rp_vec2 end = rp_position(world, to);
    rp_vec2 direct = rp_vec2_sub(end, start);
    rp_vec2 wrapped = rp_vec2_wrapped_offset(start, end, RP_CORE(world)->arena);
    bool differs = wrapped.x != direct.x || wrapped.y != direct.y;
    return differs && mover_wraps(world, from) && mover_wraps(world, to) ? wrapped : direct;
}

const rp_component rp_move_component = {
    .name = "move",
    RP_DESCRIBES(rp_move, RP_MOVE_FIELDS),
    .update_all = move_all,
};
