/* assists.h: driving aids. They change only what the driver asks for, never the car. */
#pragma once

#include "settings/settings.h"
#include "sim/sim.h"

CarControls assists_apply(const AssistSettings *assists, const Sim *sim, int car,
                          CarControls controls);
