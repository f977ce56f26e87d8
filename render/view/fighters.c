// Fighters: which picture of which clip shows, their shadows, and their boxes in the overlay.
#include <math.h>
#include <reprise/fighter.h>
#include <reprise/viewing.h>

#include "view/internal.h"

#define HURT_BOX 0x40FF80FFU
#define HIT_BOX 0xFF4040FFU
#define PLATFORM 0x70B0FFFFU
#define SHADOW 0x00000030U
#define SHADOW_FADES_BY 420.0F

enum { RISING_TICKS = 18, SHADOW_BANDS = 4 };

static const rp_clip *find_clip(const rp_fighter_info *info, rp_name action) {
    for (int i = 0; i < info->clip_count; i++) {
        if (info->clips[i].action == action) {
            return &info->clips[i];
        }
    }
    return NULL;
}

// With down held, a guard is either upright or a crouch, and is held in the clip's last picture.
static bool holds_a_guard(const rp_fighter *fighter) {
    return fighter->stance == (fighter->low ? RP_BLOCKING : RP_CROUCHING);
}

// A jump made in the air shows as a somersault for as long as it rises.
static bool somersaults(const rp_fighter_info *info, const rp_fighter *fighter) {
    return fighter->stance == RP_JUMPING && fighter->air_jumps > 0 && !fighter->hopped &&
           fighter->velocity.y < 0 && find_clip(info, rp_name_of("flip")) != NULL;
}

static const rp_clip *stance_clip(const rp_fighter_info *info, const rp_fighter *fighter) {
    const char *action = fighter->falling ? "down" : RP_STANCE_NAMES[fighter->stance];
    const rp_clip *clip =
        fighter->stance == RP_HURT && fighter->low ? find_clip(info, rp_name_of("hurt_low")) : NULL;
    if (holds_a_guard(fighter)) {
        action = fighter->low ? "crouch" : "block";
    } else if (somersaults(info, fighter)) {
        action = "flip";
    }
    clip = clip != NULL ? clip : find_clip(info, rp_name_of(action));
    return clip != NULL ? clip : find_clip(info, rp_name_of("idle"));
}

// The clip is stretched so that its strike lasts for the active frames.
static int attack_frame(const rp_attack_data *data, int tick, int strike, int frames) {
    int after = tick - data->startup - data->active;
    if (tick <= data->startup) {
        return (tick - 1) * strike / data->startup;
    }
    if (after <= 0) {
        // A flurry draws back between its hits.
        int halves = (tick - data->startup - 1) * data->hits * 2 / data->active;
        return data->hits > 1 && halves % 2 == 1 ? rp_max(strike - 1, 0) : strike;
    }
    return strike + after * (frames - strike) / (data->recovery + 1);
}

static int stance_frame(const rp_fighter *fighter, const rp_fighter_info *info,
                        const rp_picture *picture, int idle_ticks) {
    const rp_sprite_info *sprite = &picture->info;
    int last = sprite->frames - 1;
    int steady = rp_frames_over(sprite, picture->sheet, fighter->frame + idle_ticks);
    if (fighter->falling) {
        return rp_min(fighter->frame / 4 + 1, last / 2);
    }
    if (holds_a_guard(fighter)) {
        return last;
    }
    switch (fighter->stance) {
    case RP_JUMPING: {
        float risen =
            rp_to_float(fighter->velocity.y) / fmaxf(rp_to_float(info->moves->style.jump), 1) + 1;
        return (int)(risen / (somersaults(info, fighter) ? 1.0F : 2.0F) * (float)sprite->frames);
    }
    case RP_WALKING:
        return rp_wrap(fighter->velocity.x * rp_facing(fighter) < 0 ? -steady : steady, last + 1);
    case RP_HURT:
    case RP_BLOCKING:
        return 1 + (fighter->frame - 1) * last / rp_max(fighter->frame + fighter->stun, 1);
    case RP_DOWN:
        return fighter->health > 0 && fighter->stun < RISING_TICKS
                   ? last * fighter->stun / RISING_TICKS
                   : last / 2 + 1 + fighter->frame / 3;
    default:
        return sprite->loop ? steady % sprite->frames : steady;
    }
}

