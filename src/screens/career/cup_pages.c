#include "screens/career/cup_parts.h"

void cup_pages_turn(CupPages *pages, Gui *gui, CupPage page) {
    pages->page = page;
    pages->recounts = false;
    gui_open(gui, page == CUP_PAGE_LIST ? pages->cup : 0);
}

/* The last one that is under way or, failing that, the last that is open. */
static int likeliest_cup(const CupPages *pages) {
    int open = 0;
    int begun = NO_CUP;
    for (int cup = 0; cup < pages->career->cups.count; cup++) {
        if (championship_is_open(pages->career, cup)) {
            open = cup;
            begun = cup_attempt(pages, cup)->race_count > 0 ? cup : begun;
        }
    }
    return begun != NO_CUP ? begun : open;
}

void cup_pages_open(CupPages *pages, Gui *gui, Career *career, const Catalogue *catalogue,
                    int players) {
    *pages = (CupPages){career, catalogue, players, .cup = career->cup,
                        .line_up = championship_line_up(career, players)};
    if (career->cup == NO_CUP) {
        pages->cup = likeliest_cup(pages);
        cup_pages_turn(pages, gui, CUP_PAGE_LIST);
    } else {
        cup_pages_turn(pages, gui, CUP_PAGE_STANDINGS);
        pages->recounts = career->cup_scored;
    }
    career->cup = NO_CUP;
}

CupPagesNews cup_pages_run(CupPages *pages, Gui *gui) {
    pages->news = CUP_PAGES_STAY;
    if (pages->page == CUP_PAGE_LIST) {
        cup_list_run(pages, gui);
    } else if (pages->page == CUP_PAGE_CEREMONY) {
        cup_ceremony_run(pages, gui);
    } else {
        cup_standings_run(pages, gui);
    }
    widget_foot(gui);
    return pages->news;
}

RacePlan cup_pages_plan(const CupPages *pages) {
    RacePlan plan = championship_plan(pages->career, pages->cup, pages->players);
    const CupRace *race = &cup_shown(pages)->races[cup_attempt(pages, pages->cup)->race_count];
    plan.track = catalogue_find_track(pages->catalogue, race->track)->listing.name;
    return plan;
}
