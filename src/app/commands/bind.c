/* bind.c: `roost bind`, which asks for each of a wheel's controls and saves the answers. */

#include "app/command.h"
#include "platform/binder.h"

#include <SDL.h>

static void print_answer(const Binder *binder, Action asked) {
    char text[FIELD_TEXT_SIZE];
    wheel_control_format(&binder->controls[asked], text);
    printf("%s\n", text);
}

static void print_question(const Binder *binder) {
    if (binder->step == 0) {
        puts("\nWork each control all the way, and let it come back.");
    }
    printf("  %s%s: ", ACTION_LABELS[binder_action(binder)],
           binder_can_skip(binder) ? " (or the brake, for none)" : "");
    fflush(stdout);
}

static bool ask(Binder *binder, Error *error) {
    puts("Plug in the wheel, the pedals and anything else. Turn the wheel and press each pedal "
         "once.\n"
         "Then centre the wheel, take your feet off, and press any button. Ctrl+C gives up.");
    fflush(stdout);
    while (binder->phase != BINDER_DONE) {
        SDL_Event event;
        if (!SDL_WaitEvent(&event) || event.type == SDL_QUIT) {
            return fail(error, "stopped; the settings are unchanged");
        }
        BinderPhase phase = binder->phase;
        int step = binder->step;
        Action asked = binder_action(binder);
        binder_handle(binder, &event);
        if (binder->phase == BINDER_UNPLUGGED) {
            return fail(error, "a device was unplugged; the settings are unchanged");
        }
        if (binder->step != step) {
            print_answer(binder, asked);
        }
        if (binder->phase == BINDER_ASKING && (binder->step != step || phase == BINDER_SETTLING)) {
            print_question(binder);
        }
    }
    return true;
}

static bool ask_and_save(Arena *arena, Error *error) {
    /* A file that cannot be added to is better found before the questions than after. */
    const char *path = settings_path(arena);
    Settings settings = settings_defaults();
    if (!settings_load(path, &settings, error)) {
        return false;
    }
    if (SDL_InitSubSystem(SDL_INIT_JOYSTICK) != 0) {
        return fail(error, "controllers cannot be used: %s", SDL_GetError());
    }
    Binder *binder = ARENA_NEW(arena, Binder);
    bool answered = ask(binder, error);
    binder_result(binder, &settings.wheel_bindings);
    binder_close(binder);
    SDL_QuitSubSystem(SDL_INIT_JOYSTICK);

    if (!answered || !settings_save_wheel(path, &settings.wheel_bindings, error)) {
        return false;
    }
    printf("\nSaved in %s\n", path);
    return true;
}

static Status bind_wheel(const Options *options, const Settings *settings, Error *error) {
    (void)options;
    (void)settings;
    Arena arena = {0};
    bool saved = ask_and_save(&arena, error);
    arena_free(&arena);
    return status_of(saved);
}

const Subcommand BIND_COMMAND = {
    .name = "bind",
    .summary = "Set up a wheel or joystick by working each of its controls",
    .run = bind_wheel,
};
