#include "view/scene.h"

#include "render/spinners.h"
#include "view/car_view.h"
#include "view/effects/crash_effects.h"
#include "view/effects/flames.h"
#include "view/effects/tyre_effects.h"
#include "view/ghost_view.h"
#include "view/props_view.h"
#include "view/puppet.h"
#include "view/race_numbers.h"
#include "view/start_lights.h"
#include "view/wheel_blur.h"

#include <assert.h>

static_assert(MAX_PLAYERS == RENDER_MOST_VIEWS, "a view shows the ghost of its own player");
static_assert(MAX_CARS * WHEEL_COUNT <= WORLD_MOST_SPINNERS, "every wheel needs a spinner");

struct Scene {
    Renderer *renderer;
    RenderWorld *world;
    const Track *track;
    Daytime daytime;
    PropsView *props;
    StartLights start_lights;
    Puppet puppet;
    CarRig rigs[MAX_CARS];
    CarView cars[MAX_CARS];
    GhostView ghost_views[MAX_PLAYERS]; /* each is made when it is first needed */
    const Ghost *ghosts[MAX_PLAYERS];
    int spinners[MAX_CARS][WHEEL_COUNT];
    Flames flames[MAX_CARS];
    TyreEffects *tyres; /* these two may be null together */
    CrashEffects *crashes;
    CarFrame frames[MAX_CARS]; /* as of the last update */
    SpriteList sprites;        /* these two are working room */
    LampList lamps;
    int rig_count;
    int car_count;
};

/* Null if that car has no rig yet. */
static const CarRig *find_rig(const Scene *scene, const Car *car) {
    for (int i = 0; i < scene->rig_count; i++) {
        if (scene->rigs[i].car == car) {
            return &scene->rigs[i];
        }
    }
    return NULL;
}

/* The track's models come first, so that a prop's model is its shape too. */
static int list_shapes(Arena *arena, Scene *scene, const Track *track, const Entrant *entrants,
                       ShapeDesc *shapes) {
    int count = 0;
    for (int i = 0; i < track->model_count; i++) {
        shapes[count++] = (ShapeDesc){.model = &track->models[i]};
    }
    for (int i = 0; i < scene->car_count; i++) {
        if (!find_rig(scene, entrants[i].car)) {
            scene->rigs[scene->rig_count] = car_rig_create(arena, entrants[i].car, shapes, count);
            count += scene->rigs[scene->rig_count++].shape_count;
        }
    }
    return count;
}

/* Cars of one kind share their cages. */
static void add_spinners(Arena *arena, Scene *scene, const Entrant *entrants) {
    Arena scratch = {0};
    Cage cages[MAX_CARS * WHEEL_COUNT];
    int cage_count = scene->rig_count * WHEEL_COUNT;
    for (int i = 0; i < cage_count; i++) {
        cages[i] = wheel_blur_cage(&scratch, scene->rigs[i / WHEEL_COUNT].car, i % WHEEL_COUNT);
    }
    world_set_cages(arena, scene->world, cages, cage_count);
    arena_free(&scratch);

    for (int i = 0; i < scene->car_count; i++) {
        int first_cage = (int)(find_rig(scene, entrants[i].car) - scene->rigs) * WHEEL_COUNT;
        for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
            scene->spinners[i][wheel] = world_add_spinner(scene->world, first_cage + wheel);
        }
    }
}

static bool add_flames(Arena *arena, Scene *scene, const Entrant *entrants, Error *error) {
    for (int i = 0; i < scene->car_count; i++) {
        scene->flames[i] = flames_create(arena, entrants[i].car, i);
    }
    SpriteAtlas atlas = flames_atlas(arena);
    return world_load_sprite_atlas(scene->world, &atlas, error);
}

Scene *scene_create(Arena *arena, Renderer *renderer, const Track *track, Daytime daytime,
                    const Entrant *entrants, int entrant_count, Error *error) {
    SceneDesc desc = {track, daytime, entrants, .entrant_count = entrant_count};
    return scene_create_from(arena, renderer, &desc, error);
}

