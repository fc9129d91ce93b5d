#include "ai/character.h"

#include <stddef.h>

#define PACE_SPREAD 0.02f
#define LEAST_REACTION_S 0.1f
#define MOST_REACTION_S 0.35f

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT + 1] = {"easy", "medium", "hard", "pro", NULL};

static const struct {
    float pace;
    float power;
} SKILLS[DIFFICULTY_COUNT] = {{0.8f, 0.6f}, {0.89f, 0.8f}, {0.945f, 0.95f}, {0.985f, 1}};

Character character_create(Difficulty difficulty, uint64_t seed, int car) {
    Random random = random_seeded(seed, (uint64_t)car);
    Character character = {.power = SKILLS[difficulty].power};
    character.pace = SKILLS[difficulty].pace + random_between(&random, -PACE_SPREAD, PACE_SPREAD);
    character.reaction_s = random_between(&random, LEAST_REACTION_S, MOST_REACTION_S);
    character.aggression = random_between(&random, 0, 1);
    return character;
}
