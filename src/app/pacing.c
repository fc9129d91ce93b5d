#include "app/pacing.h"

#include <math.h>

double pacing_wait_s(Pacing *pacing, int frame_cap, double now_s) {
    double frame_s = frame_cap > 0 ? 1.0 / frame_cap : 0;
    pacing->due_s = fmax(pacing->due_s + frame_s, now_s);
    return pacing->due_s - now_s;
}
