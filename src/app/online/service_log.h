/* service_log.h: a dated line on standard output, from a command that runs unattended. */
#pragma once

#include "core/error.h"

void service_log(const char *format, ...) PRINTF_LIKE(1);
