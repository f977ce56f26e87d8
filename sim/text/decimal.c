#include "text/decimal.h"

#include <inttypes.h>
#include <string.h>

#define DIGITS "0123456789"

// This many places from its digits, a number is certainly too large, or rounds to zero.
enum { FAR_EXPONENT = 100 };

// Digits with their point moved by the exponent: `point` of them are before it.
typedef struct numeral {
    const char *whole, *fraction;
    int64_t whole_length, length, point;
} numeral;

static uint64_t digit_at(const numeral *number, int64_t at) {
    if (at < 0 || at >= number->length) {
        return 0;
    }
    const char *digit = at < number->whole_length ? number->whole + at
                                                  : number->fraction + (at - number->whole_length);
    return (uint64_t)(*digit - '0');
}

static bool scan(const char *text, numeral *number) {
    number->whole = text;
    number->whole_length = (int64_t)strspn(text, DIGITS);
    text += number->whole_length;
    text += *text == '.';
    number->fraction = text;
    number->length = number->whole_length + (int64_t)strspn(text, DIGITS);
    text += number->length - number->whole_length;
    number->point = number->whole_length;
    if (*text == 'e' || *text == 'E') {
        bool negative = *++text == '-';
        text += *text == '-' || *text == '+';
        if (*text == '\0' || text[strspn(text, DIGITS)] != '\0') {
            return false;
        }
        uint64_t far = (uint64_t)number->length + FAR_EXPONENT;
        uint64_t exponent = 0;
        if (!rp_parse_count(text, far, &exponent)) {
            exponent = far;
        }
        number->point += negative ? -(int64_t)exponent : (int64_t)exponent;
        text = "";
    }
    return *text == '\0' && number->length > 0;
}

static bool parse(const char *text, rp_scale scale, bool nearest, int64_t *value, bool *exact) {
    bool negative = *text == '-';
    numeral number;
    if (!scan(text + (negative || *text == '+'), &number)) {
        return false;
    }
    // Work in halves, so that rounding is one addition.
    uint64_t halves = (uint64_t)2 << scale.bits;
    uint64_t whole = 0;
    *exact = true;
    for (int64_t at = 0; at < number.point && (at < number.length || whole > 0); at++) {
        whole = whole * 10 + digit_at(&number, at);
        if (whole > ((uint64_t)1 << 59) / halves) {
            *value = negative ? -INT64_MAX : INT64_MAX;
            return true;
        }
    }
    // Long multiplication from the last digit gives the floor of fraction * halves.
    uint64_t carry = 0;
    for (int64_t at = number.length - 1; at >= number.point && (at >= 0 || carry > 0); at--) {
        carry += digit_at(&number, at) * halves;
        *exact = *exact && carry % 10 == 0;
        carry /= 10;
    }
    uint64_t total = whole * halves + carry;
    uint64_t divisor = (uint64_t)scale.under * 2;
    *exact = *exact && total % divisor == 0;
    int64_t size = (int64_t)((total + (nearest ? scale.under : 0)) / divisor);
    *value = negative ? -size : size;
    return true;
}

bool rp_decimal_parse(const char *text, rp_scale scale, int64_t *value, bool *exact) {
    return parse(text, scale, true, value, exact);
}

bool rp_decimal_truncate(const char *text, int64_t *whole, bool *exact) {
    return parse(text, (rp_scale){0, 1}, false, whole, exact);
}

void rp_decimal_format(rp_buffer *out, int64_t value, rp_scale scale) {
    uint64_t one = (uint64_t)1 << scale.bits;
    uint64_t scaled = (uint64_t)(value < 0 ? -value : value) * scale.under;
    uint64_t digits = scaled / one;
    uint64_t rest = scaled % one;
    // Neighbouring values are `reach` apart, in the units of `rest`. Stop at the first length where
    // the nearer decimal is under half of that away.
    uint64_t reach = scale.under;
    uint64_t power = 1;
    int places = 0;
    while (2 * (rest < one - rest ? rest : one - rest) >= reach) {
        digits = digits * 10 + rest * 10 / one;
        rest = rest * 10 % one;
        reach *= 10;
        power *= 10;
        places++;
    }
    digits += 2 * rest >= one;
    rp_buffer_printf(out, "%s%" PRIu64, value < 0 ? "-" : "", digits / power);
    if (places > 0) {
        rp_buffer_printf(out, ".%0*" PRIu64, places, digits % power);
    }
}
