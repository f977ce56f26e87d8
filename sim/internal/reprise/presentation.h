// What a game.json tells the window: which of its extras to offer, who plays against whom, how a
// match is scored, and the game's own pictures. None of it can change a play, so none is hashed.
#ifndef REPRISE_PRESENTATION_H
#define REPRISE_PRESENTATION_H

#include <reprise/inspect.h>

// What the window adds to a game, as the keys of "offers" name them.
typedef enum rp_extra { RP_REWIND, RP_DEMO, RP_OVERLAY, RP_EXTRAS } rp_extra;
extern const char *const rp_extra_names[];

// Zeroed, it is the default: everything is offered, and several players are rivals.
typedef struct rp_offers {
    bool withheld[RP_EXTRAS];
    bool has_teams; // whether the players of some level cooperate
} rp_offers;

// From the game.json in a folder, with no other file. If that is absent or bad, which loading the
// game reports, `offers` stays as it is.
void rp_load_offers(rp_offers *offers, const rp_reader *reader, const char *folder);

typedef struct rp_presentation {
    bool all_cooperate;
    const bool *cooperates; // for each level, by its number
    rp_path match_score[RP_MAX_PLAYERS];
    bool has_match_score;
    int icon, logo, backdrop; // sprites, or -1
} rp_presentation;

// Whether several people play against each other in its current level.
bool rp_is_match(const rp_world *world);

// Appends a player's score in a match, if the game keeps one: the field that game.json names, or
// else game.score_of unless that is 0 for everyone.
bool rp_write_match_score(rp_buffer *out, const rp_world *world, int player);

#endif
