/* telemetry.h: the first car's every tick, as CSV (docs/commands.md). */
#pragma once

#include "content/surface.h"
#include "sim/frame.h"

void telemetry_write_header(FILE *file);
void telemetry_write_row(FILE *file, const RaceFrame *frame, const Surfaces *surfaces);
