#include "core/log.h"

#include "core/problems.h"

#include <stdarg.h>
#include <stdio.h>

void log_warning(const char *format, ...) {
    Error warning;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);

    if (problems_gathering()) {
        problems_add(problems_gathering(), PROBLEM_WARNING, warning.message);
    } else {
        fprintf(stderr, "roost: warning: %s\n", warning.message);
    }
}

void log_error(const Error *error) {
    fprintf(stderr, "roost: %s\n", error->message);
}
