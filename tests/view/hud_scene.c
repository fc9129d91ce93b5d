#include "hud_scene.h"

#include "support/testing.h"

HudScene *hud_scene_create(int players) {
    HudScene *scene = ARENA_NEW(test_arena(), HudScene);
    RoadPoint points[] = {{.at = v3(0, 0, 0), .width_m = 12},
                          {.at = v3(200, 0, 0), .width_m = 12},
                          {.at = v3(200, 0, 200), .width_m = 12},
                          {.at = v3(0, 0, 200), .width_m = 12}};
    Error error;
    assert_succeeds(road_build(test_arena(), points, 4, true, &scene->road, &error), &error);
    scene->settings = settings_defaults();
    scene->car.tuning.engine.limit_rpm = 6800;
    scene->car.shape.bounds = (Box){v3(-1, 0, -2), v3(1, 1.5f, 2)};
    scene->frame = (RaceFrame){.time_s = 120, .laps = 3, .lap_m = 960, .car_count = MAX_CARS};
    for (int i = 0; i < MAX_CARS; i++) {
        scene->entrants[i] = (Entrant){.name = "Driver",
                                       .car = &scene->car,
                                       .paint = v3(0, 0, 1),
                                       .player = i < players ? i : -1};
        scene->frame.cars[i] = (CarFrame){.pose.rotation = glms_quat_identity(),
                                          .position = i + 1,
                                          .laps_done = 1,
                                          .lap_s = 40,
                                          .last_lap_s = 80,
                                          .best_lap_s = 80};
    }
    scene->race = (HudRace){
        .frame = &scene->frame,
        .entrants = scene->entrants,
        .road = &scene->road,
        .settings = &scene->settings,
        .timing = timing_create(test_arena(), MAX_CARS),
        .can_join = true,
    };
    return scene;
}

const Ground *hud_scene_ground(Vec3 wall_top) {
    HeightField *land = ARENA_NEW(test_arena(), HeightField);
    *land = (HeightField){ARENA_ARRAY(test_arena(), float, 9 * 9), 9, 9, 32, -128, -128};
    Vec3 corners[] = {v3(-100, 0, wall_top.z), v3(-100, wall_top.y, wall_top.z),
                      v3(100, wall_top.y, wall_top.z), v3(100, 0, wall_top.z)};
    GroundTriangle wall[] = {{.corners = {corners[0], corners[1], corners[2]}},
                             {.corners = {corners[0], corners[2], corners[3]}}};
    return ground_create(test_arena(), land, arena_copy(test_arena(), wall, sizeof wall),
                         wall_top.y > 0 ? COUNT_OF(wall) : 0);
}
