#include "view/studio.h"

#include "platform/window.h"
#include "support/tracks.h"

Track studio_track;
Car studio_jackal;

static Window *window;
static Surfaces surfaces;

int studio_group_setup(void **state) {
    (void)state;
    Arena *arena = test_arena();
    Error error;
    TrackDesc track = {.path = track_file_square(), .surfaces = &surfaces};
    window = window_open(arena, &(WindowDesc){.size = {8, 8}, .hidden = true}, &error);
    bool loaded = window && surfaces_load(arena, asset_path(SURFACES_FILE), &surfaces, &error) &&
                  track_load(arena, &track, &studio_track, &error) &&
                  car_load(arena, asset_path("cars/jackal/car.json"), &studio_jackal, &error);
    assert_succeeds(loaded, &error);
    return 0;
}

int studio_group_teardown(void **state) {
    (void)state;
    window_close(window);
    return 0;
}

static Entrant orange_entrant(const Car *car) {
    return (Entrant){.car = car, .paint = v3(0.8f, 0.2f, 0.05f)};
}

static Studio with_scene(Renderer *renderer, const Track *track, const Entrant *entrants,
                         int count) {
    Error error;
    Scene *scene =
        scene_create(test_arena(), renderer, track, track->daytime, entrants, count, &error);
    assert_succeeds(scene != NULL, &error);
    return (Studio){renderer, scene};
}

Studio studio_open(const StudioDesc *desc) {
    Error error;
    RendererDesc renderer_desc = desc->renderer;
    renderer_desc.gl_loader = window_gl_function;
    Renderer *renderer = renderer_create(test_arena(), &renderer_desc, &error);
    assert_succeeds(renderer != NULL, &error);
    if (!desc->entrants) {
        return studio_restaged((Studio){renderer, NULL}, &studio_track, &studio_jackal);
    }
    return with_scene(renderer, desc->track ? desc->track : &studio_track, desc->entrants,
                      desc->entrant_count);
}

void studio_close(Studio studio) {
    scene_destroy(studio.scene);
    assert_int_equal(renderer_stats(studio.renderer).gl_messages, 0);
    renderer_destroy(studio.renderer);
}

Studio studio_restaged(Studio studio, const Track *track, const Car *car) {
    Entrant entrant = orange_entrant(car);
    return with_scene(studio.renderer, track, &entrant, 1);
}

void studio_draw(Studio studio, const RaceFrame *frame, RenderCamera camera, int size_px) {
    scene_update(studio.scene, frame);
    renderer_begin(studio.renderer, (PixelSize){size_px, size_px});
    scene_draw(studio.scene, 0, &camera, (ViewRect){0, 0, size_px, size_px});
    renderer_end(studio.renderer);
    assert_int_equal(renderer_stats(studio.renderer).gl_messages, 0);
}

Image studio_shoot(Studio studio, const RaceFrame *frame, RenderCamera camera, int size_px) {
    studio_draw(studio, frame, camera, size_px);
    return renderer_read(studio.renderer, test_arena());
}

Car *studio_copy_car(const Car *car) {
    Car *copy = arena_copy(test_arena(), car, sizeof *car);
    size_t bytes = (size_t)car->model.node_count * sizeof(ModelNode);
    copy->model.nodes = arena_copy(test_arena(), car->model.nodes, bytes);
    return copy;
}

const uint8_t *studio_pixel(const Image *image, float view_m, Vec2 from_middle_m) {
    int x = (int)((float)image->width * (0.5f + from_middle_m.x / view_m));
    int y = (int)((float)image->height * (0.5f - from_middle_m.y / view_m));
    return &image->pixels[(y * image->width + x) * 4];
}

bool is_body(const uint8_t *pixel) {
    return pixel[0] == UINT8_MAX && pixel[2] == 0;
}

bool is_wheel(const uint8_t *pixel) {
    return pixel[0] == 0 && pixel[1] == 0 && pixel[2] == UINT8_MAX;
}
