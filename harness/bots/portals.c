// Follows a script for each chamber, turning and walking at a person's pace.
//
// When its inputs are late, it knows where its own hands are taking it, and sees all else as it is
// now. It reads only the subtitles, the locks on the HUD, and what is in the picture and not
// hidden.
#include "bot.h"
#include "portals_scripts.h"

enum { NEAR = 250, PARCEL_AHEAD = 112 };

typedef struct mind {
    const rp_world *seen;  // the present
    const rp_world *hands; // after the late inputs; read for the player's own body and gun alone
    rp_actor player;
    const rp_transform *transform;
    const portals_mover *mover;
    rp_vec3 goal, way; // of the step, and from the player to there
    rp_input *input;
} mind;

// A share of the way, for an ease that ends exactly.
static int16_t turn_for(rp_angle wanted, rp_angle now) {
    enum { FASTEST = 100, SHARE = 7, SLOWEST = 6 };
    int32_t left = (int32_t)((int64_t)(int32_t)(now - wanted) * 360 * PORTALS_LOOKS_A_DEGREE /
                             RP_ONE / RP_ONE);
    return (int16_t)(rp_sign(left) *
                     rp_min(rp_abs(left), rp_clamp(rp_abs(left) / SHARE, SLOWEST, FASTEST)));
}

static bool look_along(const rp_transform *transform, rp_vec3 way, rp_input *input) {
    input->ranges[PORTALS_LOOK_X] = turn_for(rp_vec2_angle(way.xy), transform->rotation);
    input->ranges[PORTALS_LOOK_Y] =
        turn_for(rp_atan2(way.z, rp_vec2_length(way.xy)), transform->pitch);
    return input->ranges[PORTALS_LOOK_X] == 0 && input->ranges[PORTALS_LOOK_Y] == 0;
}

// Within 34 degrees of the middle, which is the height of the picture.
static bool is_in_sight(const rp_world *world, rp_actor actor) {
    enum { OWN_SIZE = 40 };
    rp_space eye = rp_transform_space(RP_GET(world, rp_transform, rp_find(world, "player")));
    rp_ray ray = rp_segment(eye.origin, rp_position_3d(world, actor));
    portals_impact impact;
    return rp_dir_dot(ray.way, eye.axes.forward) > RP_UNIT_ONE / 100 * 83 &&
           (!portals_cast(world, ray, PORTALS_AIRY | 1U << portals_material_glass, &impact) ||
            impact.hit.distance > ray.length - RP_FIXED(OWN_SIZE));
}

static bool sees_near(const mind *self, rp_actor actor, int distance) {
    return rp_vec3_shorter_than(rp_vec3_sub(rp_position_3d(self->seen, actor), self->goal),
                                RP_FIXED(distance)) &&
           is_in_sight(self->seen, actor);
}

static bool has_crossed(const mind *self) {
    return self->mover->crossings > 0 && self->mover->crossed_at == rp_now(self->hands);
}

static bool is_still(const mind *self) {
    return rp_vec3_length(self->mover->velocity) == 0;
}

static bool face(const mind *self, rp_vec3 way) {
    return look_along(self->transform, RP_VEC3(way.x, way.y, 0), self->input);
}

static void step_ahead(const mind *self) {
    self->input->buttons |= (uint32_t)(rp_abs(self->input->ranges[PORTALS_LOOK_X]) < 30)
                            << PORTALS_UP;
}

static bool walk(const mind *self, portals_verb verb) {
    rp_vec3 way = self->way;
    bool grounded = self->mover->grounded;
    look_along(self->transform, RP_VEC3(way.x, way.y, verb == DROP ? way.z : 0), self->input);
    if (grounded || verb != DROP) {
        step_ahead(self);
    }
    if (verb == CLIMB) {
        self->input->buttons |= (uint32_t)(grounded && way.z > 0 && rp_now(self->hands) % 8 == 0)
                                << PORTALS_JUMP;
        return grounded && way.z <= 0;
    }
    return has_crossed(self) ||
           (verb == WALK && grounded && rp_vec2_shorter_than(way.xy, RP_FIXED(30)));
}

static bool press_if(const mind *self, bool ready, int button) {
    self->input->buttons |= (uint32_t)ready << button;
    return ready;
}

// It presses when the HUD offers the parcel.
static bool take(const mind *self, bool walks) {
    rp_vec3 way = self->way;
    bool found = false;
    RP_EACH (parcel, self->seen, portals_parcel) {
        if (sees_near(self, parcel, NEAR)) {
            way = rp_vec3_sub(rp_position_3d(self->seen, parcel), self->transform->position);
            found = true;
        }
    }
    look_along(self->transform, way, self->input);
    if (walks && !rp_vec2_shorter_than(way.xy, RP_FIXED(PARCEL_AHEAD + 20))) {
        step_ahead(self);
    }
    return press_if(self, found && portals_parcel_in_reach(self->seen, self->player) != RP_NO_ACTOR,
                    PORTALS_GRAB);
}

