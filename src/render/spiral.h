/* spiral.h: spreads any number of things evenly round a circle. */
#pragma once

/* From each to the next. */
#define GOLDEN_ANGLE_RAD 2.39996f