Scene *scene_create_from(Arena *arena, Renderer *renderer, const SceneDesc *from, Error *error) {
    const Track *track = from->track;
    const Entrant *entrants = from->entrants;
    int entrant_count = from->entrant_count;
    assert(entrant_count <= MAX_CARS);
    Scene *scene = ARENA_NEW(arena, Scene);
    scene->renderer = renderer;
    scene->track = track;
    scene->daytime = from->daytime;
    scene->car_count = entrant_count;

    int car_parts = entrant_count * CAR_MOST_SHAPES + (from->puppet != NULL);
    ShapeDesc *shapes = ARENA_ARRAY(arena, ShapeDesc,
                                    track->model_count + props_view_most_shapes(track) + car_parts +
                                        START_LIGHTS_MOST_SHAPES);
    WorldDesc desc = {
        .track = track,
        .to_sun = sun_direction(from->daytime),
        .shapes = shapes,
        .shape_count = list_shapes(arena, scene, track, entrants, shapes),
        .most_instances = car_parts + MAX_PLAYERS * CAR_PARTS + START_LIGHTS_MOST_SHAPES,
    };
    scene->props = props_view_create(arena, track, shapes, &desc.shape_count);
    desc.most_instances += props_view_instance_count(scene->props);
    scene->puppet = puppet_create(arena, from->puppet, shapes, &desc.shape_count);
    scene->start_lights = start_lights_create(arena, track, shapes, &desc.shape_count);
    if (!race_numbers_draw(arena, &desc.digits, error)) {
        return NULL;
    }
    scene->world = world_create(arena, renderer, &desc, error);
    if (!scene->world) {
        return NULL;
    }
    if (!add_flames(arena, scene, entrants, error)) {
        scene_destroy(scene);
        return NULL;
    }

    for (int i = 0; i < entrant_count; i++) {
        const CarRig *rig = find_rig(scene, entrants[i].car);
        scene->cars[i] = car_view_create(scene->world, rig, &entrants[i]);
    }
    add_spinners(arena, scene, entrants);
    props_view_add(scene->props, scene->world);
    puppet_add(&scene->puppet, scene->world, entrant_count > 0 ? scene->cars[0].coat : COAT_NONE);
    start_lights_add(&scene->start_lights, scene->world);
    return scene;
}

void scene_destroy(Scene *scene) {
    world_destroy(scene->world);
}

void scene_restand(Scene *scene, const Track *track) {
    world_restand(scene->world, track);
}

void scene_pose_puppet(Scene *scene, Mat4 transform, const Mat4 *motions) {
    puppet_pose(&scene->puppet, scene->world, transform, motions);
}

void scene_repaint(Scene *scene, int car, Vec3 paint) {
    scene->cars[car].entrant.paint = paint;
}

bool scene_add_tyre_effects(Arena *arena, Scene *scene, const Ground *ground,
                            const Entrant *entrants, Error *error) {
    SpriteAtlas atlas = dust_atlas(arena);
    if (!world_load_puff_atlas(scene->world, &atlas, error)) {
        return false;
    }
    scene->tyres = tyre_effects_create(arena, scene->track, ground, entrants, scene->car_count);
    scene->crashes = crash_effects_create(arena, scene->track, ground, entrants, scene->car_count);
    return true;
}

void scene_show_ribbons(Scene *scene, const Ribbons *ribbons) {
    world_show_ribbons(scene->world, ribbons);
}

void scene_show_ghost(Scene *scene, int player, const Ghost *ghost) {
    GhostView *view = &scene->ghost_views[player];
    if (ghost && !view->car.rig) {
        *view = ghost_view_create(scene->world, scene->cars[player].rig);
    }
    scene->ghosts[player] = ghost;
}

static Daytime daytime_at(const Scene *scene, const RaceFrame *frame) {
    return daytime_after(scene->daytime, frame->time_s * scene->track->time_scale);
}

float scene_time_h(const Scene *scene, const RaceFrame *frame) {
    return fmodf(daytime_at(scene, frame).time_h + HOURS_PER_DAY, HOURS_PER_DAY);
}

