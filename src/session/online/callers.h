/* callers.h: the addresses that have lately said hello too often, or been kicked. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define CALLERS_KEPT 128

typedef struct {
    uint32_t host;
    float hellos; /* they are forgiven with time */
    float banned_s;
} Caller;

/* Zeroed, it knows of none. */
typedef struct {
    Caller callers[CALLERS_KEPT];
} Callers;

/* Counts one. False if there have been too many: a password cannot be guessed at speed. */
bool callers_take_hello(Callers *callers, uint32_t host);

void callers_ban(Callers *callers, uint32_t host);
bool callers_is_banned(Callers *callers, uint32_t host);

void callers_pass_time(Callers *callers, float step_s);
