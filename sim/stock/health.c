#include <reprise/stock.h>

void rp_set_health(rp_world *world, rp_actor actor, int32_t points) {
    rp_health *health = RP_GET(world, rp_health, actor);
    rp_published *published = RP_FIND(world, rp_published, actor);
    health->points = rp_clamp(points, 0, health->most);
    if (published != NULL) {
        published->value = health->points;
        published->most = health->most;
    }
}

static void start_health(rp_world *world, rp_actor actor) {
    const rp_health *health = RP_GET(world, rp_health, actor);
    rp_set_health(world, actor, health->points > 0 ? health->points : health->most);
}

static void use_up_mercy(rp_world *world, rp_actor actor) {
    rp_health *health = RP_GET(world, rp_health, actor);
    health->mercy = rp_max(health->mercy - 1, 0);
}

static void take_damage(rp_world *world, rp_actor actor, const rp_message *message) {
    rp_health *health = RP_GET(world, rp_health, actor);
    if (message->type != RP_MESSAGE_DAMAGE || health->mercy > 0) {
        return;
    }
    int32_t dealt = rp_clamp(message->damage.amount, 0, health->points) * health->exposure;
    int32_t lost = rp_min(dealt, health->points);
    if (lost > 0) {
        health->mercy = health->mercy_ticks;
        rp_set_health(world, actor, health->points - lost);
        rp_send(world, actor,
                (rp_message){RP_MESSAGE_HURT, message->from,
                             .damage = {lost, message->damage.culprit}});
    }
}

const rp_component rp_health_component = {
    .name = "health",
    RP_DESCRIBES(rp_health, RP_HEALTH_FIELDS),
    .start = start_health,
    .update = use_up_mercy,
    .receive = take_damage,
};