static bool put(const mind *self, bool walks) {
    bool facing = face(self, self->way);
    bool there = !walks || rp_vec2_shorter_than(self->way.xy, RP_FIXED(PARCEL_AHEAD));
    if (!there) {
        step_ahead(self);
    }
    return press_if(self, facing && there && is_still(self), PORTALS_GRAB);
}

static bool is_done(const rp_world *world, rp_actor actor) {
    const portals_door *door = RP_FIND(world, portals_door, actor);
    const portals_switch *lever = RP_FIND(world, portals_switch, actor);
    const portals_catcher *catcher = RP_FIND(world, portals_catcher, actor);
    const portals_turret *turret = RP_FIND(world, portals_turret, actor);
    return (door != NULL && door->locks == 0) || (lever != NULL && lever->on) ||
           (catcher != NULL && catcher->full) ||
           (turret != NULL && turret->state == portals_turret_state_dead);
}

static bool has_come(const mind *self, const portals_step *now) {
    bool found = false;
    RP_EACH (actor, self->seen, rp_transform) {
        if (now->verb == PELLET) {
            found = found || (RP_HAS(self->seen, portals_pellet, actor) &&
                              RP_GET(self->seen, portals_mover, actor)->crossings == now->x &&
                              is_in_sight(self->seen, actor));
        } else if (now->verb == BOARD) {
            found =
                found || (RP_HAS(self->seen, portals_ferry, actor) && sees_near(self, actor, 30));
        } else {
            found = found || (is_done(self->seen, actor) && sees_near(self, actor, 60));
        }
    }
    return found;
}

// Returns whether the step is over.
static bool follow(mind *self, const portals_step *now) {
    const portals_mover *mover = self->mover;
    switch (now->verb) {
    case ENTER:
        self->way = rp_vec3_sub(portals_pair_of(self->hands).spaces[now->x].origin,
                                self->transform->position);
        return walk(self, now->verb);
    case WALK:
    case DROP:
    case CLIMB:
        return walk(self, now->verb);
    case BLUE:
    case ORANGE:
        return press_if(self, look_along(self->transform, self->way, self->input) && is_still(self),
                        now->verb == BLUE ? PORTALS_BLUE : PORTALS_ORANGE);
    case CLOSE:
        return press_if(self, true, PORTALS_RESET);
    case LOOK:
        return look_along(self->transform, self->way, self->input);
    case LAND:
        look_along(self->transform, RP_VEC3(mover->velocity.x, mover->velocity.y, -RP_FIXED(200)),
                   self->input);
        return mover->grounded;
    case LISTEN:
        self->input->ranges[PORTALS_LOOK_Y] =
            (int16_t)rp_min(turn_for(0, self->transform->pitch), 0);
        return rp_scene_ticks(self->seen) > 1 && RP_STATE(self->seen, portals_state)->line == 0;
    case LOCKS:
        return RP_GET(self->seen, portals_door, rp_find(self->seen, "door"))->locks <= now->x;
    case TAKE:
    case SNATCH:
        return take(self, now->verb == TAKE);
    case PUT:
    case AIM:
        return put(self, now->verb == PUT);
    case AWAIT:
    case BOARD:
        return look_along(self->transform, self->way, self->input) && has_come(self, now);
    case PELLET:
        return has_come(self, now);
    case RIDE:
        if (mover->grounded) {
            walk(self, now->verb);
        }
        return has_crossed(self) || self->way.z <= 0;
    case DRIFT:
        face(self, self->way);
        return rp_vec3_shorter_than(self->way, RP_FIXED(60));
    case RISE:
        face(self, RP_VEC3(RP_ONE));
        return self->way.z <= 0;
    default:
        return false;
    }
}

static rp_frame think(rp_bot_view *view) {
    enum { LEVEL, TRIES, STEP };
    const rp_world *seen = view->world;
    uint32_t tries = (uint32_t)RP_STATE(seen, portals_state)->tries;
    if (view->memory[LEVEL] != RP_CORE(seen)->level || view->memory[TRIES] != tries) {
        view->memory[LEVEL] = RP_CORE(seen)->level;
        view->memory[TRIES] = tries;
        view->memory[STEP] = 0;
    }
    rp_frame frame = {0};
    const portals_step *script = portals_script(seen);
    if (script == NULL) {
        return frame;
    }
    while (script[view->memory[STEP]].detour &&
           rp_option_value(seen, PORTALS_SKILL) != portals_skill_hard) {
        view->memory[STEP]++;
    }
    const portals_step *now = &script[view->memory[STEP]];
    rp_bot_reckon(view);
    const rp_world *hands = view->scratch->world;
    rp_actor player = rp_find(hands, "player");
    mind self = {seen,
                 hands,
                 player,
                 RP_GET(hands, rp_transform, player),
                 RP_GET(hands, portals_mover, player),
                 RP_VEC3(RP_FIXED(now->x), RP_FIXED(now->y), RP_FIXED(now->z)),
                 .input = frame.player};
    self.way = rp_vec3_sub(self.goal, self.transform->position);
    view->memory[STEP] += follow(&self, now);
    return frame;
}

const rp_bot portals_bot = {&portals_game, think};
