#include "app/online/stop_signal.h"

#include <signal.h>

static volatile sig_atomic_t has_come;

static void note(int number) {
    has_come = 1;
    signal(number, SIG_DFL); /* so that a second one ends it at once */
}

void stop_signal_catch(void) {
    signal(SIGTERM, note);
    signal(SIGINT, note);
}

bool stop_signal_has_come(void) {
    return has_come;
}
