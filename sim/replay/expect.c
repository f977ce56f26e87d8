#include "replay/expect.h"

#include <string.h>

#include "inspect/path.h"
#include "inspect/value.h"

static const char *const comparisons[] = {"==", "!=", "<", "<=", ">", ">=", NULL};

bool rp_expect_parse(rp_expect *expect, const rp_content *content, const rp_words *words,
                     rp_place place, rp_error *error) {
    if (words->count != 4) {
        return rp_fail(error, place,
                       "write an expect line as \"expect FIELD == VALUE\", with spaces between");
    }
    expect->line = place.line;
    expect->field = rp_duplicate(words->items[1]);
    expect->literal = rp_duplicate(words->items[3]);
    if (!rp_path_parse(content, expect->field, &expect->path, place, error)) {
        return false;
    }
    int comparison = rp_find_word(comparisons, words->items[2]);
    if (comparison < 0) {
        return rp_fail_unknown(error, place, "comparison", words->items[2], comparisons,
                               rp_word_count(comparisons));
    }
    expect->comparison = (rp_comparison)comparison;
    const rp_field *field = expect->path.field;
    if (comparison > RP_UNEQUAL && !rp_field_is_number(field)) {
        return rp_fail(error, place, "%s is not a number, so only == and != apply", expect->field);
    }
    expect->names_actor = field->type == RP_FIELD_ACTOR && !rp_same_word(expect->literal, "none") &&
                          strchr(expect->literal, ':') == NULL;
    return expect->names_actor
               ? rp_path_parse_actor(expect->literal, &expect->actor, place, error)
               : rp_parse_value(content, field, expect->literal, &expect->value, place, error);
}

static bool compare(int64_t actual, rp_comparison comparison, int64_t wanted) {
    switch (comparison) {
    case RP_EQUAL:
        return actual == wanted;
    case RP_UNEQUAL:
        return actual != wanted;
    case RP_LESS:
        return actual < wanted;
    case RP_AT_MOST:
        return actual <= wanted;
    case RP_GREATER:
        return actual > wanted;
    default:
        return actual >= wanted;
    }
}

// Says why the line is false, or leaves `why` empty.
static void evaluate(const rp_expect *expect, const rp_world *world, rp_buffer *why) {
    const rp_field *field = expect->path.field;
    uint32_t actual = 0;
    rp_lookup lookup = rp_path_read(world, &expect->path, &actual);
    uint32_t wanted = expect->names_actor ? rp_path_actor(world, &expect->actor) : expect->value;
    int actor_length = (int)strcspn(expect->field, ".");
    if (lookup == RP_NO_SUCH_ACTOR) {
        rp_buffer_printf(why, "there is no actor \"%.*s\"", actor_length, expect->field);
    } else if (lookup == RP_NO_SUCH_COMPONENT) {
        rp_buffer_printf(why, "\"%.*s\" has no such component", actor_length, expect->field);
    } else if (expect->names_actor && wanted == RP_NO_ACTOR) {
        rp_buffer_printf(why, "there is no actor \"%s\"", expect->literal);
    } else {
        actual = field->type == RP_FIELD_BOOL ? actual != 0 : actual;
        if (!compare(rp_number_of(field, actual), expect->comparison,
                     rp_number_of(field, wanted))) {
            rp_buffer_add(why,
                          field->type == RP_FIELD_NAME && actual == 0 ? "it is empty" : "it is ");
            rp_format_value(why, world->content, field, actual);
        }
    }
}

bool rp_expect_holds(const rp_expect *expect, const rp_world *world, const char *file,
                     rp_error *failure) {
    rp_buffer why = {0};
    evaluate(expect, world, &why);
    bool holds = why.size == 0;
    if (!holds) {
        rp_fail(failure, (rp_place){file, expect->line}, "expect %s %s %s is false at tick %d: %s",
                expect->field, comparisons[expect->comparison], expect->literal, (int)expect->tick,
                why.data);
    }
    rp_buffer_free(&why);
    return holds;
}