void scene_set_time_h(Scene *scene, const RaceFrame *frame, float time_h) {
    scene->daytime.time_h += time_h - scene_time_h(scene, frame);
}

void scene_react(Scene *scene, const RaceFrame *frame, const SimEvents *events) {
    if (scene->crashes) {
        crash_effects_react(scene->crashes, frame, events);
    }
}

void scene_pass_by(Scene *scene, const RaceFrame *frame) {
    if (scene->tyres) {
        tyre_effects_advance(scene->tyres, frame);
        crash_effects_advance(scene->crashes, frame);
    }
}

void scene_advance(Scene *scene, const RaceFrame *frame, float step_s) {
    scene_pass_by(scene, frame);
    for (int i = 0; i < scene->car_count; i++) {
        car_view_advance(&scene->cars[i], &frame->cars[i], step_s);
        flames_advance(&scene->flames[i], &frame->cars[i], step_s);
    }
}

static void list_flames(Scene *scene, const RaceFrame *frame) {
    scene->sprites.count = 0;
    for (int i = 0; i < scene->car_count; i++) {
        flames_show(&scene->flames[i], &frame->cars[i], &scene->sprites);
    }
}

static void show_particles(Scene *scene) {
    tyre_effects_show(scene->tyres);
    crash_effects_show(scene->crashes, &scene->sprites, &scene->tyres->puffs,
                       &scene->tyres->stones);
    world_show_puffs(scene->world, &scene->tyres->puffs);
    world_show_stones(scene->world, &scene->tyres->stones);
    world_show_clumps(scene->world, &scene->tyres->clumps);
    world_show_splashes(scene->world, &scene->tyres->splashes);
    world_show_marks(scene->world, &scene->tyres->marks);
}

void scene_update(Scene *scene, const RaceFrame *frame) {
    assert(frame->car_count == scene->car_count);
    Daytime now = daytime_at(scene, frame);
    world_set_time(scene->world, frame->time_s, sun_direction(now));
    props_view_pose(scene->props, scene->world, frame);
    start_lights_show(&scene->start_lights, scene->world, frame);
    for (int i = 0; i < scene->car_count; i++) {
        scene->frames[i] = frame->cars[i];
        CarFrame drawn =
            scene->tyres ? tyre_effects_dug_in(scene->tyres, i, &frame->cars[i]) : frame->cars[i];
        car_view_pose(&scene->cars[i], scene->world, &drawn);
        for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
            world_move_spinner(scene->world, scene->spinners[i][wheel],
                               car_view_hub(&scene->cars[i], wheel),
                               frame->cars[i].wheels[wheel].spin_radps);
        }
    }
    for (int i = 0; i < int_min(scene->car_count, MAX_PLAYERS); i++) {
        ghost_view_pose(&scene->ghost_views[i], scene->world, scene->ghosts[i], &frame->cars[i]);
    }
    list_flames(scene, frame);
    if (scene->tyres) {
        show_particles(scene);
    }
    world_set_sprites(scene->world, &scene->sprites);
}

/* For each view, since a car has fewer lamps from further away. */
static void show_lamps(Scene *scene, const RenderCamera *camera) {
    scene->lamps.count = 0;
    for (int i = 0; i < scene->car_count; i++) {
        car_lamps_show(&scene->cars[i].rig->lamps, scene->frames, scene->car_count, i,
                       camera->pose.position, camera->subject_pose.position, &scene->lamps);
        flames_light(&scene->flames[i], &scene->frames[i], &scene->lamps);
    }
    if (scene->crashes) {
        crash_effects_light(scene->crashes, &scene->lamps);
    }
    world_set_lamps(scene->world, &scene->lamps);
}

void scene_draw(Scene *scene, int view, const RenderCamera *camera, ViewRect rect) {
    show_lamps(scene, camera);
    world_show_phantom(scene->world,
                       scene->ghosts[view]
                           ? ghost_view_phantom(&scene->ghost_views[view], camera->pose.position)
                           : (Phantom){0});
    renderer_draw_view(scene->renderer, scene->world, view, camera, rect);
}
