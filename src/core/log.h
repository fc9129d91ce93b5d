/* log.h: messages for the user, a line each, on standard error, with nothing in them that would
 * work a terminal. */
#pragma once

#include "core/error.h"

/* For something that is wrong but does not stop the program. */
void log_warning(const char *format, ...) PRINTF_LIKE(1);

void log_error(const Error *error);
