/* chat.h: what has been said on a server, and the line that is being written.
 *
 * A keyboard types. A pad or a wheel steps through a few ready-made lines. */
#pragma once

#include "platform/input.h"
#include "session/online/client.h"
#include "ui/gui.h"

/* Zeroed, it is ready. */
typedef struct {
    bool writing; /* give it to input_set_typing after each frame's gui_handle */
    char text[ONLINE_LINE_SIZE];

    bool on_keyboard; /* it was opened there, so other players' controllers leave it alone */
    int phrase;       /* the last that was stepped to */
    float written_s;  /* since the last letter, from which the caret blinks */
    char unsent[ONLINE_LINE_SIZE]; /* until the client may say it */

    bool listening;
    int heard_count;
    float ages_s[CHAT_LINES_KEPT]; /* of the client's lines */
} Chat;

/* Once a frame, before gui_handle. While a line is being written it takes the Gui's events, and
 * gives true. Lines that came before the first call count as old. */
bool chat_update(Chat *chat, Gui *gui, Client *client, const InputFrame *input);

void chat_start_writing(Chat *chat, Gui *gui);

/* Says a line that was written some other way, as soon as the client may. */
void chat_send(Chat *chat, const char *text);

/* For a page: the last lines on glass, over a field that is one item. `area` is in units. */
void chat_panel(Chat *chat, Gui *gui, const Client *client, Rect area);

/* For a race: the lines of the last few seconds or, while one is being written, all that fit. They
 * stand on the floor of `area`, over room for the field. */
void chat_draw_passing(const Chat *chat, const Gui *gui, const Client *client, Rect area);
