/* intents.h: what the AI drivers of a session mean to do, as plain data for showing. */
#pragma once

#include "session/session.h"

/* Fills one for each car. That of a car which a player or a script drives is zeroed.
 * `has_devices` is whether session_tick is being given any. */
void intents_describe(const Session *session, bool has_devices, DriverIntent *out);
