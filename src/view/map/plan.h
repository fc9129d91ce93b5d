/* plan.h: how a track lies on the page of its map, and what the parts of that map share. */
#pragma once

#include "sim/prop_hulls.h"
#include "ui/canvas.h"
#include "view/map/notes.h"

/* The track is turned so that it fills as much of the page as it can. */
typedef struct {
    Rect area;
    Vec3 middle; /* the place that is in the middle of that */
    Vec3 right;  /* the world's ways that run across and down the page */
    Vec3 down;
    float px_per_m;
    float widening; /* a long road is drawn this much wider than it is, or it would be a hair */
} Plan;

typedef struct {
    const Track *track;
    const ModelHulls *hulls; /* of each of its models */
    const RacingLine *line;
    const char *car_name;
    bool reverse;
} MapSubject;

/* A map that is being drawn. */
typedef struct {
    const MapSubject *subject;
    Notes notes;
    Plan plan;
    Canvas *canvas;
    Image *image;
} MapSheet;

/* All from the start to the finish is in the area. A stage's ends may run off it. */
Plan plan_fit(const Track *track, Rect area);

Vec2 plan_point(const Plan *plan, Vec3 place);
Vec3 plan_place(const Plan *plan, Vec2 point);

/* Of a place on the widened road, and then `beyond_px` further to the road's left. */
Vec2 plan_road_point(const Plan *plan, const Road *road, RoadPlace place, float beyond_px);

/* Clockwise from the top of the page. */
float plan_angle_rad(const Plan *plan, Vec3 direction);

/* From red at the race's slowest, through yellow, to blue at its fastest. */
Colour map_speed_colour(const Notes *notes, float speed_mps);
