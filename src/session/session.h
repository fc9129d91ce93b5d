/* session.h: a race being run on this machine: the simulation, and whoever drives each car. */
#pragma once

#include "ai/driver.h"
#include "controls/hands.h"
#include "controls/script.h"
#include "session/meeting.h"
#include "session/race_plan.h"

/* What it points to must outlive the session. */
typedef struct {
    const RaceContent *content;
    const Settings *settings;
    const InputScript *script; /* drives player 1's car; or null */
    RaceMode mode;
    Difficulty difficulty;
    DamageMode damage;
    int laps;
    int seed;
    int players;
    int ai;
    bool autopilot;       /* the AI drives the players' cars */
    LineUp line_up;       /* of cars that the content has */
    const Entry *entries; /* or null; as a RacePlan has them */
    bool unofficial;      /* as a SimDesc has it */
} SessionDesc;

/* All that the next tick depends on, as plain data. */
typedef struct {
    SimState sim;
    Driver drivers[MAX_CARS];
    Hands hands[MAX_PLAYERS];
} SessionState;

typedef struct {
    SessionDesc desc;
    Sim *sim;
    Entrant entrants[MAX_CARS];
    const RaceCar *kinds[MAX_CARS];
    CarSetup setups[MAX_CARS];
    Car set_up_cars[MAX_CARS]; /* which the simulation has in place of the entrants' */
    Driver drivers[MAX_CARS];  /* a player's takes over at the finish */
    Hands hands[MAX_PLAYERS];
    SimEvents events; /* of the last tick */
} Session;

/* With no script and no autopilot. */
SessionDesc session_desc_of(const RacePlan *plan, const RaceContent *content,
                            const Settings *settings);

/* Destroy it before the arena is freed. */
Session *session_create(Arena *arena, const SessionDesc *desc);
void session_destroy(Session *session);

/* The same race on content that has been read again, going on from where `old` is. */
Session *session_succeed(Arena *arena, const Session *old, const RaceContent *content);

Meeting session_meeting(const Session *session);

/* Takes up changes to the content's cars. */
void session_retune(Session *session);

/* What a car's driver does in the next tick. Ask once in each. `devices` has an input for each
 * player, or is null where there are no devices. */
CarInput session_input(Session *session, int car, const DeviceInput *devices);

/* Asks every driver, and steps the simulation. */
void session_tick(Session *session, const DeviceInput *devices);

void session_save(const Session *session, SessionState *out);
void session_restore(Session *session, const SessionState *state);

/* Whether the first `count` cars have all finished or been wrecked. The players' come first. */
bool session_finished(const Session *session, int count);
