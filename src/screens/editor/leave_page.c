#include "screens/editor/parts.h"
#include "ui/widgets.h"

/* In units. */
#define BUTTONS_WIDTH 380.0f
#define BUTTON_PITCH 58.0f

void leave_page(Gui *gui, void *context) {
    EditorScreen *screen = context;
    Document *document = &screen->workshop->document;
    bool saved = document_is_saved(document);
    widget_title(gui, saved ? "EDITOR" : "NOT SAVED", PAGE_MARGIN + BUTTONS_WIDTH);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, BUTTONS_WIDTH, PAGE_BOTTOM - PAGE_TOP},
               BUTTON_PITCH);
    bool stays = widget_back(gui, "Keep editing");
    if (!saved &&
        widget_button(gui, "Save and leave", document->home.borrowed ? "As your own copy" : NULL)) {
        command_save(screen, 0);
        stays = !document_is_saved(document);
        screen->request = stays ? EDITOR_STAYS : EDITOR_LEAVES;
    }
    if (widget_button(gui, saved ? "Leave" : "Leave without saving",
                      saved ? NULL : "The changes since the last save are lost")) {
        document_discard(document);
        screen->request = EDITOR_LEAVES;
    }
    screen->asks_to_leave &= !stays;
    widget_foot(gui);
}
