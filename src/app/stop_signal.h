/* stop_signal.h: lets a command with no window end tidily on SIGTERM or Ctrl-C. */
#pragma once

#include <stdbool.h>

/* The same signal a second time ends the program at once. */
void stop_signal_catch(void);
bool stop_signal_has_come(void);
