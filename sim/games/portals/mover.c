// Moving a sphere among walls and through portals, in strides of half its radius at most.
#include "portals.h"

enum { STEP_DOWN = 10, STEP_UP = 5, CORNER_PASSES = 2 };
#define HAIR (RP_ONE / 16)
#define STEEPEST (RP_UNIT_ONE / 5 * 3) // the least z of a normal that can be stood on
#define LEVEL (RP_UNIT_ONE / 100 * 99) // and of a floor's or a ceiling's

typedef struct journey {
    rp_world *world;
    rp_transform *transform;
    portals_mover *mover;
    portals_pair pair;
    int mouth;  // the portal whose opening the sphere is in, or -1
    bool swept; // whether it is being carried, and so neither stands nor gains speed
} journey;

static void stop_toward(portals_mover *mover, rp_dir outward) {
    rp_fixed speed = rp_vec3_along(mover->velocity, outward);
    mover->velocity = rp_vec3_moved(mover->velocity, outward, rp_max(-speed, 0));
}

static int mouth_entered(const journey *self, rp_vec3 from) {
    for (int i = 0; self->pair.linked && i < 2; i++) {
        rp_vec3 now = rp_space_in(&self->pair.spaces[i], self->transform->position);
        rp_vec3 before =
            now.x < self->mover->radius ? rp_space_in(&self->pair.spaces[i], from) : RP_VEC3(-1);
        if (before.x >= 0 &&
            (portals_is_in_line(&self->pair, before) || portals_is_in_line(&self->pair, now))) {
            return i;
        }
    }
    return -1;
}

// In a portal's mouth, whatever lies at or behind its plane is not there.
static bool push_from(journey *self, const rp_solid *solid, portals_material material) {
    rp_vec3 *at = &self->transform->position;
    rp_solid sphere = rp_sphere(*at, self->mover->radius);
    rp_push push;
    if (!rp_solids_push(&sphere, solid, &push) ||
        (self->mouth >= 0 &&
         rp_space_in(&self->pair.spaces[self->mouth], rp_solid_nearest(solid, *at)).x < RP_ONE)) {
        return false;
    }
    self->mover->met |= 1U << material;
    if (material == portals_material_curtain) {
        return false;
    }
    *at = rp_vec3_moved(*at, push.way, push.depth);
    stop_toward(self->mover, push.way);
    return true;
}

static bool push_out(journey *self) {
    const portals_chamber *chamber = RP_LEVEL_DATA(self->world, portals_chamber);
    rp_fixed radius = self->mover->radius;
    bool pushed = false;
    RP_EACH (door, self->world, portals_door) {
        if (RP_GET(self->world, portals_door, door)->locks > 0) {
            rp_solid solid = rp_volume_solid(self->world, door);
            pushed |= push_from(self, &solid, portals_material_tile);
        }
    }
    for (const portals_wall *wall = chamber->walls; wall < chamber->walls + chamber->wall_count;
         wall++) {
        rp_vec3 way = rp_vec3_sub(self->transform->position, wall->solid.centre);
        if (rp_abs(way.x) < wall->reach.x + radius && rp_abs(way.y) < wall->reach.y + radius &&
            rp_abs(way.z) < wall->reach.z + radius &&
            (self->mover->passes >> wall->material & 1U) == 0) {
            pushed |= push_from(self, &wall->solid, wall->material);
        }
    }
    return pushed;
}

// The rim is a funnel, which leaves the whole sphere within the opening as its centre crosses.
static void funnel(journey *self, rp_fixed at, rp_fixed room, rp_dir side) {
    if (rp_abs(at) > room) {
        rp_dir inward = at > 0 ? rp_dir_opposite(side) : side;
        self->transform->position =
            rp_vec3_moved(self->transform->position, inward, rp_abs(at) - room);
        stop_toward(self->mover, inward);
    }
}

static void carry_across(journey *self) {
    const rp_space *exit = &self->pair.spaces[1 - self->mouth];
    rp_space body = rp_transform_space(self->transform);
    body = portals_carry(&self->pair, self->mouth, &body);
    self->transform->position = rp_vec3_moved(body.origin, exit->axes.forward,
                                              rp_max(HAIR - rp_space_in(exit, body.origin).x, 0));
    rp_set_angles(self->transform, rp_axes_angles(body.axes));
}

static void teleport(journey *self) {
    const portals_tuning *tuning = RP_TUNING(self->world, portals_tuning);
    portals_mover *mover = self->mover;
    const rp_space *exit = &self->pair.spaces[1 - self->mouth];
    rp_space motion = {.axes.forward = rp_vec3_direction(mover->velocity)};
    rp_dir carried = portals_carry(&self->pair, self->mouth, &motion).axes.forward;
    carry_across(self);
    if (self->swept) {
        mover->velocity = rp_dir_times(carried, rp_vec3_length(mover->velocity));
        return;
    }
    bool level = rp_abs(exit->axes.forward.z) > LEVEL ||
                 rp_abs(self->pair.spaces[self->mouth].axes.forward.z) > LEVEL;
    rp_fixed speed =
        rp_max(rp_mul(rp_vec3_length(mover->velocity), tuning->boost), tuning->least_exit);
    rp_dir way = level ? exit->axes.forward : carried;
    mover->velocity = rp_vec3_limit(rp_dir_times(way, speed), tuning->top_speed);
    mover->flung = true;
    mover->grounded = false;
    mover->crossings++;
    mover->crossed_at = rp_now(self->world);
    mover->left_by = 1 - self->mouth;
    rp_sound_3d(self->world, "through", self->transform->position);
}

