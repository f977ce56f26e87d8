// Follows a play that is known to fail, and says how it differs from its golden: first all that
// differs anywhere, then the fields that moved first, then their values in a sample.
#ifndef REPRISE_EXPLAIN_EXPLAINER_H
#define REPRISE_EXPLAIN_EXPLAINER_H

#include <reprise/golden.h>

typedef struct rp_explainer rp_explainer;

// The golden was loaded, and is of the replay's game. Add at tick 0 and after every step.
rp_explainer *rp_explainer_start(const rp_replay *replay, const rp_golden *golden);
void rp_explainer_add(rp_explainer *self, const rp_playback *playback, const rp_verdict *verdict);

// Puts its lines among the verdict's details, sets its change, and frees the explainer. Without
// `worlds_differ` the failure is of the events, the length or the golden itself.
void rp_explainer_finish(rp_explainer *self, const rp_strings *only, bool worlds_differ,
                         rp_verdict *verdict);

#endif
