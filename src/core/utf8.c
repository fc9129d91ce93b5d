#include "core/utf8.h"

#include "core/maths.h"

#include <stdbool.h>
#include <string.h>

#define MOST_TAIL_BYTES 3
#define TAIL_BITS 6
#define TAIL_MASK 0x3f
#define TAIL_MARK 0x80

#define REPLACEMENT_BYTES "\xef\xbf\xbd"

#define FIRST_SURROGATE 0xd800
#define LAST_SURROGATE 0xdfff
#define LAST_CODEPOINT 0x10ffff

/* Anything less has a shorter spelling. */
static const uint32_t LEAST_CODEPOINTS[MOST_TAIL_BYTES + 1] = {0, 0x80, 0x800, 0x10000};

static const uint32_t CONTROLS[][2] = {
    {0x00, 0x1f},     /* C0 */
    {0x7f, 0x9f},     /* delete, and C1 */
    {0x2028, 0x202e}, /* line and paragraph separators; embeddings and overrides of direction */
    {0x2066, 0x2069}, /* isolates of direction */
};

uint32_t utf8_next(const char **text) {
    unsigned lead = (unsigned char)*(*text)++;
    if (lead < TAIL_MARK) {
        return lead;
    }
    int tail_bytes = 0;
    while (tail_bytes <= MOST_TAIL_BYTES && (lead & ((TAIL_MASK + 1) >> tail_bytes))) {
        tail_bytes++;
    }
    if (tail_bytes == 0 || tail_bytes > MOST_TAIL_BYTES) {
        return UTF8_REPLACEMENT;
    }

    uint32_t codepoint = lead & (TAIL_MASK >> tail_bytes);
    for (int i = 0; i < tail_bytes; i++, (*text)++) {
        unsigned tail = (unsigned char)**text;
        if ((tail & ~TAIL_MASK) != TAIL_MARK) {
            return UTF8_REPLACEMENT;
        }
        codepoint = codepoint << TAIL_BITS | (tail & TAIL_MASK);
    }
    bool is_surrogate = codepoint >= FIRST_SURROGATE && codepoint <= LAST_SURROGATE;
    bool is_letter = codepoint >= LEAST_CODEPOINTS[tail_bytes] && codepoint <= LAST_CODEPOINT;
    return is_letter && !is_surrogate ? codepoint : UTF8_REPLACEMENT;
}

static bool is_blank(uint32_t codepoint) {
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        if (codepoint >= CONTROLS[i][0] && codepoint <= CONTROLS[i][1]) {
            return true;
        }
    }
    return codepoint == ' ';
}

void utf8_copy_plain(char *out, size_t size, const char *text) {
    size_t used = 0;
    size_t inked = 0;
    while (*text) {
        const char *letter = text;
        uint32_t codepoint = utf8_next(&text);
        size_t length = (size_t)(text - letter);
        if (is_blank(codepoint)) {
            letter = " ";
            length = used > 0;
        } else if (codepoint == UTF8_REPLACEMENT) {
            letter = REPLACEMENT_BYTES;
            length = strlen(letter);
        }
        if (used + length >= size) {
            break;
        }
        memcpy(out + used, letter, length);
        used += length;
        inked = is_blank(codepoint) ? inked : used;
    }
    out[inked] = '\0';
}
