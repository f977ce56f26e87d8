// Particles, shake and flashes.
#include <math.h>

#include "view/internal.h"

#define SHAKE_KEPT 0.86F
#define FLASH_TICKS 14.0F
#define RADIANS_A_DEGREE (3.14159265F / 180)

static float random_between(rp_effects *effects, float low, float high) {
    return low + (high - low) * (float)(rp_random_next(effects->random) >> 8) / (float)(1 << 24);
}

static void fade_screen(rp_effects *effects, rp_screen_effects *screen) {
    screen->flash = fmaxf(screen->flash - 1 / FLASH_TICKS, 0);
    screen->shake = screen->shake > 0.5F ? screen->shake * SHAKE_KEPT : 0;
    screen->shake_offset.x = roundf(random_between(effects, -screen->shake, screen->shake));
    screen->shake_offset.y = roundf(random_between(effects, -screen->shake, screen->shake));
}

void rp_advance_effects(rp_view *view) {
    rp_effects *effects = &view->effects;
    vec3s down = view->scene != NULL ? (vec3s){{0, 0, -1}} : (vec3s){{0, 1, 0}};
    int kept = 0;
    for (int i = 0; i < effects->count; i++) {
        rp_particle particle = effects->particles[i];
        float keep = 1 - rp_to_float(particle.effect->drag);
        float fall =
            rp_to_float(particle.effect->gravity) / RP_TICKS_PER_SECOND / RP_TICKS_PER_SECOND;
        particle.before = particle.at;
        particle.at = glms_vec3_add(particle.at, particle.velocity);
        particle.velocity = glms_vec3_muladds(down, fall, glms_vec3_scale(particle.velocity, keep));
        if (++particle.age < particle.life) {
            effects->particles[kept++] = particle;
        }
    }
    effects->count = kept;
    for (int player = 0; player < view->split.count; player++) {
        fade_screen(effects, &effects->screens[player]);
    }
}

static vec3s way_in_cone(rp_effects *effects, const rp_effect_info *effect, float radians,
                         float spread) {
    float along = random_between(effects, cosf(spread / 2), 1);
    float around = random_between(effects, -GLM_PIf, GLM_PIf);
    float across = sqrtf(fmaxf(1 - along * along, 0));
    return glms_quat_rotatev(rp_turn_of(radians, rp_to_float(effect->rise) * RADIANS_A_DEGREE, 0),
                             (vec3s){{along, across * cosf(around), across * sinf(around)}});
}

// It fades over the second half of its life.
rp_stamp rp_particle_stamp(const rp_particle *particle) {
    const rp_effect_info *effect = particle->effect;
    float left = 2 * (1 - (float)particle->age / (float)particle->life);
    return (rp_stamp){.radians = particle->radians,
                      .scale = rp_to_float(effect->size),
                      .tint = rp_faded(effect->tint, effect->fade ? left : 1),
                      .age = particle->age + particle->head_start};
}

static void add_particle(rp_view *view, const rp_effect_info *effect, int picture, vec3s at,
                         float radians) {
    rp_effects *effects = &view->effects;
    rp_picture sprite = rp_picture_of(view->content, picture);
    int32_t length = rp_frame_start(&sprite.info, sprite.sheet, sprite.info.frames);
    float spread = rp_to_float(effect->spread) * RADIANS_A_DEGREE;
    float direction = radians + random_between(effects, -0.5F, 0.5F) * spread;
    vec3s way = view->scene != NULL ? way_in_cone(effects, effect, radians, spread)
                                    : (vec3s){{cosf(direction), sinf(direction), 0}};
    float speed =
        random_between(effects, rp_to_float(effect->speed[0]), rp_to_float(effect->speed[1])) /
        RP_TICKS_PER_SECOND;
    float away = sqrtf(random_between(effects, 0, 1)) * rp_to_float(effect->scatter);
    int32_t life = rp_random_range(effects->random, effect->ticks[0], effect->ticks[1]);
    int32_t head_start = rp_random_range(effects->random, 0, sprite.info.loop ? length : 0);
    at = glms_vec3_muladds(way, away, at);
    effects->particles[effects->count++] = (rp_particle){
        .effect = effect,
        .picture = picture,
        .before = at,
        .at = at,
        .velocity = glms_vec3_scale(way, speed),
        .radians = effect->turned ? direction : 0,
        .life = life > 0 ? life : length,
        .head_start = head_start,
    };
}

static void shake_and_flash(rp_screen_effects *screen, const rp_effect_info *effect) {
    screen->shake = fmaxf(screen->shake, rp_to_float(effect->shake));
    if ((effect->flash & 0xFFU) > (rp_faded(screen->flash_color, screen->flash) & 0xFFU)) {
        screen->flash_color = effect->flash;
        screen->flash = 1;
    }
}

static void start_part(rp_view *view, const rp_effect_info *effect, vec3s at, float radians) {
    rp_effects *effects = &view->effects;
    int picture = rp_content_find(view->content, RP_ASSET_SPRITE, effect->image);
    for (int i = 0; picture >= 0 && i < effect->count && effects->count < RP_MAX_PARTICLES; i++) {
        add_particle(view, effect, picture, at, radians);
    }
    for (int player = 0; player < view->split.count; player++) {
        if (rp_viewport_feels(view, player, at)) {
            shake_and_flash(&effects->screens[player], effect);
        }
    }
}

static const rp_effect_info *effect_named(const rp_view *view, rp_name name) {
    int index = rp_content_find(view->content, RP_ASSET_EFFECT, name);
    return index >= 0 ? rp_content_effect(view->content, index) : NULL;
}

void rp_start_effect(rp_view *view, rp_name name, vec3s at, float radians) {
    const rp_effect_info *effect = effect_named(view, name);
    if (effect == NULL) {
        return;
    }
    for (size_t i = 0; i < sizeof effect->with / sizeof *effect->with; i++) {
        const rp_effect_info *part = effect_named(view, effect->with[i]);
        if (part != NULL) {
            start_part(view, part, at, radians);
        }
    }
    start_part(view, effect, at, radians);
}
