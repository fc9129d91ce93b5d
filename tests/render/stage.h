/* stage.h: a small world to take pictures of: a level ring road in rough land, and plain boxes. */
#pragma once

#include "render/world.h"
#include "support/testing.h"

#define STAGE_ROAD_RADIUS_M 150.0f

/* A ridge runs along Z, outside the ring. Ground on its -X side is level for 60 m. */
#define STAGE_RIDGE_X_M 240.0f
#define STAGE_RIDGE_HEIGHT_M 30.0f

typedef struct {
    RendererDesc renderer; /* its loader is filled in */
    const Track *track;    /* null for the ring road */
    Vec3 to_sun;           /* zero for a high one */
    const Model *model;    /* the world's one shape; null for a grey box */
    Grade grade;
} StageDesc;

typedef struct {
    Renderer *renderer;
    RenderWorld *world;
} Stage;

/* For cmocka_run_group_tests. */
int stage_group_setup(void **state);
int stage_group_teardown(void **state);

Stage stage_open(const StageDesc *desc);

/* Fails the test if the driver has complained. */
void stage_close(Stage stage);

const Track *stage_track(void);

/* On the middle of the road, which runs along +Z there, well away from the start line. */
Vec3 stage_spot(void);

/* A cube with sides of 2 m that stands on its origin. Every face shows the whole of each image. */
Model *box_model(ModelMaterial material);

int stage_add(Stage stage, Vec3 place);

RenderCamera camera_looking(Vec3 eye, Vec3 target);

/* Straight down on a place, with +Z at the top of the picture and so +X at its left. */
RenderCamera camera_above(Vec3 place, float view_height_m);

Image stage_shoot(Stage stage, RenderCamera camera, int width, int height);

Colour pixel_at(const Image *image, int x, int y);

/* The mean of red, green and blue over the square that reaches `reach` pixels from a pixel. */
float brightness_near(const Image *image, int x, int y, int reach);

/* As CHANNEL_MATERIAL shows it. */
bool shows_material(Colour pixel, MaterialId material);
int count_material(const Image *image, MaterialId material);
