#include "content/car/part_names.h"

#include "content/words.h"
#include "core/field.h"

#include <SDL_stdinc.h>

#include <string.h>

/* A word this long is known even where nothing parts it from its neighbours. */
#define LEAST_RUN_ON_LETTERS 4

/* Each ends with a null. */
static const char *const WHEEL_WORDS[] = {"wheel", "tyre", "tire", "hubcap", "rim", "whl", NULL};
static const char *const OTHER_WHEEL_WORDS[] = {"steering", "spare", "arch",    "well",  "house",
                                                "fender",   "guard", "caliper", "flap",  "axle",
                                                "strut",    "arm",   "fly",     "shock", NULL};
static const char *const FRONT_WORDS[] = {"front",      "headl", "bonnet", "grille", "windscreen",
                                          "windshield", "hood",  "f",      "fl",     "fr",
                                          "lf",         "rf",    NULL};
static const char *const REAR_WORDS[] = {"rear",  "back", "tail", "exhaust", "spoiler",
                                         "trunk", "b",    "bl",   "br",      "lb",
                                         "rb",    "rl",   "rr",   "lr",      NULL};
static const char *const LEFT_WORDS[] = {"left", "l", NULL};
static const char *const RIGHT_WORDS[] = {"right", "r", NULL};

/* In small letters, with a space on each side of every word. */
typedef struct {
    char text[FIELD_TEXT_SIZE];
} Words;

static Words words_of(const char *name) {
    const size_t most_added = sizeof "  x";
    Words words = {" "};
    size_t length = 1;
    for (size_t at = 0; name[at] && length + most_added < sizeof words.text; at++) {
        unsigned char letter = (unsigned char)name[at];
        if (SDL_isalpha(letter) && words_part_at(name, at)) {
            words.text[length++] = ' ';
        }
        words.text[length++] = (char)(SDL_isalpha(letter) ? SDL_tolower(letter) : ' ');
    }
    words.text[length] = ' ';
    return words;
}

/* Blanks what it finds, which leaves the "fl" of "wheelfl" as a word. */
static bool take_any(Words *words, const char *const *list) {
    bool found = false;
    for (; *list; list++) {
        char alone[FIELD_TEXT_SIZE];
        snprintf(alone, sizeof alone, " %s ", *list);
        const char *sought = strlen(*list) < LEAST_RUN_ON_LETTERS ? alone : *list;
        char *place = strstr(words->text, sought);
        if (place) {
            memset(place, ' ', strlen(sought));
            found = true;
        }
    }
    return found;
}

PartName part_name_read(const char *name) {
    Words words = words_of(name);
    bool wheel = take_any(&words, WHEEL_WORDS);
    bool mistaken = wheel && take_any(&words, OTHER_WHEEL_WORDS);
    int left = take_any(&words, LEFT_WORDS);
    left -= take_any(&words, RIGHT_WORDS);
    int ahead = take_any(&words, FRONT_WORDS);
    ahead -= take_any(&words, REAR_WORDS);
    return (PartName){wheel && !mistaken, mistaken, ahead, left};
}
