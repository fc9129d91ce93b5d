#include "core/json_slip.h"

#include <stdbool.h>
#include <string.h>

#define SPACES " \t\r\n"
#define ESCAPES "\"\\/bfnrtu"

/* These mean the same wherever they stand, outside quotes. */
static const struct {
    const char *start;
    const char *cure;
} STRAYS[] = {
    {"//", "it may hold no comment"},
    {"/*", "it may hold no comment"},
    {"#", "it may hold no comment, and a colour goes in double quotes"},
    {"'", "text goes in double quotes"},
    {"\xE2\x80\x9C", "its quotes are curly; type straight ones, in a plain text editor"},
    {"\xE2\x80\x9D", "its quotes are curly; type straight ones, in a plain text editor"},
    {"NaN", "write a number in place of NaN or Infinity"},
    {"Infinity", "write a number in place of NaN or Infinity"},
    {"True", "write true in small letters"},
    {"False", "write false in small letters"},
};

static const char *stray_at(const char *text) {
    for (size_t i = 0; i < sizeof STRAYS / sizeof *STRAYS; i++) {
        if (strncmp(text, STRAYS[i].start, strlen(STRAYS[i].start)) == 0) {
            return STRAYS[i].cure;
        }
    }
    return NULL;
}

/* Leaves `text` at the closing quote. */
static JsonSlip pass_string(const char **text) {
    const char *start = *text;
    for (++*text; **text != '"'; ++*text) {
        if (!**text || **text == '\n') {
            return (JsonSlip){start, "a closing quote is missing"};
        }
        if (**text == '\\' && (!*++*text || !strchr(ESCAPES, **text))) {
            return (JsonSlip){start, "write a path with /, not with \\"};
        }
    }
    return (JsonSlip){0};
}

static bool is_one_of(char letter, const char *letters) {
    return letter && strchr(letters, letter);
}

JsonSlip json_find_slip(const char *text) {
    const char *last = " "; /* the last letter that was no space */
    int depth = 0;
    for (text += strspn(text, SPACES); *text; last = text, text += 1 + strspn(text + 1, SPACES)) {
        if (stray_at(text)) {
            return (JsonSlip){text, stray_at(text)};
        }
        if (*last == ',' && is_one_of(*text, ",]}")) {
            return (JsonSlip){last, "it has a comma too many"};
        }
        if (depth > 0 && is_one_of(*last, "\"]}0123456789el") && is_one_of(*text, "\"[{")) {
            return (JsonSlip){text, "a comma or a colon is missing just before here"};
        }
        depth += is_one_of(*text, "[{") - is_one_of(*text, "]}");
        JsonSlip slip = *text == '"' ? pass_string(&text) : (JsonSlip){0};
        if (slip.place) {
            return slip;
        }
    }
    return depth > 0 ? (JsonSlip){last, "it ends before all of its brackets are closed"}
                     : (JsonSlip){0};
}
