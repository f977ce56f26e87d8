#ifndef REPRISE_RENDER_RUNNER_ARTIST_H
#define REPRISE_RENDER_RUNNER_ARTIST_H

#include <reprise/view.h>
#include <runner/runner.h>

#define CREAM 0xFFF6E0FFU
#define GOLD 0xFFD040FFU
#define RED 0xFF6060FFU
#define NIGHT 0x141430FFU

// course.c
void runner_draw_course(const rp_easel *easel);
void runner_draw_overlay(const rp_easel *easel);

// extras.c
void runner_draw_rigging(const rp_easel *easel);
void runner_draw_shield(const rp_easel *easel);
void runner_draw_notices(const rp_easel *easel);

#endif
