/* marks.h: ribbons that are pressed into the ground, such as tyres' tracks.
 *
 * They are kept as a ring of short strips. Once it is full, each new strip replaces the oldest. */
#pragma once

#include "render/renderer.h"

#define MARK_STRIP_NODES 16
#define MARK_MOST_STRIPS 32768

/* Each runs from 0 to 255. */
typedef struct {
    uint8_t cover; /* how much of the ground's own look it replaces */
    uint8_t darkness;
    uint8_t depth; /* up to a half, of a print; above that, of a trench */
    uint8_t smear; /* from the print of a rolling tread to the streaks of a sliding one */
} MarkLook;

/* Laid out as in shaders/marks.vert. */
typedef struct {
    Vec3 centre;
    float along_m;
    Vec3 to_edge_m; /* its left one */
    MarkLook look;
    float laid_s; /* the race's time */
} MarkNode;

typedef struct {
    Vec3 centre; /* of a ball that holds it */
    float radius_m;
    int node_count;
} MarkStrip;

/* Strips are numbered as they are begun, and lie at their number's remainder. Zeroed, it is empty.
 */
typedef struct {
    MarkStrip strips[MARK_MOST_STRIPS];
    MarkNode nodes[MARK_MOST_STRIPS][MARK_STRIP_NODES];
    int begun;
} Marks;

/* The end of a ribbon that is being drawn. Zeroed, it is off the ground. */
typedef struct {
    bool down;
    int strip;
    int fixed_nodes;
} MarkPen;

/* Takes back the nodes that were laid later. Lift every pen after it. */
void marks_erase_after(Marks *marks, float time_s);

/* The number of the oldest strip that is still kept. */
int marks_oldest(const Marks *marks);

/* Adds a node to the pen's ribbon, or begins one with it. */
void marks_draw_to(Marks *marks, MarkPen *pen, const MarkNode *node);

/* Gives the pen's ribbon a last node for now, which the next of either kind replaces. */
void marks_reach_to(Marks *marks, const MarkPen *pen, const MarkNode *node);

/* They must outlast drawing. */
void world_show_marks(RenderWorld *world, const Marks *marks);
