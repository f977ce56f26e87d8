#include <reprise/golden.h>

void rp_verdict_lists(rp_verdict *verdict, rp_strings *lists[RP_VERDICT_LISTS]) {
    rp_change *change = &verdict->change;
    rp_strings *all[RP_VERDICT_LISTS] = {&verdict->failures, &verdict->details,  &verdict->warnings,
                                         &verdict->cause,    &change->fields,    &change->kinds,
                                         &change->events,    &change->old_names, &change->new_names,
                                         &change->sentence,  &change->names,     &change->unlisted};
    for (int i = 0; i < RP_VERDICT_LISTS; i++) {
        lists[i] = all[i];
    }
}

void rp_verdict_free(rp_verdict *verdict) {
    rp_strings *lists[RP_VERDICT_LISTS];
    rp_verdict_lists(verdict, lists);
    for (int i = 0; i < RP_VERDICT_LISTS; i++) {
        rp_strings_free(lists[i]);
    }
    verdict->change.known = false;
    verdict->cause_rank = RP_NO_CAUSE;
}

void rp_set_cause(rp_verdict *verdict, rp_cause_rank rank, const char *cause) {
    if (rank > verdict->cause_rank) {
        rp_strings_free(&verdict->cause);
        rp_note(&verdict->cause, (rp_place){0}, "%s", cause);
        verdict->cause_rank = rank;
    }
}

int32_t rp_verdict_tick(const rp_verdict *verdict) {
    return verdict->first_bad_tick >= 0 ? verdict->first_bad_tick : verdict->failed_at;
}

const char *rp_status_name(rp_status status) {
    static const char *const names[] = {"playing", "won", "lost"};
    return names[(unsigned)status <= RP_LOST ? status : RP_PLAYING];
}
