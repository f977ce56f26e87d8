// JSON files whose errors name the line and the key path, as in
// `ship.json:7: components.move: unknown key "sped"; choose from: ...`. Jansson does the parsing.
#ifndef REPRISE_JSON_H
#define REPRISE_JSON_H

#include <reprise/content.h>

// A file with more bytes, values or nesting is refused.
#define RP_MAX_JSON_SIZE (32 << 20)
#define RP_MAX_JSON_VALUES (1 << 20)
#define RP_MAX_JSON_DEPTH 128

// A value and the way to it. It borrows from its parent, which must stay where it is.
typedef struct rp_json {
    struct json_t *value;            // NULL for a key that is absent
    struct rp_json_numbers *numbers; // those of the whole file, as they were typed
    const struct rp_json *parent;
    const char *key; // NULL for an item of a list
    size_t index;
    const char *file, *text;
    rp_error *error; // where every function below reports
} rp_json;

// A key may be in any letter case.
rp_json rp_json_member(const rp_json *object, const char *key);
rp_json rp_json_item(const rp_json *list, size_t index);

// The number of items in a list; 0 for anything else.
size_t rp_json_length(const rp_json *list);

// Steps through an object's members. `member` starts zeroed.
bool rp_json_next(const rp_json *object, rp_json *member);

// These return false. The last puts the place before an error that has none.
bool rp_json_fail(const rp_json *at, const char *format, ...) RP_PRINTF(2, 3);
bool rp_json_fail_unknown(const rp_json *at, const char *what, const char *given,
                          const char *const *choices, size_t count);
bool rp_json_place_error(const rp_json *at);

// These check a value's type, and pass one that is absent, leaving `out` as it was.
// `keys` lists the keys that the object may have, or is NULL for any.
bool rp_json_object(const rp_json *at, const char *const *keys);
bool rp_json_list(const rp_json *at);
bool rp_json_string(const rp_json *at, const char **out);
bool rp_json_bool(const rp_json *at, bool *out);
bool rp_json_int(const rp_json *at, int min, int max, int *out);
bool rp_json_fixed(const rp_json *at, rp_fixed *out);

// Fails if a member is absent.
bool rp_json_require(const rp_json *member);

#endif
