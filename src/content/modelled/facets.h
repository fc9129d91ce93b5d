/* facets.h: a model's meshes as ground. */
#pragma once

#include "content/model.h"
#include "content/modelled/mesh_ground.h"
#include "content/road.h"
#include "content/surface.h"

typedef struct {
    const Model *model;
    float scale;
    const Surfaces *surfaces; /* for materials to name; null where only the shape matters */
    int usual_surface;        /* of a material that names none */
    bool by_collision_nodes;  /* they stand in for the meshes that are drawn, and do not add */
} FacetsDesc;

typedef struct {
    Facet *list;
    int count;
} Facets;

/* About the model's origin. Leaves, flags and coarser levels of detail are left out. */
Facets facets_of_model(Arena *arena, const FacetsDesc *desc);

/* Whether a model's collision nodes have a floor under most of its road. If not,
 * they are only further walls. */
bool facets_collision_carries(const Model *model, float scale, const RoadPoint *route, int count);

/* The surface that a word of a material's name asks for, as "Wet_Mud.001" does; or -1. */
int facets_surface_named(const Surfaces *surfaces, const char *material);
