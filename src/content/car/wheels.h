/* wheels.h: finds a car's wheels in its model, and from them which way the model stands.
 *
 * Names say which nodes may be wheels; if none does, any may. The wheels are those of them that
 * are shaped like one and stand on the ground, each with the other such nodes that lie within it.
 * Names also say which end is the front, but left and right go by place, since people disagree. */
#pragma once

#include "content/model.h"

enum {
    WHEEL_FL,
    WHEEL_FR,
    WHEEL_RL,
    WHEEL_RR,
    WHEEL_COUNT
};

#define NOT_A_WHEEL (-1)

typedef struct {
    int *wheel_of_node;
    Mat4 upright; /* turns the model so that it has +Y up and faces +Z */
} FoundWheels;

/* With `backwards`, the front is the other end from the one that the model suggests. */
bool wheels_find(Arena *arena, const Model *model, bool backwards, FoundWheels *out, Error *error);

/* Whether it has four that are named as wheels, and so is meant for a car. */
bool wheels_are_named(const Model *model);
