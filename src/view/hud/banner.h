/* banner.h: the message in the middle of a view: the countdown, a notice, a lap, a record or the
 * finish. */
#pragma once

#include "ui/canvas.h"
#include "view/hud/hud_race.h"
#include "view/hud/readout.h"

#define BANNER_GO_S 1.0f

typedef enum {
    BANNER_NONE,
    BANNER_PLAIN,
    BANNER_GOOD,
    BANNER_WARNING
} BannerKind;

typedef struct {
    BannerKind kind;
    Readout headline;
    Readout detail; /* a line underneath; may be empty */
    bool large;     /* as the countdown is */
    float age_s;    /* since the headline appeared */
    float left_s;   /* until the banner goes */
} Banner;

/* The one thing that this car's driver most needs to read now. */
Banner banner_for(const HudRace *race, int car);

/* Gives the room that it took, which may be none. */
Rect banner_draw(Canvas *canvas, const Banner *banner, Vec2 centre, float unit_px);
