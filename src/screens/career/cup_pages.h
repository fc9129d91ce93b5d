/* cup_pages.h: the championship's pages: choosing a cup, its standings, and its ceremony. */
#pragma once

#include "career/championship.h"
#include "screens/front/catalogue.h"
#include "ui/gui.h"

typedef enum {
    CUP_PAGE_LIST,
    CUP_PAGE_STANDINGS,
    CUP_PAGE_START_AGAIN, /* the standings, asking whether that is meant */
    CUP_PAGE_CEREMONY,
} CupPage;

typedef enum {
    CUP_PAGES_STAY,
    CUP_PAGES_LEFT,
    CUP_PAGES_GARAGE, /* show that, and then open the pages again */
    CUP_PAGES_RACE,   /* run cup_pages_plan's race, and then open the pages again */
} CupPagesNews;

typedef struct {
    Career *career;
    const Catalogue *catalogue;
    int players;
    CupPage page;
    int cup;
    bool recounts; /* the standings move from where they were before the last race */
    LineUp line_up;
    CupPagesNews news;
} CupPages;

/* After a cup's race or its garage, they open at its standings. What they are given must outlive
 * them. */
void cup_pages_open(CupPages *pages, Gui *gui, Career *career, const Catalogue *catalogue,
                    int players);

/* Call it from a GuiPage. */
CupPagesNews cup_pages_run(CupPages *pages, Gui *gui);

/* All but its `damage` and its `seed`. It points into the career and the catalogue. */
RacePlan cup_pages_plan(const CupPages *pages);
