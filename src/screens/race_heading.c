#include "screens/race_heading.h"

#include "ui/text.h"
#include "ui/theme.h"
#include "ui/widgets.h"

/* In units. */
#define LINE_MIDDLE 120.0f
#define LINE_SIZE 21.0f

static Readout occasion_of(const HudRace *race) {
    const RaceFrame *frame = race->frame;
    if (frame->mode == MODE_FREE_ROAM) {
        return readout_printf("Free roam");
    }
    const char *mode = frame->mode == MODE_TIME_TRIAL ? "Time trial" : "Race";
    if (!race->road->closed) {
        return readout_printf("%s, one stage", mode);
    }
    return readout_printf("%s, %d %s", mode, frame->laps, frame->laps == 1 ? "lap" : "laps");
}

void race_heading_draw(Gui *gui, const char *title, float shade_width, const HudRace *race,
                       const RaceOffers *offers) {
    widget_title(gui, title, shade_width);
    Readout occasion = occasion_of(race);
    char line[2 * FIELD_TEXT_SIZE];
    snprintf(line, sizeof line, "%s  ·  %s", offers->title ? offers->title : occasion.text,
             race->track_name);
    TextStyle style = text_coloured(text_label(LINE_SIZE, ALIGN_LEFT), THEME_TEXT_DIM);
    widget_text(gui, text_within(style, gui->width - 2 * PAGE_MARGIN), v2(PAGE_MARGIN, LINE_MIDDLE),
                line);
}
