#include "core/log.h"

#include <stdarg.h>
#include <stdio.h>

void log_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("roost: warning: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

void log_error(const Error *error) {
    fprintf(stderr, "roost: %s\n", error->message);
}