static void cross(journey *self) {
    const rp_space *portal = &self->pair.spaces[self->mouth];
    rp_vec3 local = rp_space_in(portal, self->transform->position);
    rp_fixed margin = self->mover->radius - rp_clamp(local.x, 0, self->mover->radius);
    funnel(self, local.y, self->pair.half.x - margin, portal->axes.left);
    funnel(self, local.z, self->pair.half.y - margin, portal->axes.up);
    bool inward = rp_vec3_along(self->mover->velocity, portal->axes.forward) < 0;
    if (local.x < HAIR && inward) {
        teleport(self);
    } else if (local.x < HAIR) {
        self->transform->position =
            rp_vec3_moved(self->transform->position, portal->axes.forward, HAIR - local.x);
    }
}

static bool find_ground(const journey *self, rp_ray down, portals_impact *ground) {
    bool found = portals_cast(self->world, down,
                              self->mover->passes | 1U << portals_material_curtain, ground);
    down.length = found ? ground->hit.distance : down.length;
    if (portals_cast_decks(self->world, &self->pair, down, &ground->hit)) {
        ground->wall = NULL;
        return true;
    }
    return found;
}

// A landing is taken back whole. A step up is spread over some ticks.
static void stand(journey *self, rp_fixed fallen) {
    portals_mover *mover = self->mover;
    rp_fixed reach = mover->legs + (mover->grounded ? RP_FIXED(STEP_DOWN) : 0);
    rp_ray down = {self->transform->position, rp_dir_opposite(RP_UPWARD), reach + HAIR};
    portals_impact ground;
    mover->grounded = mover->velocity.z <= 0 && find_ground(self, down, &ground) &&
                      ground.hit.normal.z > STEEPEST &&
                      portals_opening_at(&self->pair, &ground.hit) < 0;
    if (mover->grounded) {
        rp_fixed most = rp_min(rp_max(fallen, RP_FIXED(STEP_UP)), mover->radius / 2);
        self->transform->position.z += rp_min(mover->legs - ground.hit.distance, most);
        mover->velocity.z = 0;
        mover->flung = false;
        mover->met |= 1U << (ground.wall != NULL ? ground.wall->material : portals_material_tile);
    }
}

static void stride(journey *self, int32_t shares) {
    rp_vec3 from = self->transform->position;
    rp_vec3 velocity = self->mover->velocity;
    rp_vec3 way = RP_VEC3(velocity.x / shares, velocity.y / shares, velocity.z / shares);
    self->transform->position = rp_vec3_add(from, way);
    self->mouth = mouth_entered(self, from);
    // A ray from beyond a portal's plane would start inside its wall.
    bool beyond = self->mouth >= 0 &&
                  rp_space_in(&self->pair.spaces[self->mouth], self->transform->position).x < HAIR;
    if (self->mover->legs > 0 && !beyond && !self->swept) {
        stand(self, -way.z);
        self->mouth = mouth_entered(self, from);
    }
    for (int pass = 0; pass < CORNER_PASSES && push_out(self); pass++) {
    }
    if (self->mouth >= 0) {
        cross(self);
    }
}

// The velocity holds the way to go meanwhile, so that a wall turns it as it would any other move.
void portals_sweep(rp_world *world, rp_actor actor, rp_vec3 local) {
    portals_mover *mover = RP_GET(world, portals_mover, actor);
    journey self = {world, RP_GET(world, rp_transform, actor), mover, portals_pair_of(world), -1,
                    true};
    rp_space space = rp_transform_space(self.transform);
    int32_t strides = 1 + rp_vec3_length(local) / (mover->radius / 2);
    mover->velocity = rp_axes_out(&space.axes, local);
    for (int32_t i = 0; i < strides; i++) {
        stride(&self, strides);
    }
    mover->velocity = RP_VEC3(0);
}

static void move(rp_world *world, rp_actor actor) {
    if (portals_is_held(world, actor)) {
        return;
    }
    const portals_tuning *tuning = RP_TUNING(world, portals_tuning);
    portals_mover *mover = RP_GET(world, portals_mover, actor);
    journey self = {world, RP_GET(world, rp_transform, actor), mover, portals_pair_of(world), -1};
    rp_vec3 velocity = mover->velocity;
    rp_fixed most = rp_abs(velocity.x) + rp_abs(velocity.y) + rp_abs(velocity.z);
    int32_t strides = 1 + rp_per_tick(most) / (mover->radius / 2);
    mover->met = 0;
    for (int32_t i = 0; i < strides; i++) {
        stride(&self, strides * RP_TICKS_PER_SECOND);
    }
    if (mover->legs > 0 && !mover->grounded) {
        mover->velocity.z -= rp_per_tick(tuning->gravity);
    }
    mover->velocity = rp_vec3_limit(mover->velocity, tuning->top_speed);
}

const rp_component portals_mover_component = {
    .name = "mover",
    RP_DESCRIBES(portals_mover, PORTALS_MOVER_FIELDS),
    .update = move,
};
