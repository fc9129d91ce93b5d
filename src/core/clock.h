/* clock.h: real time. Only app/ reads it. */
#pragma once

/* Seconds since some moment in the past; it never runs backwards. */
double clock_wall_s(void);

/* Processor time that the program has used. */
double clock_cpu_s(void);

void clock_sleep(double seconds);
