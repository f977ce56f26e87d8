#include "replay/expect.h"

#include <stdlib.h>
#include <string.h>

#include "inspect/path.h"
#include "inspect/value.h"

enum { FINE_BITS = 16 };

static const char *const comparisons[] = {"==", "!=", "<", "<=", ">", ">=", NULL};

// A count is compared with the very number that was written: 0 is not 0.4, and is less than it.
static void take_count(rp_expect *expect) {
    int64_t whole = 0;
    bool exact = false;
    rp_decimal_truncate(expect->literal, &whole, &exact);
    int sign = *expect->literal == '-' ? -1 : 1;
    expect->halves = 2 * whole + (exact ? 0 : sign);
}

// A bound does not wrap as a direction does, or 400 would be less than 50. One below zero shows
// that its author counts both ways from zero.
static void take_angle_bound(rp_expect *expect) {
    int64_t bound = 0;
    bool exact = false;
    rp_decimal_parse(expect->literal, rp_scale_of(expect->path.field), &bound, &exact);
    expect->halves = 2 * bound;
    expect->signed_angle = *expect->literal == '-' && (bound != 0 || !exact);
}

static bool take_value(rp_expect *expect, const rp_content *content, rp_place place,
                       rp_error *error) {
    const rp_field *field = expect->path.field;
    uint32_t value = 0;
    if (!rp_parse_value(content, field, expect->literal, &value, place, error)) {
        return false;
    }
    if (field->type == RP_FIELD_INT || field->type == RP_FIELD_BITS) {
        take_count(expect);
    } else if (field->type == RP_FIELD_ANGLE && expect->comparison > RP_UNEQUAL) {
        take_angle_bound(expect);
    } else {
        expect->halves = 2 * rp_number_of(field, value);
    }
    return true;
}

// The steps in which a tolerance is counted: a whole number's are finer than its own.
static rp_scale fine_scale(const rp_field *field) {
    rp_scale scale = rp_scale_of(field);
    return scale.bits > 0 ? scale : (rp_scale){FINE_BITS, 1};
}

static bool take_tolerance(rp_expect *expect, const char *text, rp_place place, rp_error *error) {
    const rp_field *field = expect->path.field;
    bool exact = false;
    if (expect->comparison > RP_UNEQUAL || !rp_field_is_number(field)) {
        return rp_fail(error, place, "a tolerance goes with a number, and with == or !=");
    }
    if (*text == '-' || !rp_decimal_parse(text, fine_scale(field), &expect->tolerance, &exact)) {
        return rp_fail(error, place, "\"%.80s\" is not a tolerance: write a number from 0", text);
    }
    rp_decimal_parse(expect->literal, fine_scale(field), &expect->halves, &exact);
    rp_buffer literal = {0};
    rp_buffer_printf(&literal, "%s +- %s", expect->literal, text);
    free(expect->literal);
    expect->literal = literal.data;
    expect->tolerant = true;
    return true;
}

// The number of "+- N", "+-N" or the same with a plus-minus sign; or NULL.
static const char *tolerance_in(const rp_words *words) {
    const char *sign = words->count == 5 || words->count == 6 ? words->items[4] : "";
    if (!rp_starts_with(sign, "+-") && !rp_starts_with(sign, "\xC2\xB1")) {
        return NULL;
    }
    return (sign[2] == '\0') != (words->count == 6) ? NULL
           : words->count == 6                      ? words->items[5]
                                                    : sign + 2;
}

// A tile goes by its name or by its kind.
static bool take_tile_kind(rp_expect *expect, const rp_content *content) {
    for (int i = 0; i < rp_content_count(content, RP_ASSET_TILE); i++) {
        const rp_name_entry *kind = rp_content_entry(content, content->tiles[i].kind);
        if (kind != NULL && rp_same_word(kind->text, expect->literal)) {
            expect->halves = 2 * rp_number_of(expect->path.field, kind->name);
            return true;
        }
    }
    return false;
}

