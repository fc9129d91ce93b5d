#include "content/words.h"

#include <SDL_stdinc.h>

#include <string.h>

bool words_part_at(const char *name, size_t at) {
    unsigned char before = at > 0 ? (unsigned char)name[at - 1] : ' ';
    unsigned char after = (unsigned char)name[at];
    if (!SDL_isalpha(before) || !SDL_isalpha(after)) {
        return true;
    }
    return SDL_isupper(after) && (SDL_islower(before) || SDL_islower((unsigned char)name[at + 1]));
}

static bool starts_at(const char *name, size_t at, const char *prefix) {
    return words_part_at(name, at) && SDL_strncasecmp(&name[at], prefix, strlen(prefix)) == 0;
}

bool words_have_at(const char *name, size_t at, const char *word) {
    return starts_at(name, at, word) && words_part_at(name, at + strlen(word));
}

bool words_have(const char *name, const char *word) {
    size_t at = 0;
    while (name[at] && !words_have_at(name, at, word)) {
        at++;
    }
    return name[at] != '\0';
}

bool words_have_prefix(const char *name, const char *prefix) {
    size_t at = 0;
    while (name[at] && !starts_at(name, at, prefix)) {
        at++;
    }
    return name[at] != '\0';
}
