/* module_route.h: one road from a track's modules and its points.
 *
 * Modules that are joined make a run. Each run is set in between the two places where it lengthens
 * and bends the road least, whichever way round that is, and points that it covers are skipped. A
 * run that meets itself is the whole road. */
#pragma once

#include "content/modelled/module.h"
#include "content/modelled/route.h"

typedef struct {
    const Module *modules;
    int module_count;
    Route listed;      /* the file's own points, of which there may be none */
    bool closed_given; /* if not, one run with no points is a stage unless its ends are near */
    RoadPoint usual;   /* gives the surface of what is laid between runs, if no point does */
} ModuleRouteDesc;

Route module_route(Arena *arena, const ModuleRouteDesc *desc);
