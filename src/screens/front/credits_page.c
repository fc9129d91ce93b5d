#include "core/folders.h"
#include "screens/front/credits.h"
#include "screens/front/pages.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#include <string.h>

/* In units. */
#define LIST_WIDTH 270.0f
#define PITCH 36.0f
#define PANEL_MOST_WIDTH 860.0f
#define PADDING 26.0f
#define NAME_SIZE 40.0f
#define NAME_MIDDLE 44.0f
#define CAPTION_HEIGHT 16.0f
#define PART_GAP 20.0f
#define WORDS_SIZE 19.0f
#define TERMS_SIZE 0.0225f /* of the panel's width, so that all of them fit */

const Credit CREDITS[] = {
    {"Assimp", "Reads the models.", "BSD 3-Clause", "libassimp-dev", NULL},
    {"Bullet", "Convex shapes, and the solver of their contacts.", "zlib", "libbullet-dev", NULL},
    {"cglm", "Vectors and matrices.", "MIT", "libcglm-dev", NULL},
    {"cJSON", "Reads and writes JSON.", "MIT", "libcjson-dev", NULL},
    {"ENet", "The connections of online races.", "MIT", "libenet-dev", NULL},
    {"FreeType", "Draws the letters.", "FreeType Licence, or GPL 2 or later", "libfreetype-dev",
     "Portions of this software are copyright © The FreeType Project (www.freetype.org). All "
     "rights reserved."},
    {"glad", "Loads OpenGL.", "MIT; the Khronos files it reads are Apache 2.0", "python3-glad",
     NULL},
    {"meshoptimizer", "Makes the models' levels of detail.", "MIT", "libmeshoptimizer-dev", NULL},
    {"OpenAL Soft", "Mixes and plays the sound.", "LGPL 2 or later; linked dynamically",
     "libopenal-dev", NULL},
    {"SDL 2", "The window, the controllers, threads and the clock.", "zlib", "libsdl2-dev", NULL},
    {"stb", "Reads, writes and compresses pictures.", "MIT, or public domain", "libstb-dev", NULL},
    {"Zstandard", "Compresses the replays.", "BSD 3-Clause, or GPL 2", "libzstd-dev", NULL},
    {"Roboto Condensed", "The typeface.", "Apache 2.0", "fonts-roboto-unhinted", NULL},
    {0},
};

static const char ABOUT[] = "Free software. Its cars, places, sounds and music are all made by "
                            "the scripts that come with it.";

/* The file's lines are as long as an editor likes, so only its paragraphs are kept. */
static void join_lines(char *text) {
    char *out = text;
    for (const char *in = text; *in;) {
        size_t breaks = strspn(in, "\r\n");
        bool blank_line = breaks > (*in == '\r' ? 2 : 1);
        *out++ = (char)(breaks == 0 ? *in : blank_line ? '\n' : ' ');
        if (blank_line) {
            *out++ = '\n';
        }
        in += breaks > 0 ? breaks : 1;
    }
    *out = '\0';
}

void credits_page_load(Front *front) {
    char *text;
    Error missing;
    if (file_read_text(&front->arena, path_beside(&front->arena, folder_of_assets(), "LICENSE"),
                       &text, &missing)) {
        join_lines(text);
        front->licence = text;
    }
}

/* Takes its room from the top of `area`. */
static void draw_part(const Gui *gui, Rect *area, const char *caption, const char *text,
                      float size) {
    widget_text(gui, text_coloured(text_caption(PAGE_SMALL_SIZE, ALIGN_LEFT), THEME_ACCENT),
                v2(area->x, area->y), caption);
    Rect box = {area->x, area->y + CAPTION_HEIGHT, area->width, area->height - CAPTION_HEIGHT};
    float taken =
        CAPTION_HEIGHT + widget_paragraph(gui, text_label(size, ALIGN_LEFT), box, text) + PART_GAP;
    area->y += taken;
    area->height -= taken;
}

/* With no credit, it is of the game itself. */
static void draw_panel(const Front *front, const Gui *gui, const Credit *credit) {
    Rect panel = front_panel(gui, PAGE_MARGIN + LIST_WIDTH);
    panel.width = lesser(panel.width, PANEL_MOST_WIDTH);
    float left = panel.x;
    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    shape_rect(gui->canvas, gui_px(gui, panel), THEME_GLASS);
    widget_text(gui, text_display(NAME_SIZE, ALIGN_LEFT), v2(left + PADDING, panel.y + NAME_MIDDLE),
                credit ? credit->name : "Roost");
    Rect area = {left + PADDING, panel.y + 2 * NAME_MIDDLE, panel.width - 2 * PADDING,
                 panel.height - 2 * NAME_MIDDLE};
    if (!credit) {
        draw_part(gui, &area, "THE GAME", ABOUT, WORDS_SIZE);
        draw_part(gui, &area, "LICENCE", front->licence ? front->licence : "MIT",
                  lesser(TERMS_SIZE * panel.width, PAGE_SMALL_SIZE));
        return;
    }
    char terms[FIELD_TEXT_SIZE];
    snprintf(terms, sizeof terms, "In the copyright file of Debian's package %s", credit->package);
    draw_part(gui, &area, "IN THE GAME", credit->use, WORDS_SIZE);
    draw_part(gui, &area, "LICENCE", credit->licence, WORDS_SIZE);
    draw_part(gui, &area, "FULL TERMS", terms, WORDS_SIZE);
    if (credit->notice) {
        draw_part(gui, &area, "NOTICE", credit->notice, WORDS_SIZE);
    }
}

void credits_page(Front *front, Gui *gui) {
    front->wanted_shot = front_hazy_shot(front, gui);
    widget_title(gui, "CREDITS", WIDGET_SHADE_ALL);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, LIST_WIDTH, PAGE_BOTTOM - PAGE_TOP}, PITCH);
    widget_button(gui, "Roost", NULL);
    const Credit *shown = NULL;
    for (const Credit *credit = CREDITS; credit->name; credit++) {
        shown = gui->focus == gui->item_count ? credit : shown;
        widget_button(gui, credit->name, NULL);
    }
    if (widget_back(gui, "Back")) {
        front_back(front, gui);
    }
    draw_panel(front, gui, shown);
    widget_foot(gui);
}
