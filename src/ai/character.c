#include "ai/character.h"

#include "core/maths.h"

#include <stddef.h>

/* Shares of the line's speed, either way. Together they are under half the gap between two
 * difficulties, so that those never overlap. */
#define TALENT_PACE 0.01f
#define FORM_PACE 0.005f

/* Of a handicap: what the most talented driver bears. */
#define LEAST_HANDICAP_SHARE 0.45f

#define FORM_AGGRESSION 0.05f
#define REACTION_SPREAD_S 0.08f

/* A start is as likely to be fluffed as this much racing is to hold a mistake. */
#define START_WORTH_MIN 0.2f
#define LEAST_FLUFF_S 0.25f
#define MOST_FLUFF_S 0.6f

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1] = {"easy", "medium", "hard", "pro", NULL};

const Team TEAMS[TEAM_COUNT] = {
    {"Ember", 27, {0.85f, 0.17f, 0.01f}, 0.2f, 0.55f, 1},
    {"Mirage", 8, {0.02f, 0.2f, 0.8f}, -0.1f, 0.35f, 0.8f},
    {"Cholla", 14, {0.25f, 0.62f, 0.02f}, -0.5f, 0.7f, 1.3f},
    {"Foxglove", 33, {0.75f, 0.05f, 0.4f}, 0.4f, 0.45f, 0.9f},
    {"Slate", 52, {0.13f, 0.17f, 0.22f}, -0.3f, 0.15f, 0.5f},
    {"Copperhead", 61, {0.4f, 0.12f, 0.04f}, 0.6f, 0.95f, 1.6f},
    {"Monsoon", 19, {0.01f, 0.03f, 0.22f}, -0.7f, 0.6f, 1.4f},
    {"Primrose", 77, {0.85f, 0.45f, 0.5f}, -1, 0.1f, 1.1f},
    {"Caliche", 45, {0.6f, 0.48f, 0.28f}, -0.6f, 0.3f, 0.6f},
    {"Juniper", 90, {0.01f, 0.2f, 0.06f}, 0.1f, 0.2f, 0.7f},
    {"Bluejay", 3, {0.2f, 0.5f, 0.85f}, -0.2f, 0.8f, 1.5f},
    {"Nightjar", 66, {0.2f, 0.03f, 0.5f}, 0.8f, 0.4f, 0.6f},
    {"Turquoise", 21, {0.01f, 0.5f, 0.45f}, -0.8f, 0.5f, 1.2f},
    {"Saltflat", 5, {0.8f, 0.8f, 0.76f}, 0.3f, 0.25f, 0.5f},
    {"Sidewinder", 48, {0.85f, 0.6f, 0.02f}, 0.5f, 0.9f, 1.4f},
    {"Roadrunner", 12, {0.6f, 0.015f, 0.015f}, 1, 0.65f, 0.8f},
};

static const Character SKILLS[DIFFICULTY_COUNT] = {
    {.pace = 0.81f, .power = 0.6f, .reaction_s = 0.34f, .mistakes_per_min = 0.9f},
    {.pace = 0.89f, .power = 0.8f, .reaction_s = 0.28f, .mistakes_per_min = 0.6f},
    {.pace = 0.945f,
     .power = 0.92f,
     .reaction_s = 0.23f,
     .mistakes_per_min = 0.35f,
     .drifts = true},
    {.pace = 0.99f, .power = 1, .reaction_s = 0.18f, .mistakes_per_min = 0.15f, .drifts = true},
};

Character character_create(Difficulty difficulty, int team, Random *random) {
    const Team *named = &TEAMS[team];
    Character character = SKILLS[difficulty];
    character.pace += TALENT_PACE * named->talent + random_between(random, -FORM_PACE, FORM_PACE);
    character.aggression =
        saturate(named->aggression + random_between(random, -FORM_AGGRESSION, FORM_AGGRESSION));
    character.mistakes_per_min *= named->fallibility;
    character.reaction_s += random_between(random, -REACTION_SPREAD_S, REACTION_SPREAD_S);
    if (random_between(random, 0, 1) < START_WORTH_MIN * character.mistakes_per_min) {
        character.reaction_s += random_between(random, LEAST_FLUFF_S, MOST_FLUFF_S);
    }
    return character;
}

void character_hold_back(Character *character, int team, float handicap) {
    float kept = 1 - handicap * lerp(1, LEAST_HANDICAP_SHARE, ramp(-1, 1, TEAMS[team].talent));
    character->pace *= kept;
    character->power *= kept;
}
