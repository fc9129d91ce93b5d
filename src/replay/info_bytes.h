/* info_bytes.h: the start of a replay's stream, which says what was raced. */
#pragma once

#include "core/bytes.h"
#include "replay/replay.h"

void info_write(ByteWriter *writer, const ReplayInfo *info);

/* Gives false if it is incomplete, or out of range. */
bool info_read(ByteReader *reader, ReplayInfo *info);
