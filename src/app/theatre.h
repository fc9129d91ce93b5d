/* theatre.h: the replay viewer and photo mode, which take over the display's view for a while. */
#pragma once

#include "app/game.h"
#include "screens/theatre/photo_screen.h"
#include "screens/theatre/replay_screen.h"

/* Zeroed, it is closed. */
typedef struct {
    bool replaying;
    Projector projector;
    ReplayScreen replay;

    bool photographing;
    PhotoScreen photo;
    float time_h;      /* of the scene before the photo */
    bool shutter_open; /* this frame is drawn with nothing over it, and then saved */
    int focus;         /* on the page that photo mode was opened from */
} Theatre;

/* The playback must outlast it. */
void theatre_open_replay(Theatre *theatre, Game *game, const Playback *playback,
                         Transport transport);

/* Of what the first view is showing. */
void theatre_open_photo(Theatre *theatre, Game *game);

static inline bool theatre_is_open(const Theatre *theatre) {
    return theatre->replaying || theatre->photographing;
}

/* It closes when the player leaves. */
void theatre_update(Theatre *theatre, Game *game, const InputFrame *input, double elapsed_s);
void theatre_draw(Theatre *theatre, Game *game, PixelSize size);
void theatre_close(Theatre *theatre);

/* A replay's picture, with its caption if the HUD is on. */
void theatre_draw_replay(const Projector *projector, Canvas *canvas, PixelSize size);
