#include "session/online/callers.h"

#include "core/maths.h"

#define MOST_HELLOS 40.0f
#define HELLOS_PER_S 1.0f
#define BAN_S 600.0f

static float grudge_s(const Caller *caller) {
    return caller->banned_s + caller->hellos / HELLOS_PER_S;
}

/* A new one takes the place of whoever is nearest to being forgiven. */
static Caller *find(Callers *callers, uint32_t host) {
    Caller *least = callers->callers;
    for (Caller *caller = callers->callers; caller < callers->callers + CALLERS_KEPT; caller++) {
        if (caller->host == host) {
            return caller;
        }
        least = grudge_s(caller) < grudge_s(least) ? caller : least;
    }
    *least = (Caller){.host = host};
    return least;
}

bool callers_take_hello(Callers *callers, uint32_t host) {
    Caller *caller = find(callers, host);
    bool allowed = caller->hellos + 1 <= MOST_HELLOS;
    caller->hellos += (float)allowed;
    return allowed;
}

void callers_ban(Callers *callers, uint32_t host) {
    find(callers, host)->banned_s = BAN_S;
}

bool callers_is_banned(Callers *callers, uint32_t host) {
    return find(callers, host)->banned_s > 0;
}

void callers_pass_time(Callers *callers, float step_s) {
    for (Caller *caller = callers->callers; caller < callers->callers + CALLERS_KEPT; caller++) {
        caller->hellos = greater(caller->hellos - HELLOS_PER_S * step_s, 0);
        caller->banned_s = greater(caller->banned_s - step_s, 0);
    }
}
