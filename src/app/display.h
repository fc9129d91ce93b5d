/* display.h: the window, the renderer and the view of a run, opened and closed together. */
#pragma once

#include "app/monitor.h"
#include "app/run.h"
#include "audio/speakers.h"
#include "platform/window.h"
#include "session/playback.h"
#include "view/race_view.h"
#include "view/sound/sound_desk.h"

/* From one frame to the next, where there is no screen to set the pace. */
#define HIDDEN_FRAME_S (1.0f / 60)

/* The height at which a scene keeps a car that is not to be seen. */
#define OUT_OF_SIGHT_M (-2000.0f)

typedef struct {
    Arena arena;
    Arena view_arena;
    Arena sound_arena; /* the view's sound, once that has been renewed */
    Window *window;
    Renderer *renderer;
    Canvas *canvas;
    SoundDesk desk; /* these two are closed for a hidden display */
    Speakers speakers;
    RaceView *view;       /* null if there is no run */
    RendererDesc drawing; /* as the renderer has it */
    Monitor monitor;
    PixelSize size; /* of the frame that was begun last */
} Display;

/* Only the window, the renderer and the canvas. A hidden display needs no screen. Even on failure,
 * end with display_close. */
bool display_open_empty(Display *display, const Options *options, const Settings *settings,
                        bool hidden, Error *error);
void display_close(Display *display);

/* Takes up the `render` settings. On failure nothing changes. */
bool display_configure(Display *display, const Options *options, const Settings *settings,
                       Error *error);

/* Gives an empty display its view, which has sound if the display has. */
bool display_show_run(Display *display, const Run *run, Error *error);
bool display_show_venue(Display *display, const Venue *venue, Error *error);

/* Leaves it empty again. */
void display_clear(Display *display);

/* A hidden display that shows the run. */
bool display_open(Display *display, const Run *run, Error *error);

/* A frame is drawn off screen between these two, with the canvas laid over its views. */
void display_begin(Display *display, PixelSize size);
void display_end(Display *display);

/* How many frames must be drawn before one that is to be saved. */
int display_settling_frames(const Display *display, const Options *options);

/* The last frame, to the window or to a PNG file. The first also reloads shaders that were saved.
 */
void display_present(Display *display);
bool display_save(Display *display, const char *path, Error *error);

/* Restarts the run, and shows its new session through the same cameras. */
bool display_restart(Display *display, Run *run, int players, Error *error);

/* Shows a session that is about to take over the run, with the view's cameras and times. It is
 * silent until display_renew_sound. On failure nothing changes. */
bool display_replace(Display *display, const Run *run, const Session *session, Error *error);

/* Reads the view's sounds again. */
void display_renew_sound(Display *display);

/* Draws a whole frame of a race that nobody drives, with the HUD over it. */
void display_draw(Display *display, const Session *session, PixelSize size);
