/* manual.c: `roost manual`, the manual page in roff, from the tables that --help reads. */

#include "app/help.h"
#include "core/file.h"

static const char OPENING[] =
    ".ad l\n"
    ".nh\n"
    ".SH NAME\n"
    "roost \\- offroad racing game\n"
    ".SH SYNOPSIS\n"
    ".B roost\n"
    ".RI [ COMMAND ]\n"
    ".RI [ OPTION ...]\n"
    ".SH DESCRIPTION\n"
    "Roost races up to sixteen cars, for one to four players at a screen, alone or online.\n"
    "It needs OpenGL 4.5 to draw.\n"
    "With no command it opens the menus or, given the options of a race, races.\n"
    "The arrows or WASD drive, and Escape pauses and lists the other controls.\n"
    ".PP\n"
    "An option's value follows a space or an equals sign.\n"
    "Every command takes\n"
    ".B \\-\\-help\n"
    "and\n"
    ".BR \\-\\-version .\n"
    "A car or a track is given by its name, or by the path of its folder.\n";

static const char CLOSING[] =
    ".SH EXIT STATUS\n"
    "0 when done, 1 after a failure, and 2 for wrong usage.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n"
    ".BR XDG_CONFIG_HOME \", \" XDG_DATA_HOME \", \" XDG_CACHE_HOME\n"
    "take the places of the three folders below\n"
    ".TP\n"
    ".B ROOST_SHADERS\n"
    "a folder of shaders to use in place of the game's own\n"
    ".SH FILES\n"
    ".TP\n"
    ".I \\(ti/.config/roost/settings.json\n"
    "the settings\n"
    ".TP\n"
    ".I \\(ti/.local/share/roost/\n"
    "records, progress, replays and photos, and your own cars, tracks and music\n"
    ".TP\n"
    ".I \\(ti/.cache/roost/\n"
    "what is slow to make from the assets; it may be deleted at any time\n"
    ".SH EXAMPLES\n"
    ".nf\n"
    "roost \\-\\-track pines \\-\\-car gecko \\-\\-players 2\n"
    "roost race \\-\\-headless \\-\\-laps 1 \\-\\-report race.json\n"
    "roost shot \\-\\-track docks \\-\\-at 10 \\-\\-out docks.png\n"
    "roost server \\-\\-name \\(dqSunday racing\\(dq \\-\\-laps 2\n"
    ".fi\n"
    ".SH SEE ALSO\n"
    "The rest of the documentation starts at\n"
    ".I share/doc/roost/README.md\n"
    "where the game is installed.\n";

/* As it is, though it may begin with a full stop, and have dashes that must stay dashes. */
static void print_text(const char *before, const char *text, const char *after) {
    printf("%s\\&", before);
    for (const char *letter = text; *letter; letter++) {
        if (*letter == '-') {
            fputs("\\-", stdout);
        } else if (*letter == '\\') {
            fputs("\\e", stdout);
        } else {
            putchar(*letter);
        }
    }
    fputs(after, stdout);
}

static const char *name_of_value(const Field *field) {
    switch (field->kind) {
    case FIELD_FLOAT:
    case FIELD_INT:
        return "NUMBER";
    case FIELD_CHOICE:
        return "NAME";
    case FIELD_TIME:
        return "HH:MM";
    case FIELD_SIZE:
        return "WIDTHxHEIGHT";
    default:
        return "VALUE";
    }
}

static void print_fields(FieldTable table) {
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        print_text(".TP\n\\fB", field->key, "\\fR");
        if (field->key[0] == '-' && field->kind != FIELD_SWITCH) {
            print_text(" \\fI", name_of_value(field), "\\fR");
        }
        print_text("\n", field->help, "\n");
        if (field->preset && field->preset[0]) {
            print_text("(default ", field->preset, ")\n");
        }
        if (help_gives_range(field)) {
            char allowed[sizeof(Error)];
            field_describe(field, allowed, sizeof allowed);
            print_text(".br\n", allowed, "\n");
        }
    }
}

static void print_command(const Subcommand *command) {
    const Syntax *syntax = &command->syntax;
    printf(".SS roost %s %s\n", command->name, syntax->argument ? syntax->argument : "");
    print_text("", command->summary, ".\n");
    bool listing = false;
    for (int group = 0; group < OPTION_GROUP_COUNT; group++) {
        if (syntax_has_group(syntax, group)) {
            const char *joint = syntax->groups >> (group + 1) ? ", " : " and ";
            printf("%s%s", listing ? joint : "It takes the shared options of ",
                   SHARED_OPTIONS[group].topic);
            listing = true;
        }
    }
    fputs(listing ? ".\n" : "", stdout);
    print_fields(syntax->own);
}

static Status print_manual(const Options *options, const Settings *settings, Error *error) {
    (void)options;
    (void)settings;
    printf(".TH ROOST 6 %s \"Roost %s\"\n%s", HELP_RELEASE_DATE, HELP_VERSION, OPENING);
    puts(".SH COMMANDS");
    for (const Subcommand *const *command = COMMANDS; *command; command++) {
        print_command(*command);
    }
    puts(".SH SHARED OPTIONS");
    for (int group = 0; group < OPTION_GROUP_COUNT; group++) {
        printf(".SS Of %s\n", SHARED_OPTIONS[group].topic);
        print_fields(SHARED_OPTIONS[group].table);
    }
    puts(".SH SETTINGS\nThe menus change these, and\n.B \\-\\-set\noverrides them for one run.");
    print_fields(settings_fields());
    fputs(CLOSING, stdout);
    return status_of(file_finish(stdout, "standard output", error));
}

const Subcommand MANUAL_COMMAND = {
    .name = "manual",
    .summary = "Print the manual page, for man -l - to show",
    .run = print_manual,
    .needs_no_data = true,
};
