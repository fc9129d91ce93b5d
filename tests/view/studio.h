/* studio.h: cars in a scene on a small level track, to take square pictures of. */
#pragma once

#include "support/testing.h"
#include "view/scene.h"

typedef struct {
    RendererDesc renderer;   /* its loader is filled in */
    const Track *track;      /* with entrants; null for the level one */
    const Entrant *entrants; /* null for one Jackal */
    int entrant_count;
} StudioDesc;

typedef struct {
    Renderer *renderer;
    Scene *scene;
} Studio;

/* For cmocka_run_group_tests. They open and close the GL context, and load the two below. */
int studio_group_setup(void **state);
int studio_group_teardown(void **state);

/* track_file_square's. */
extern Track studio_track;
extern Car studio_jackal;

/* One may be open at a time. */
Studio studio_open(const StudioDesc *desc);

/* Fails the test if the driver has complained. */
void studio_close(Studio studio);

/* The same renderer with another scene, of one car. End that with scene_destroy. */
Studio studio_restaged(Studio studio, const Track *track, const Car *car);

/* Poses the cars, and draws a frame of one view. Shooting reads it back too. */
void studio_draw(Studio studio, const RaceFrame *frame, RenderCamera camera, int size_px);
Image studio_shoot(Studio studio, const RaceFrame *frame, RenderCamera camera, int size_px);

/* A copy with nodes of its own, which a test may change. */
Car *studio_copy_car(const Car *car);

/* In a picture with no perspective that spans `view_m`: right (x) and up (y) from its middle. */
const uint8_t *studio_pixel(const Image *image, float view_m, Vec2 from_middle_m);

/* As CHANNEL_MATERIAL shows them. */
bool is_body(const uint8_t *pixel);
bool is_wheel(const uint8_t *pixel);