bool rp_expect_parse(rp_expect *expect, const rp_content *content, const rp_words *words,
                     rp_place place, rp_error *error) {
    const char *tolerance = tolerance_in(words);
    if (words->count != 4 && tolerance == NULL) {
        return rp_fail(error, place,
                       "write an expect line as \"expect FIELD == VALUE\", with spaces between; a "
                       "number may have a tolerance, as in \"== 316 +- 2\"");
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
    bool ok = expect->names_actor
                  ? rp_path_parse_actor(expect->literal, &expect->actor, place, error)
                  : (expect->path.sort == RP_PATH_TILE && take_tile_kind(expect, content)) ||
                        take_value(expect, content, place, error);
    return ok && (tolerance == NULL || take_tolerance(expect, tolerance, place, error));
}

// Each number was rounded to a step, so one more is allowed. Angles are apart by the shorter way.
static bool is_within(const rp_expect *expect, uint32_t actual) {
    const rp_field *field = expect->path.field;
    int64_t number =
        rp_number_of(field, actual) * (rp_scale_of(field).bits > 0 ? 1 : 1 << FINE_BITS);
    int64_t apart = number - expect->halves;
    apart = field->type == RP_FIELD_ANGLE ? (int32_t)(uint32_t)apart : apart;
    return (apart < 0 ? -apart : apart) - (expect->tolerance > 0) <= expect->tolerance;
}

static bool compares_as(int64_t actual, rp_comparison comparison, int64_t wanted) {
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

static void compare_value(const rp_expect *expect, const rp_content *content, uint32_t actual,
                          int64_t halves, rp_buffer *why) {
    const rp_field *field = expect->path.field;
    actual = field->type == RP_FIELD_BOOL ? actual != 0 : actual;
    int64_t number = expect->signed_angle ? (int32_t)actual : rp_number_of(field, actual);
    if (expect->tolerant ? is_within(expect, actual) == (expect->comparison == RP_EQUAL)
                         : compares_as(2 * number, expect->comparison, halves)) {
        return;
    }
    rp_buffer_add(why, field->type == RP_FIELD_NAME && actual == 0 ? "it is empty" : "it is ");
    rp_format_value(why, content, field, actual);
    if (expect->signed_angle && number < 0) {
        rp_buffer_add(why, ", or ");
        rp_decimal_format(why, number, rp_scale_of(field));
    }
}

// Says why the line is false, or leaves `why` empty.
static void evaluate(const rp_expect *expect, const rp_world *world, rp_buffer *why) {
    const rp_field *field = expect->path.field;
    uint32_t actual = 0;
    rp_lookup lookup = rp_path_read(world, &expect->path, &actual);
    rp_actor named = expect->names_actor ? rp_path_actor(world, &expect->actor) : RP_NO_ACTOR;
    int actor_length = (int)strcspn(expect->field, ".");
    if (lookup == RP_NO_SUCH_ACTOR) {
        rp_buffer_printf(why, "there is no actor \"%.*s\"", actor_length, expect->field);
    } else if (lookup == RP_NO_SUCH_COMPONENT) {
        rp_buffer_printf(why, "\"%.*s\" has no such component", actor_length, expect->field);
    } else if (lookup == RP_NO_SUCH_TILE) {
        rp_buffer_printf(why, "the map has %d columns and %d rows", (int)world->map->columns,
                         (int)world->map->rows);
    } else if (expect->names_actor && named == RP_NO_ACTOR) {
        rp_buffer_printf(why, "there is no actor \"%s\"", expect->literal);
    } else {
        int64_t halves = expect->names_actor ? 2 * rp_number_of(field, named) : expect->halves;
        if (expect->path.sort == RP_PATH_TILE) {
            rp_name kind =
                rp_tile_at(world, (rp_cell){expect->path.column, expect->path.row})->kind;
            halves =
                2 * rp_number_of(field, kind) == halves ? 2 * rp_number_of(field, actual) : halves;
        }
        compare_value(expect, world->content, actual, halves, why);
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
