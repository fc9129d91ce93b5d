/* credits.h: the work of others that the game is built on. third_party/README.md has the same. */
#pragma once

typedef struct {
    const char *name;
    const char *use;
    const char *licence;
    const char *package; /* Debian's, which has its full terms */
    const char *notice;  /* what its licence asks to be said, or null */
} Credit;

/* Ends with one that has no name. */
extern const Credit CREDITS[];
