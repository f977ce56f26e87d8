// Running an explorer under guard, and reading its journal.
#include <reprise/process.h>
#include <stdlib.h>

#include "journal.h"

enum { MOST_LINKS = 1 << 22 };

static void explore(void *context) {
    rp_journal *journal = context;
    (journal->search->aim >= RP_CLIMB ? rp_climb : rp_explore)(journal);
    journal->finished = true;
}

static rp_script follow(const rp_journal *journal) {
    uint32_t *links = NULL;
    size_t count = 0;
    for (uint32_t link = journal->tip; link != 0; link = journal->links[link].parent) {
        *RP_APPEND(links, count) = link;
    }
    rp_script script = {0};
    while (count > 0) {
        const rp_link *link = &journal->links[links[--count]];
        rp_script_add(&script, (rp_hold){link->ticks, link->frame});
    }
    free(links);
    return script;
}

static bool is_stuck(void *context) {
    rp_journal *journal = context;
    bool stuck = !journal->moved && journal->watch.pulse == journal->last_pulse;
    journal->last_pulse = journal->watch.pulse;
    journal->moved = false;
    return stuck;
}

bool rp_search_run(const rp_search *search, rp_result *result, rp_error *error) {
    size_t room = 2 + search->opening.count + (search->aim == RP_REPEAT ? 0 : MOST_LINKS);
    size_t size = sizeof(rp_journal) + room * sizeof(rp_link);
    rp_journal *journal = rp_share_memory(size, error);
    if (journal == NULL) {
        return false;
    }
    journal->search = search;
    journal->room = (uint32_t)room;
    journal->moved = true;
    journal->budget = search->budget;
    journal->budget.most_ticks = search->budget.ticks + search->ticks;
    rp_guard guard = {is_stuck, search->patience, search->aim == RP_REPEAT};
    rp_exit how;
    bool ok = rp_run_guarded(explore, journal, guard, &how, error);
    rp_budget_erase(&journal->budget);
    *result = journal->result;
    if (search->aim >= RP_CLIMB) {
        result->ticks = journal->budget.ticks - search->budget.ticks;
        result->last_try = journal->budget.checked_at - search->budget.ticks;
    }
    if (ok && how.kind == RP_HUNG) {
        result->ending = RP_HANG;
        result->fault = (rp_breach){.words = {"the game hangs: the tick does not end"}};
    } else if (ok && !journal->finished) {
        result->ending = RP_CRASH;
        result->fault.rule = rp_name_of(how.cause);
        rp_fail(&result->fault.words, (rp_place){0}, "the game crashes (%s)", how.cause);
    }
    if (result->ending != RP_NOTHING) {
        result->script = follow(journal);
    }
    rp_unshare_memory(journal, size);
    return ok;
}
