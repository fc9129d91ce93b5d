/* The CSV file of --inputs. */

#include "controls/script.h"
#include "fuzz/harness.h"

#include <string.h>

static void read_script(Arena *arena, Bytes input) {
    const char *path = fuzz_write(arena, "inputs.csv", input);
    InputScript script;
    Error error;
    if (!script_load(arena, path, &script, &error)) {
        assert(strstr(error.message, path));
        return;
    }
    assert(script.count > 0);
    for (const ScriptRow *row = script.rows; row < script.rows + script.count; row++) {
        bool is_last = row + 1 == script.rows + script.count;
        assert(is_last || row[1].tick >= row->tick);
        CarInput held = script_input(&script, row->tick);
        assert((!is_last && row[1].tick == row->tick) ||
               memcmp(&held, &row->input, sizeof held) == 0);
    }
}

static void prepare(void) {
    fuzz_seed_text(0, "time,steer,throttle,brake,handbrake\n0,0,1,0,0\n1.5,-1,0,1,1\n");
    fuzz_seed_text(0, "\xEF\xBB\xBFLap one\r\nBrake;Time;note;steer;throttle;handbrake\r\n"
                      "0;-1,5;\"a;b\";0,25;1;0\r\n;;\r\n");
    fuzz_seed_text(0, "# time\tsteer\tthrottle\tbrake\thandbrake\r0\t0\t1\t0\t0\r# no\r");
    fuzz_seed_text(0, "0, 0, 1, 0, 0\n1e3, 1, 0, 0, 0");
}

static const char *const WORDS[] = {"time", "steer",   "throttle", "brake", "handbrake", "#N/A",
                                    "\r\n", "#DIV/0!", "nan",      "1e6",   ",,,,,,,,",  NULL};
static const FuzzReader READERS[] = {{.read = read_script}};
const FuzzTarget FUZZ_TARGET = {prepare, READERS, COUNT_OF(READERS), WORDS};
