/* calling_page.c: the wait for a server, and why it could not be joined or has gone. */

#include "screens/badges.h"
#include "screens/front/online/online_pages.h"
#include "ui/paragraph.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#include <ctype.h>
#include <string.h>

/* In units. */
#define PITCH 46.0f
#define PADDING 18.0f
#define STRIPE_HEIGHT 5.0f
#define WORDS_SIZE 24.0f
#define SPINNER_RADIUS 12.0f

#define MOST_LINES 10

/* On glass, with the page's buttons under it. Gives the middle of its indent's first line. */
static Vec2 begin_notice(Gui *gui, const char *words, Colour stripe, float indent) {
    TextStyle style = text_label(WORDS_SIZE, ALIGN_LEFT);
    Rect box = {PAGE_MARGIN + PADDING + indent, PAGE_TOP + STRIPE_HEIGHT + PADDING,
                COLUMN_WIDTH - 2 * PADDING - indent, 0};
    int lines = widget_line_count(gui, style, box.width, words);
    float pitch = PARAGRAPH_LEADING * WORDS_SIZE;
    box.height = pitch * (float)int_min(lines, MOST_LINES);
    Rect glass = {PAGE_MARGIN, PAGE_TOP, COLUMN_WIDTH, rect_bottom(box) + PADDING - PAGE_TOP};
    shape_rect(gui->canvas, gui_px(gui, glass), THEME_INK);
    shape_rect(gui->canvas, gui_px(gui, (Rect){glass.x, glass.y, glass.width, STRIPE_HEIGHT}),
               stripe);
    box.height += pitch / 2;
    widget_paragraph(gui, style, box, words);
    float top = rect_bottom(glass) + PADDING;
    gui_column(gui, (Rect){PAGE_MARGIN, top, COLUMN_WIDTH, PAGE_BOTTOM - top}, PITCH);
    return v2(box.x - (indent + PADDING) / 2, box.y + pitch / 2);
}

static void run_waiting(Front *front, Gui *gui) {
    const ServerCall *call = online_call_of(front);
    char words[2 * FIELD_TEXT_SIZE];
    if (call->step == CALL_MATCHING || call->hosts) {
        snprintf(words, sizeof words, "%s",
                 call->hosts ? "Starting your server" : "Looking for a race");
    } else {
        snprintf(words, sizeof words, "%s %s",
                 call->step == CALL_CONNECTING ? "Calling" : "Looking up", call->address);
    }
    badge_spinner(gui, begin_notice(gui, words, THEME_ACCENT, 2 * SPINNER_RADIUS + PADDING),
                  SPINNER_RADIUS);
    if (widget_back(gui, "Cancel")) {
        front_back(front, gui);
    }
}

static void run_failure(Front *front, Gui *gui) {
    const ServerCall *call = online_call_of(front);
    Error words = front->online.trouble;

    /* The client's messages start with the server's address, which gets a line to itself. */
    char *reason = isdigit((unsigned char)words.message[0]) ? strstr(words.message, ": ") : NULL;
    if (reason) {
        *reason++ = '\n';
        memmove(reason, reason + 1, strlen(reason));
    } else {
        reason = words.message;
    }
    *reason = (char)toupper((unsigned char)*reason);
    begin_notice(gui, words.message, THEME_DANGER, 0);

    /* A refusal is only words, so that every version can read it. */
    bool wants_password = !call->hosts && strstr(words.message, "password");
    if (wants_password && widget_button(gui, "Give a password", NULL)) {
        online_ask(front, gui, ASKING_PASSWORD);
    } else if (!wants_password && widget_button(gui, "Try again", NULL)) {
        bool matches = !call->hosts && !call->address[0];
        front->online.search_is_stale = matches;
        online_call(front, gui, matches ? CALL_MATCHING : CALL_ASKED);
    }
    if (widget_back(gui, "Back")) {
        front_back(front, gui);
    }
}

void calling_page(Front *front, Gui *gui) {
    const ServerCall *call = online_call_of(front);
    bool has_failed = call->step == CALL_FAILED || call->step == CALL_CUT_OFF;
    static const char *const TITLES[2][2] = {{"JOINING", "CANNOT JOIN"},
                                             {"HOSTING", "CANNOT HOST"}};
    front->wanted_shot = front_car_shot(front, gui, COLUMN_RIGHT);
    widget_title(gui, call->step == CALL_CUT_OFF ? "DISCONNECTED" : TITLES[call->hosts][has_failed],
                 COLUMN_RIGHT);
    (has_failed ? run_failure : run_waiting)(front, gui);
    widget_foot(gui);
}
