/* settings.c: `roost settings`, every setting with its value and meaning. */

#include "app/command.h"
#include "core/log.h"
#include "platform/input.h"

static Status list_settings(const Options *options, const Settings *settings, Error *error) {
    (void)options;
    if (!input_check_bindings(settings, error)) {
        log_warning("%s", error->message);
    }
    Arena scratch = {0};
    printf("Settings are read from %s\n\n", settings_path(&scratch));
    arena_free(&scratch);

    FieldTable table = settings_fields();
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        char value[FIELD_TEXT_SIZE];
        char allowed[FIELD_TEXT_SIZE];
        field_format(field, settings, value, sizeof value);
        field_describe(field, allowed, sizeof allowed);
        printf("%-33s %-14s %s", field->key, value, field->help);
        printf(field->kind == FIELD_TEXT ? "\n" : " (%s)\n", allowed);
    }
    return STATUS_DONE;
}

const Subcommand SETTINGS_COMMAND = {
    .name = "settings",
    .summary = "List every setting with its value",
    .syntax = {.groups = OPTIONS_SETTINGS},
    .run = list_settings,
};
