#include "app/stop_signal.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t has_come;

static void note(int number) {
    (void)number;
    has_come = 1;
}

void stop_signal_catch(void) {
    struct sigaction action = {.sa_handler = note, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGINT, &action, NULL);
}

bool stop_signal_has_come(void) {
    return has_come;
}
