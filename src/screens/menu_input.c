#include "screens/menu_input.h"

#include <stdlib.h>

#define FIRST_REPEAT_S 0.4f
#define REPEAT_S 0.08f

/* A frame so slow that a tap outlasts it must not count as a hold. */
#define LONGEST_STEP_S 0.1f

static const GuiEventKind ARROW_EVENTS[] = {[ARROW_UP] = GUI_UP,
                                            [ARROW_RIGHT] = GUI_RIGHT,
                                            [ARROW_DOWN] = GUI_DOWN,
                                            [ARROW_LEFT] = GUI_LEFT};

static const char *const LABELS[][2] = {[DEVICE_KEYBOARD] = {"Enter", "Esc"},
                                        [DEVICE_PAD] = {"A", "B"},
                                        [DEVICE_WHEEL] = {"Handbrake", "Pause"}};

static GuiEventKind event_of(Command command, DeviceKind device) {
    switch (command) {
    case COMMAND_PREVIOUS:
        return GUI_PREVIOUS;
    case COMMAND_NEXT:
        return GUI_NEXT;
    case COMMAND_ACCEPT:
        return GUI_ACCEPT;
    case COMMAND_BACK:
        return GUI_BACK;
    case COMMAND_PAUSE:
        return device == DEVICE_PAD ? GUI_START : GUI_BACK;
    default:
        return GUI_NOTHING;
    }
}

static void read_mouse(MenuInput *menu, const Mouse *mouse, Gui *gui) {
    static const GuiEventKind EVENTS[] = {
        [MOUSE_MOVE] = GUI_POINT, [MOUSE_PRESS] = GUI_PRESS, [MOUSE_RELEASE] = GUI_RELEASE};
    for (int i = 0; i < mouse->event_count; i++) {
        const MouseEvent *event = &mouse->events[i];
        if (event->kind == MOUSE_SCROLL) {
            menu->notches += event->notches;
        } else {
            gui_push(gui, (GuiEvent){EVENTS[event->kind], event->at_px});
        }
    }
    int steps = (int)menu->notches;
    menu->notches -= (float)steps;
    for (int i = 0; i < abs(steps); i++) {
        gui_push(gui, (GuiEvent){.kind = steps > 0 ? GUI_UP : GUI_DOWN});
    }
}

void menu_input_read(MenuInput *menu, const InputFrame *input, float step_s, Gui *gui) {
    gui->accept_label = LABELS[input->commanding][0];
    gui->back_label = LABELS[input->commanding][1];
    gui->on_keyboard = input->commanding == DEVICE_KEYBOARD;
    menu->repeat_in_s -= lesser(step_s, LONGEST_STEP_S);
    menu->held_s += step_s;
    for (int i = 0; i < input->command_count; i++) {
        Arrow arrow = input->arrows[i];
        menu->held_s = arrow ? 0 : menu->held_s;
        menu->repeat_in_s = FIRST_REPEAT_S;
        gui_push(gui, (GuiEvent){.kind = arrow ? ARROW_EVENTS[arrow]
                                               : event_of(input->commands[i], input->commanding)});
    }

    /* One that was down before the page opened is the car's: it must not run the focus on to
     * Restart when the race is paused at full throttle. */
    if (input->held_arrow && menu->held_s < gui->age_s && menu->repeat_in_s <= 0) {
        menu->repeat_in_s = REPEAT_S;
        gui_push(gui, (GuiEvent){.kind = ARROW_EVENTS[input->held_arrow]});
    }
    read_mouse(menu, &input->mouse, gui);
}
