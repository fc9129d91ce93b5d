/* utf8.h: reads UTF-8, and makes a stranger's text safe to show and to log. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define UTF8_REPLACEMENT 0xfffd

/* Steps past one letter, which must not be the end. A broken one gives UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **text);

/* Copies as many whole letters as fit. Broken ones become U+FFFD, and those that would work a
 * terminal, start a new line or turn the text round become spaces. Outer spaces are left out. */
void utf8_copy_plain(char *out, size_t size, const char *text);
