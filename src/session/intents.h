/* intents.h: what the AI drivers of a session mean to do, as plain data for showing. */
#pragma once

#include "session/session.h"

/* Fills one for each car. That of a car which a player or a script drives is zeroed. */
void intents_describe(const Session *session, DriverIntent *out);
