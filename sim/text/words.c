// Comparing and reading single words, the same in every locale.
#include <reprise/reading.h>
#include <reprise/text.h>
#include <string.h>

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

int rp_compare_words(const char *a, const char *b) {
    while (*a != '\0' && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return lower(*a) - lower(*b);
}

// Most words differ in their first letters, by more than the bit of their case.
bool rp_same_word(const char *a, const char *b) {
    return ((*a ^ *b) & ~('a' ^ 'A')) == 0 && rp_compare_words(a, b) == 0;
}

void rp_make_lower(char *text) {
    for (; *text != '\0'; text++) {
        *text = (char)lower(*text);
    }
}

void rp_turn_backslashes(char *path) {
    for (char *at = strchr(path, '\\'); at != NULL; at = strchr(at, '\\')) {
        *at = '/';
    }
}

size_t rp_word_count(const char *const *words) {
    size_t count = 0;
    while (words != NULL && words[count] != NULL) {
        count++;
    }
    return count;
}

int rp_find_word(const char *const *words, const char *word) {
    for (int i = 0; words != NULL && words[i] != NULL; i++) {
        if (rp_same_word(words[i], word)) {
            return i;
        }
    }
    return -1;
}

bool rp_starts_with(const char *text, const char *start) {
    while (*start != '\0' && lower(*text) == lower(*start)) {
        text++;
        start++;
    }
    return *start == '\0';
}

bool rp_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text);
    return length >= strlen(ending) && rp_same_word(text + length - strlen(ending), ending);
}

bool rp_parse_count(const char *text, uint64_t max, uint64_t *count) {
    uint64_t value = 0;
    for (const char *at = text; *at != '\0'; at++) {
        uint64_t digit = (uint64_t)(unsigned char)*at - '0';
        if (digit > 9 || digit > max || value > (max - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    }
    *count = value;
    return *text != '\0';
}
