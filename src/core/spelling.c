#include "core/spelling.h"

#include "core/file.h"
#include "core/maths.h"

#include <SDL_stdinc.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define MOST_LETTERS 63
#define MOST_SLIPS 3
#define LETTERS_FOR_A_SLIP 3
#define MOST_UNIT_LETTERS 5
#define MARKS "_-. "

/* A part that is left out counts for less than a slip. */
#define SLIP_COST 3
#define OMISSION_COST 1
#define FAR (INT_MAX / 2)

typedef struct {
    char letters[MOST_LETTERS + 1];
    int count;
} Word;

/* In lower case, and without the marks between words. */
static Word word_of(const char *start, const char *end) {
    Word word = {0};
    for (; start < end && word.count < MOST_LETTERS; start++) {
        if (!strchr(MARKS, *start)) {
            word.letters[word.count++] = (char)SDL_tolower((unsigned char)*start);
        }
    }
    return word;
}

/* Levenshtein's distance, in which two neighbours that are swapped are one slip too. */
static int count_slips(const Word *a, const Word *b) {
    int slips[MOST_LETTERS + 1][MOST_LETTERS + 1];
    for (int i = 0; i <= a->count; i++) {
        for (int j = 0; j <= b->count; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int least = int_min(int_min(slips[i - 1][j], slips[i][j - 1]) + 1,
                                slips[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]));
            bool swapped = i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                           a->letters[i - 2] == b->letters[j - 1];
            slips[i][j] = swapped ? int_min(least, slips[i - 2][j - 2] + 1) : least;
        }
    }
    return slips[a->count][b->count];
}

/* What of a name is compared. */
enum {
    WITHOUT_GROUP = 1,
    WITHOUT_UNIT = 2,
    FORM_COUNT = 4
};

static Word form_of(const char *name, int form) {
    const char *dot = strrchr(name, '.');
    const char *start = form & WITHOUT_GROUP && dot ? dot + 1 : name;
    const char *bar = strrchr(dot ? dot : name, '_');
    bool has_unit = bar && strlen(bar + 1) <= MOST_UNIT_LETTERS;
    return word_of(start, form & WITHOUT_UNIT && has_unit ? bar : start + strlen(start));
}

static int omissions(int form) {
    return (form & WITHOUT_GROUP ? 1 : 0) + (form & WITHOUT_UNIT ? 1 : 0);
}

/* The less that is compared, the closer it must be. */
static int cost_of(const char *typed, int typed_form, const char *name, int name_form) {
    Word a = form_of(typed, typed_form);
    Word b = form_of(name, name_form);
    int left_out = omissions(typed_form) + omissions(name_form);
    int allowed = int_min(int_max(a.count, b.count) / LETTERS_FOR_A_SLIP, MOST_SLIPS);
    if (abs(a.count - b.count) > allowed) {
        return FAR;
    }
    int slips = count_slips(&a, &b);
    bool near = a.count > 0 && slips <= int_max(allowed - left_out, 0);
    return near ? slips * SLIP_COST + left_out * OMISSION_COST : FAR;
}

bool spelling_offer(Spelling *spelling, const char *name) {
    int cost = FAR;
    for (int forms = 0; forms < (spelling->whole ? 1 : FORM_COUNT * FORM_COUNT); forms++) {
        cost =
            int_min(cost, cost_of(spelling->typed, forms / FORM_COUNT, name, forms % FORM_COUNT));
    }
    bool nearest = cost < (spelling->nearest ? spelling->cost : FAR);
    if (nearest) {
        spelling->nearest = name;
        spelling->cost = cost;
    }
    return nearest;
}

const char *spelling_nearest(const char *typed, const char *const *names) {
    Spelling spelling = {.typed = typed};
    for (; *names; names++) {
        spelling_offer(&spelling, *names);
    }
    return spelling.nearest;
}

const char *spelling_nearest_file(Arena *arena, const char *path) {
    Spelling spelling = {.typed = path_last_name(path), .whole = true};
    FolderList files = folder_list(arena, path_beside(arena, path, "."));
    for (int i = 0; i < files.count; i++) {
        spelling_offer(&spelling, files.names[i]);
    }
    return spelling.nearest;
}
