/* help.h: what --help and --version print. */
#pragma once

#include "app/command.h"

extern const char *const HELP_VERSION;
extern const char *const HELP_RELEASE_DATE; /* as YYYY-MM-DD */

void help_print_version(void);
void help_print_overview(void);
void help_print_command(const Subcommand *command);

/* Whether field_describe says more of it than its help does. */
static inline bool help_gives_range(const Field *field) {
    return field->kind != FIELD_SWITCH && field->kind != FIELD_PATH && field->kind != FIELD_TEXT;
}
