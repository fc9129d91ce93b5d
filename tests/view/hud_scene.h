/* hud_scene.h: a made-up race for the HUD to show. */
#pragma once

#include "view/hud/hud_race.h"

typedef struct {
    Car car;
    Road road;
    Settings settings;
    Entrant entrants[MAX_CARS];
    RaceFrame frame;
    HudRace race;
} HudScene;

/* A full field in the second of three laps, in the order of its cars, which are all at the origin.
 * The road has no notes, and nothing has been timed. */
HudScene *hud_scene_create(int players);

/* Level land at a height of 0, crossed from side to side by a wall whose top runs through a point.
 * The wall faces -Z. */
const Ground *hud_scene_ground(Vec3 wall_top);
