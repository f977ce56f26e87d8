// The cats as a team: who is who, whom the boss aims at, and helping a fallen partner up.
#include "bossrush.h"

#define CHEST RP_FIXED(18)
#define PARTNER_GAP RP_FIXED(70)
#define HELPING_REACH RP_FIXED(36)

int bossrush_cats(const rp_world *world) {
    return rp_players(world) > 1 && RP_HAS(world, bossrush_cat, rp_player_actor(world, 1)) ? 2 : 1;
}

rp_actor bossrush_cat_of(const rp_world *world, int player) {
    return player > 0 && bossrush_cats(world) > 1 ? rp_player_actor(world, 1)
                                                  : bossrush_find_cat(world);
}

int bossrush_player_of(const rp_world *world, rp_actor cat_or_hurtbox) {
    if (bossrush_cats(world) == 1) {
        return 0;
    }
    const rp_attach *attach = RP_FIND(world, rp_attach, cat_or_hurtbox);
    return (attach != NULL ? attach->parent : cat_or_hurtbox) == rp_player_actor(world, 1);
}

int32_t bossrush_lives(const rp_world *world, int player) {
    return RP_GET(world, rp_health, bossrush_cat_of(world, player))->points;
}

int32_t bossrush_team_lives(const rp_world *world) {
    return bossrush_lives(world, 0) + (bossrush_cats(world) > 1 ? bossrush_lives(world, 1) : 0);
}

rp_vec2 bossrush_chest(const rp_world *world, int player) {
    return rp_vec2_sub(rp_position(world, bossrush_cat_of(world, player)), (rp_vec2){0, CHEST});
}

rp_vec2 bossrush_target(const rp_world *world) {
    if (bossrush_cats(world) == 1) {
        return bossrush_chest(world, 0);
    }
    int quarry = RP_GET(world, bossrush_boss, bossrush_find_boss(world))->quarry;
    return bossrush_chest(world, bossrush_lives(world, quarry) > 0 ? quarry : 1 - quarry);
}

void bossrush_place_partner(rp_world *world) {
    if (rp_players(world) == 1 || rp_player_actor(world, 1) != RP_NO_ACTOR) {
        return;
    }
    rp_fixed x = rp_position(world, bossrush_find_cat(world)).x - PARTNER_GAP;
    rp_spawn(world, "partner", (rp_vec2){rp_max(x, BOSSRUSH_WALL_GAP), BOSSRUSH_FLOOR});
    rp_spawn(world, "partner_bar", (rp_vec2){0, 0});
}

// The helper gives half of its lives, so the team never gains by a fall.
void bossrush_help_up(rp_world *world) {
    for (int fallen = 0; bossrush_cats(world) > 1 && fallen < BOSSRUSH_PLAYERS; fallen++) {
        int32_t lives = bossrush_lives(world, 1 - fallen);
        rp_vec2 gap = rp_vec2_sub(bossrush_chest(world, 0), bossrush_chest(world, 1));
        if (bossrush_lives(world, fallen) == 0 && lives > 1 &&
            rp_vec2_shorter_than(gap, HELPING_REACH)) {
            rp_health *health = RP_GET(world, rp_health, bossrush_cat_of(world, fallen));
            health->mercy = health->mercy_ticks;
            rp_set_health(world, bossrush_cat_of(world, fallen), lives / 2);
            rp_set_health(world, bossrush_cat_of(world, 1 - fallen), lives - lives / 2);
            rp_sound(world, "pickup", bossrush_chest(world, fallen));
            rp_effect(world, "pickup", bossrush_chest(world, fallen), 0U - RP_QUARTER_TURN);
        }
    }
}
