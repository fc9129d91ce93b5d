/* profile.h: who plays here, and what they chose last. It is saved as profile.json. */
#pragma once

#include "career/cups.h"

/* Who is raced against in a time trial. */
typedef enum {
    GHOST_OWN,
    GHOST_PRO,
    GHOST_NONE,
    GHOST_CHOICE_COUNT
} GhostChoice;

/* Ends with a null. */
extern const char *const GHOST_NAMES[GHOST_CHOICE_COUNT + 1];

/* Each text is empty until it has been chosen. What it names may since have gone. */
typedef struct {
    char name[FIELD_TEXT_SIZE];
    char car[FIELD_TEXT_SIZE];   /* its folder's name */
    char paint[FIELD_TEXT_SIZE]; /* a Paint's name; with none, the team's colour */
    CarSetup setup;
} PlayerProfile;

typedef struct {
    RaceMode mode;
    char track[FIELD_TEXT_SIZE]; /* its folder's name */
    char place[FIELD_TEXT_SIZE]; /* the same, for free roam */
    bool reverse;
    float time_h; /* or TRACKS_OWN_TIME */
    int laps;
    int rivals;
    char rival_car[FIELD_TEXT_SIZE]; /* empty for a mixed field */
    Difficulty difficulty;
    GhostChoice ghost;
} RaceChoices;

typedef struct {
    PlayerProfile players[MAX_PLAYERS];
    RaceChoices race;
    bool hints_seen;
} Profile;

void profile_reset(Profile *profile);

/* As save_file_load and save_file_write do. */
bool profile_load(const char *path, Profile *profile, Error *error);
bool profile_save(const char *path, const Profile *profile, Error *error);
