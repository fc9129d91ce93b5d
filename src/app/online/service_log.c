#include "app/online/service_log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

void service_log(const char *format, ...) {
    char date[sizeof "2000-01-01 00:00:00 "];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S ", localtime(&now));
    fputs(date, stdout);

    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}
