/* pacing.h: holds the loop to a frame cap. */
#pragma once

typedef struct {
    double due_s; /* when the last frame was due to begin */
} Pacing;

/* How long to wait before the next frame; a cap of 0 is none. Sleeping a little too long is made up
 * for in the next frame, but a stall is not. */
double pacing_wait_s(Pacing *pacing, int frame_cap, double now_s);
