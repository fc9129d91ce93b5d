/* car_setup.h: the changes that a player may make to a car. */
#pragma once

#include "content/car_tuning.h"

/* Each is from -1 to 1, and zeroed, the car is as its car.json has it. */
typedef struct {
    float springs;      /* soft to stiff */
    float gearing;      /* short to long */
    float differential; /* open to locked */
} CarSetup;

void car_setup_apply(CarSetup setup, CarTuning *tuning);
