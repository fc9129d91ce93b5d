/* playback.h: a replay as frames and events of the content that is loaded today. */
#pragma once

#include "replay/replay.h"
#include "session/session.h"

typedef struct {
    const Replay *replay;
    int surfaces[MAX_SURFACES]; /* today's number for each of the replay's */
    RaceFrame resting;          /* for the loose props' homes, and their places if they differ */
} Playback;

/* A replay's track and cars, with nobody driving. */
typedef struct {
    Session *session; /* it is never ticked: it has the ground, and the entrants */
    RaceContent *content;
    Playback playback;
} Venue;

/* What a session's replay says of it. It has no date. */
ReplayInfo playback_describe(const Session *session, float time_h);

/* The replay must outlive it. */
void playback_open(Playback *playback, const Replay *replay, const Session *session);

void playback_frame(const Playback *playback, int tick, RaceFrame *out);
void playback_events(const Playback *playback, int tick, SimEvents *out);

/* Null on failure. What they point to must outlive it; close it before the arena is freed. */
Venue *venue_open(Arena *arena, const Replay *replay, Library library, const Settings *settings,
                  Error *error);
void venue_close(Venue *venue);

/* Gives true, and says which, if the file was cut short, or the track or a car is no longer as it
 * was raced. */
bool venue_has_news(const Venue *venue, Error *out);
