// Follows a script for each chamber, turning and walking at a person's pace.
//
// The script is the plan of one who has worked the puzzle out. All that moves or changes it must
// see (portals_sight.h), and it fires only at a place that is in sight. When its inputs are late it
// judges roughly where they are taking it, and lets go as it walks into a portal.
#include <reprise/text.h>

#include "bot.h"
#include "portals_scripts.h"
#include "portals_sight.h"

enum { NEAR = 250, PARCEL_AHEAD = 112 };

typedef struct notes {
    portals_sight sight;
    rp_name level;
    int32_t tries, step;
    rp_vec3 goal; // of that step
} notes;

typedef struct mind {
    const portals_sight *seen;
    portals_body body; // as it expects to be when its next input takes effect
    uint32_t pending;  // the buttons of its late inputs
    bool entering;     // whether those take it into a portal
    rp_vec3 goal, way; // of the step, and from the body to there
    rp_input *input;
} mind;

static bool passes_into(const portals_sight *seen, int which, rp_vec3 from, rp_vec3 to) {
    rp_vec3 local = rp_space_in(&seen->portals[which], to);
    rp_vec2 opening = seen->tuning->opening;
    return seen->knows_portal[which] && rp_space_in(&seen->portals[which], from).x >= 0 &&
           local.x < 0 && rp_abs(local.y) < opening.x / 2 && rp_abs(local.z) < opening.y / 2;
}

// With no walls, and no end to the floor.
static void reckon(mind *self, const rp_input *late) {
    const portals_tuning *tuning = self->seen->tuning;
    portals_body *body = &self->body;
    rp_vec3 from = body->eye.position;
    body->eye.rotation -= portals_look_angle(late->ranges[PORTALS_LOOK_X]);
    body->eye.pitch -= portals_look_angle(late->ranges[PORTALS_LOOK_Y]);
    rp_vec2 wanted = rp_vec2_polar(body->eye.rotation,
                                   (late->buttons >> PORTALS_UP & 1U) != 0 ? tuning->walk : 0);
    if (body->grounded) {
        rp_vec2 change = rp_vec2_sub(wanted, body->velocity.xy);
        body->velocity.xy =
            rp_vec2_add(body->velocity.xy, rp_vec2_limit(change, rp_per_tick(tuning->grip)));
    }
    body->eye.position =
        rp_vec3_add(rp_vec3_add(from, body->carried), rp_vec3_per_tick(body->velocity));
    body->velocity.z -= body->grounded || body->floats ? 0 : rp_per_tick(tuning->gravity);
    self->pending |= late->buttons;
    self->entering = self->entering || passes_into(self->seen, 0, from, body->eye.position) ||
                     passes_into(self->seen, 1, from, body->eye.position);
}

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

static const portals_thing *find_near(const mind *self, portals_sort sort, int distance) {
    for (int i = 0; i < self->seen->count; i++) {
        const portals_thing *thing = &self->seen->things[i];
        if (thing->sort == sort &&
            rp_vec3_shorter_than(rp_vec3_sub(thing->at, self->goal), RP_FIXED(distance))) {
            return thing;
        }
    }
    return NULL;
}

static bool sees_pellet_at(const portals_sight *seen, int32_t speed) {
    bool found = false;
    for (int i = 0; i < seen->count; i++) {
        found = found || (seen->things[i].sort == A_PELLET && seen->things[i].speed >= speed);
    }
    return found;
}

static bool is_still(const mind *self) {
    return rp_vec3_length(self->seen->body.velocity) == 0 &&
           (self->pending >> PORTALS_UP & 1U) == 0;
}

static bool face(const mind *self, rp_vec3 way) {
    return look_along(&self->body.eye, RP_VEC3(way.x, way.y, 0), self->input);
}

static void step_ahead(const mind *self) {
    self->input->buttons |= (uint32_t)(rp_abs(self->input->ranges[PORTALS_LOOK_X]) < 30)
                            << PORTALS_UP;
}

static bool walk(const mind *self, portals_verb verb) {
    rp_vec3 way = self->way;
    bool grounded = self->body.grounded;
    look_along(&self->body.eye, RP_VEC3(way.x, way.y, verb == DROP ? way.z : 0), self->input);
    if (grounded || verb != DROP) {
        step_ahead(self);
    }
    if (verb == CLIMB) {
        self->input->buttons |= (uint32_t)(grounded && way.z > 0 && self->seen->now % 8 == 0)
                                << PORTALS_JUMP;
        return grounded && way.z <= 0;
    }
    return self->body.crossed ||
           (verb == WALK && grounded && rp_vec2_shorter_than(way.xy, RP_FIXED(30)));
}

static bool press_if(const mind *self, bool ready, int button) {
    self->input->buttons |= (uint32_t)ready << button;
    return ready;
}