static void draw_shadow(const rp_view *view, const rp_world *world, rp_point feet, float width) {
    float drop = SHADOW_FADES_BY;
    rp_box below = {0};
    RP_EACH (platform, world, rp_platform) {
        rp_box box = rp_platform_box(world, platform);
        float gap = rp_to_float(box.centre.y - box.half.y) - feet.y;
        if (gap > -1 && gap < drop &&
            fabsf(rp_to_float(box.centre.x) - feet.x) < rp_to_float(box.half.x)) {
            drop = gap;
            below = box;
        }
    }
    float near = 1 - drop / SHADOW_FADES_BY;
    for (int band = 1; near > 0 && band <= SHADOW_BANDS; band++) {
        float half = width * (0.5F + 0.5F * near) * cosf((float)(band - 1) * 0.38F);
        float deep = width * 0.035F * (float)band;
        float left = fmaxf(feet.x - half, rp_to_float(below.centre.x - below.half.x));
        float right = fminf(feet.x + half, rp_to_float(below.centre.x + below.half.x));
        rp_draw_rect(view->canvas, (rp_rect){left, feet.y + drop - deep, right - left, 2 * deep},
                     rp_faded(SHADOW, near));
    }
}

static void draw_fighter(const rp_view *view, const rp_world *world, rp_actor actor) {
    const rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
    const rp_fighter_info *info = rp_fighter_info_of(world, fighter);
    const rp_attack *attack = rp_current_attack(world, fighter);
    const rp_clip *clip =
        attack != NULL ? find_clip(info, attack->data.action) : stance_clip(info, fighter);
    rp_picture picture = rp_picture_of(view->content, clip->sprite);
    const rp_sprite_info *sprite = &picture.info;
    int frame = attack != NULL
                    ? attack_frame(&attack->data, fighter->frame, clip->strike, sprite->frames)
                    : stance_frame(fighter, info, &picture, view->idle_ticks);
    rp_stamp stamp = {
        rp_drawn_pose(view, actor).at, .tint = fighter->tint,
        .age = rp_frame_start(sprite, picture.sheet, rp_clamp(frame, 0, sprite->frames - 1)),
        .mirrored = fighter->faces_left};
    if (fighter->stop > 0 && fighter->stance != RP_ATTACKING) {
        stamp.at.x += fighter->stop / 2 % 2 == 0 ? 3.0F : -3.0F;
    }
    rp_draw_picture(view->canvas, view->atlas, clip->sprite, stamp);
}

void rp_draw_fighters(const rp_view *view, const rp_world *world) {
    RP_EACH (actor, world, rp_fighter) {
        const rp_fighter_info *info = rp_fighter_info_of(world, RP_GET(world, rp_fighter, actor));
        draw_shadow(view, world, rp_drawn_pose(view, actor).at,
                    rp_to_float(info->moves->style.size.x));
    }
    // Whoever attacks is in front.
    for (int attackers = 0; attackers < 2; attackers++) {
        RP_EACH (actor, world, rp_fighter) {
            if ((RP_GET(world, rp_fighter, actor)->stance == RP_ATTACKING) == attackers) {
                draw_fighter(view, world, actor);
            }
        }
    }
}

void rp_draw_portrait(const rp_view *view, const rp_fighter_info *info, const char *action,
                      rp_stamp stamp) {
    const rp_clip *clip = find_clip(info, rp_name_of(action));
    clip = clip != NULL ? clip : find_clip(info, rp_name_of("idle"));
    rp_draw_picture(view->canvas, view->atlas, clip->sprite, stamp);
}

static void draw_box(const rp_easel *easel, rp_box box, rp_color color) {
    rp_point corner = rp_to_point(rp_vec2_sub(box.centre, box.half));
    rp_rect rect = {corner.x, corner.y, 2 * rp_to_float(box.half.x), 2 * rp_to_float(box.half.y)};
    rp_draw_rect(easel->canvas, rect, rp_faded(color, color == PLATFORM ? 0 : 0.15F));
    rp_draw_outline(easel->canvas, rect, 2, color);
}

void rp_draw_fighter_boxes(const rp_easel *easel) {
    const rp_world *world = easel->world;
    RP_EACH (actor, world, rp_platform) {
        draw_box(easel, rp_platform_box(world, actor), PLATFORM);
    }
    RP_EACH (actor, world, rp_fighter) {
        draw_box(easel, rp_hurt_box(world, actor), HURT_BOX);
    }
    RP_EACH (actor, world, rp_transform) {
        rp_box box;
        if (rp_hit_box(world, actor, &box) != NULL) {
            draw_box(easel, box, HIT_BOX);
        }
    }
}
