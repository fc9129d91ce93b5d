/* names.h: the tags that float over other cars.
 *
 * The nearest few are shown, and people before the AI. A person's is bright, is seen from further,
 * is there on the grid too, and stands above any in its way. A tag fades with distance, behind
 * land, and as it comes near a nearer tag or an instrument, so that none ever lies on another. Over
 * another car it folds up to its chip of paint. */
#pragma once

#include "render/renderer.h"
#include "view/hud/panel.h"

#define NAMES_MOST_SHOWN 4 /* unless they are all people's */
#define NAMES_MOST_PEOPLE 8

typedef struct {
    int car;
    Rect rect; /* it stands over the car's roof */
    float opacity;
    float unfolded; /* from 0 to 1 */
    float lift_px;  /* above its usual place */
} NameTag;

typedef struct {
    NameTag tags[MAX_CARS]; /* people first, and then the nearest */
    int count;
} NameTags;

NameTags names_lay_out(const Hud *hud, const RenderCamera *camera, const Rect *taken,
                       int taken_count);

/* Says whose view this is, in their paint, above and left of `corner`. Gives the room it takes. */
Rect names_draw_own(const Hud *hud, Vec2 corner);

void names_draw(const Hud *hud, const NameTags *tags);

/* A head and shoulders: the mark of a person, wherever names are shown. */
void names_draw_person(Canvas *canvas, Vec2 centre, float size_px, Colour colour);
