/* scenery.h: all that stands still on a track: its fixed props, and what its rules scatter.
 *
 * The props are one layer, and each rule is another. A layer is sorted once into a grid, whose
 * cells suit the distance that it is seen from, so that a view visits only what is near. */
#pragma once

#include "render/ground/landscape.h"
#include "render/scenery/skyline.h"
#include "render/shapes.h"

/* What picking reads of one thing. */
typedef struct {
    Vec3 centre; /* of a sphere round it */
    float radius_m;
    float top_m; /* the height of its highest point */
    float reach_m;
    float scale;
    int shape;
} Fixture;

/* How it stands, which is read only if it is picked. */
typedef struct {
    Vec4 rows[3]; /* the first three of its matrix */

    /* Its dot product with a place, from the thing's origin, is 0 on the ground and 1 where the
     * thing's foot ends. */
    Vec4 foot;
    Vec3 ground_colour;
} Stance;

typedef struct {
    Span fixtures;
    Vec3 centre; /* of a sphere round them all */
    float radius_m;
    float top_m;
    float largest_m; /* the greatest of their own radii */
} SceneryCell;

typedef struct {
    Fixture *fixtures; /* cell by cell */
    Stance *stances;   /* of each fixture */
    SceneryCell *cells;
    int count;
    int columns;
    int rows;
    float cell_m;
    Vec3 corner;
    float reach_m;
    bool optional; /* its plants may be switched off */
} SceneryLayer;

typedef struct {
    float reach_share;      /* of each rule's draw_m */
    float tolerance_pixels; /* how far a level of detail may stray */
    float least_pixels;     /* the radius at which a thing has shrunk away */
} SceneryDetail;

typedef struct SceneryPicker SceneryPicker; /* see pick.h */

typedef struct {
    const Shapes *shapes;
    SceneryLayer *layers;
    int layer_count;
    SceneryDetail detail; /* of the view being drawn, which its shadows follow */
    Crew *crew;
    Skyline *skyline;
    SceneryPicker *picker;
} Scenery;

typedef struct {
    const Track *track;
    Crew *crew;
    const Landscape *ground;
    const Shapes *shapes; /* the first are the track's models, in their order */
} SceneryDesc;

bool scenery_create(Arena *arena, GpuPool *pool, const SceneryDesc *desc, Scenery *out,
                    Error *error);

/* With the props of `desc` in place of its own. The new one shares the rules' layers, which stay in
 * the memory of the one that scenery_create gave. */
Scenery scenery_restand(Arena *arena, GpuPool *pool, const SceneryDesc *desc,
                        const Scenery *before);
