/* suit.h: gives a car the handling that suits its model, wherever its car.json is silent.
 *
 * Each figure keeps the proportions of a well-tuned buggy, and follows those before it whether they
 * were given or not: a car.json that says only how heavy the car is gets springs for that weight.
 */
#pragma once

#include "content/car.h"

/* `root` is the whole of car.json. The car needs its model, its linkage and its wheels' sizes. */
void suit_tuning(Car *car, const cJSON *root);
