/* words.h: the words in the name of a node or a material, in any case.
 *
 * They are parted by whatever is no letter, and by the capitals in "DirtRoad" and "FLWheel". */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Whether a word starts or ends before that byte, which may be the name's closing zero. */
bool words_part_at(const char *name, size_t at);

/* Whether `word` stands whole at that byte. */
bool words_have_at(const char *name, size_t at, const char *word);

bool words_have(const char *name, const char *word);

/* Whether any word starts so. */
bool words_have_prefix(const char *name, const char *prefix);
