/* race_view.h: a race as picture and sound: a view for each player, or one to watch from. */
#pragma once

#include "ai/driver.h"
#include "ui/canvas.h"
#include "view/audience.h"
#include "view/hud/announcement.h"
#include "view/hud/hud_race.h"
#include "view/hud/tuning_history.h"
#include "view/scene.h"

typedef struct {
    Meeting meeting;
    Renderer *renderer;
    Audio *audio; /* or null for none */
    Daytime daytime;
    CameraKind camera;
} RaceViewDesc;

typedef struct {
    Meeting meeting;
    Scene *scene;
    Audience audience; /* each of its cameras is a view */
    LineGuideMode line_modes[MAX_PLAYERS];
    bool show_telemetry; /* the tuning overlay, for the first car */
    bool show_intents;   /* of the AI drivers */
    bool under_menu;     /* which blurs all but the car */
    HudRace hud;
    TuningHistory history;
    Announcement announcement;
    RaceFrame frame;                /* the one being shown */
    DriverIntent intents[MAX_CARS]; /* to be filled before drawing, if they are shown */
    Ribbons ribbons;                /* of the view that is being drawn */
} RaceView;

/* Null on failure. What the descriptor points to must outlive the view. */
RaceView *race_view_create(Arena *arena, const RaceViewDesc *desc, Error *error);
void race_view_destroy(RaceView *view);

/* Acts on a player's buttons for the camera and the racing line. */
void race_view_control(RaceView *view, int player, const DeviceInput *device);

/* Shows a copy of `text` for a few seconds, or longer for an error, in place of any before it. */
void race_view_announce(RaceView *view, const char *text, bool is_error);

/* Call it after every tick, with that tick's frame and events. */
void race_view_react(RaceView *view, const RaceFrame *frame, const SimEvents *events);

/* Follows a frame that will not be drawn, for the sake of its dust and its times. */
void race_view_pass_by(RaceView *view, const RaceFrame *frame);

/* Moves on to a frame that is `step_s` after the last. */
void race_view_update(RaceView *view, const RaceFrame *frame, float step_s);

/* The camera of one view, which fills `area`. */
RenderCamera race_view_look(const RaceView *view, int index, Rect area);

/* Draws every view, between renderer_begin and renderer_end. */
void race_view_draw(RaceView *view, PixelSize size);

/* In place of that: one view, which fills the window and has no guides on its road. */
void race_view_draw_from(RaceView *view, const RenderCamera *camera, PixelSize size);

void race_view_draw_hud(const RaceView *view, Canvas *canvas, PixelSize size);
