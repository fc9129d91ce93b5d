/* scene.h: a track and its cars as something to draw. */
#pragma once

#include "content/track.h"
#include "physics/ground.h"
#include "render/ribbons.h"
#include "session/entrant.h"
#include "session/ghost/ghost.h"
#include "sim/events.h"
#include "sim/frame.h"

typedef struct Scene Scene;

/* Uploads the track, and each distinct Car once. The renderer, the track and the cars must outlive
 * the scene. Null on failure. */
Scene *scene_create(Arena *arena, Renderer *renderer, const Track *track, Daytime daytime,
                    const Entrant *entrants, int entrant_count, Error *error);
void scene_destroy(Scene *scene);

/* As world_restand. */
void scene_restand(Scene *scene, const Track *track);

typedef struct {
    const Track *track;
    Daytime daytime;
    const Entrant *entrants;
    int entrant_count;
    const Model *puppet; /* a model to be posed by hand, in the first car's paint; or null */
} SceneDesc;

Scene *scene_create_from(Arena *arena, Renderer *renderer, const SceneDesc *from, Error *error);

/* As puppet_pose. */
void scene_pose_puppet(Scene *scene, Mat4 transform, const Mat4 *motions);

/* `paint` is linear RGB. It shows from the next scene_update. */
void scene_repaint(Scene *scene, int car, Vec3 paint);

/* From now on the tyres raise dust, throw stones and leave tracks on this ground, which must
 * outlive the scene, and crashes give sparks, shards and smoke. */
bool scene_add_tyre_effects(Arena *arena, Scene *scene, const Ground *ground,
                            const Entrant *entrants, Error *error);

/* Each view shows what `ribbons` holds as it is drawn. It must outlive the scene. */
void scene_show_ribbons(Scene *scene, const Ribbons *ribbons);

/* From the next scene_update, that player's view shows it. It must last until another, or null,
 * takes its place. */
void scene_show_ghost(Scene *scene, int player, const Ghost *ghost);

/* The time of day at that frame. After it is set, the day passes on from there. */
float scene_time_h(const Scene *scene, const RaceFrame *frame);
void scene_set_time_h(Scene *scene, const RaceFrame *frame, float time_h);

/* Takes in what happened in a tick, before its frame is passed by or advanced to. */
void scene_react(Scene *scene, const RaceFrame *frame, const SimEvents *events);

/* Follows a frame that will not be drawn, for the sake of what it leaves behind. */
void scene_pass_by(Scene *scene, const RaceFrame *frame);

/* Moves on whatever has a life of its own by `step_s`, which ends at `frame`. An infinite step
 * starts afresh, but for what the tyres have left. */
void scene_advance(Scene *scene, const RaceFrame *frame, float step_s);

/* Poses the cars. Call it once a frame, before the views are drawn. */
void scene_update(Scene *scene, const RaceFrame *frame);

/* Draws one view, between renderer_begin and renderer_end. */
void scene_draw(Scene *scene, int view, const RenderCamera *camera, ViewRect rect);