// It presses when the HUD offers the parcel.
static bool take(const mind *self, bool walks) {
    const portals_thing *parcel = find_near(self, A_PARCEL, NEAR);
    rp_vec3 way = parcel != NULL ? rp_vec3_sub(parcel->at, self->body.eye.position) : self->way;
    look_along(&self->body.eye, way, self->input);
    if (walks && !rp_vec2_shorter_than(way.xy, RP_FIXED(PARCEL_AHEAD + 20))) {
        step_ahead(self);
    }
    return press_if(self, parcel != NULL && self->seen->offers_parcel, PORTALS_GRAB);
}

static bool put(const mind *self, bool walks) {
    bool facing = face(self, self->way);
    bool there = !walks || rp_vec2_shorter_than(self->way.xy, RP_FIXED(PARCEL_AHEAD));
    if (!there) {
        step_ahead(self);
    }
    return press_if(self, facing && there && is_still(self), PORTALS_GRAB);
}

// It waits to see where a shot has landed, and looks round for a portal that it has not seen.
static bool enter(mind *self, int which) {
    enum { SEARCHING_TURN = 60 };
    if ((self->pending >> (PORTALS_BLUE + which) & 1U) != 0) {
        return false;
    }
    if (!self->seen->knows_portal[which]) {
        self->input->ranges[PORTALS_LOOK_X] = SEARCHING_TURN;
        return false;
    }
    self->way = rp_vec3_sub(self->seen->portals[which].origin, self->body.eye.position);
    return walk(self, ENTER);
}

// Returns whether the step is over.
static bool follow(mind *self, const portals_step *now) {
    const portals_body *body = &self->body;
    switch (now->verb) {
    case ENTER:
        return enter(self, now->x);
    case WALK:
    case DROP:
    case CLIMB:
        return walk(self, now->verb);
    case BLUE:
    case ORANGE:
        return press_if(self,
                        look_along(&self->body.eye, self->way, self->input) && is_still(self) &&
                            self->seen->sees_point,
                        now->verb == BLUE ? PORTALS_BLUE : PORTALS_ORANGE);
    case CLOSE:
        return press_if(self, true, PORTALS_RESET);
    case LOOK:
        return look_along(&self->body.eye, self->way, self->input);
    case LAND:
        look_along(&self->body.eye, RP_VEC3(body->velocity.x, body->velocity.y, -RP_FIXED(200)),
                   self->input);
        return body->grounded;
    case LISTEN:
        self->input->ranges[PORTALS_LOOK_Y] = (int16_t)rp_min(turn_for(0, self->body.eye.pitch), 0);
        return self->seen->silent;
    case LOCKS:
        return self->seen->locks <= now->x;
    case TAKE:
    case SNATCH:
        return take(self, now->verb == TAKE);
    case PUT:
    case AIM:
        return put(self, now->verb == PUT);
    case AWAIT:
        return look_along(&self->body.eye, self->way, self->input) &&
               find_near(self, FINISHED, 60) != NULL;
    case BOARD:
        return look_along(&self->body.eye, self->way, self->input) &&
               find_near(self, A_FERRY, 30) != NULL;
    case PELLET:
        return sees_pellet_at(self->seen, now->x);
    case RIDE:
        if (body->grounded) {
            walk(self, now->verb);
        }
        return self->body.crossed || self->way.z <= 0;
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

// NULL in a chamber that it has no script for.
static const portals_step *present_step(notes *own) {
    const portals_sight *seen = &own->sight;
    const portals_step *script = portals_script(seen->level, seen->has_halls);
    if (own->level != seen->level || own->tries != seen->tries) {
        own->level = seen->level;
        own->tries = seen->tries;
        own->step = 0;
    }
    if (script == NULL) {
        return NULL;
    }
    while (script[own->step].detour && !seen->hard) {
        own->step++;
    }
    const portals_step *now = &script[own->step];
    own->goal = RP_VEC3(RP_FIXED(now->x), RP_FIXED(now->y), RP_FIXED(now->z));
    return now;
}

static rp_frame think(rp_bot_view *view) {
    if (view->notes == NULL) {
        view->notes = rp_allocate(1, sizeof(notes));
    }
    notes *own = view->notes;
    rp_frame frame = {0};
    portals_look(&own->sight, view->world, own->goal);
    const portals_step *now = present_step(own);
    if (now == NULL) {
        return frame;
    }
    mind self = {&own->sight, own->sight.body, .goal = own->goal, .input = frame.player};
    for (int i = 0; i < view->late_count; i++) {
        reckon(&self, view->late[i].player);
    }
    self.way = rp_vec3_sub(self.goal, self.body.eye.position);
    if (!self.entering || self.body.crossed) {
        own->step += follow(&self, now);
    }
    return frame;
}

const rp_bot portals_bot = {&portals_game, think};
