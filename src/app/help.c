#include "app/help.h"

#define NAME_WIDTH 14

/* CMake gives both. */
const char *const HELP_VERSION = ROOST_VERSION;
const char *const HELP_RELEASE_DATE = ROOST_RELEASE_DATE;

void help_print_version(void) {
    printf("roost %s\n", HELP_VERSION);
}

void help_print_overview(void) {
    puts("Roost, an offroad racing game.\n\nUsage: roost [COMMAND] [OPTION...]\n");
    for (const Subcommand *const *command = COMMANDS; *command; command++) {
        printf("  %-*s%s\n", NAME_WIDTH, (*command)->name, (*command)->summary);
    }
    puts("\nWith no command it opens the menus or, given the options of a race, races.\n"
         "`roost COMMAND --help` lists a command's options, and `roost --version` prints the "
         "version.");
}

static void print_options(FieldTable table) {
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        printf("  %-*s%s", NAME_WIDTH, field->key, field->help);
        if (field->preset) {
            printf(" (default %s)", field->preset);
        }
        if (help_gives_range(field)) {
            char allowed[sizeof(Error)];
            field_describe(field, allowed, sizeof allowed);
            printf("\n  %-*s  %s", NAME_WIDTH, "", allowed);
        }
        putchar('\n');
    }
}

void help_print_command(const Subcommand *command) {
    const Syntax *syntax = &command->syntax;
    printf("Usage: roost %s%s%s [OPTION...]\n%s.\n\n", command->name, syntax->argument ? " " : "",
           syntax->argument ? syntax->argument : "", command->summary);
    print_options(syntax->own);
    for (int group = 0; group < OPTION_GROUP_COUNT; group++) {
        if (syntax_has_group(syntax, group)) {
            print_options(SHARED_OPTIONS[group].table);
        }
    }
}
