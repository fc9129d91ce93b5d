#include "core/clock.h"

#include <SDL_timer.h>

#include <time.h>

double clock_wall_s(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

double clock_cpu_s(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

void clock_sleep(double seconds) {
    const double ms_per_s = 1000;
    if (seconds > 0) {
        SDL_Delay((Uint32)(seconds * ms_per_s));
    }
}
