#include "core/log.h"

#include "core/problems.h"
#include "core/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A message may quote a stranger's file. It may also run to several lines, as a compiler's does. */
static void print(const char *label, Error text) {
    for (char *line = text.message; *line; label = "") {
        char *end = line + strcspn(line, "\n");
        char *next = end + (*end != '\0');
        *end = '\0';
        Error plain;
        utf8_copy_plain(plain.message, sizeof plain.message, line);
        fprintf(stderr, "%s%s\n", label, plain.message);
        line = next;
    }
}

void log_warning(const char *format, ...) {
    Error warning;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);

    if (problems_gathering()) {
        problems_add(problems_gathering(), PROBLEM_WARNING, warning.message);
    } else {
        print("roost: warning: ", warning);
    }
}

void log_error(const Error *error) {
    print("roost: ", *error);
}
