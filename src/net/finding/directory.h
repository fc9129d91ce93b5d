/* directory.h: a list of the servers that have lately sent it a heartbeat.
 *
 * It keeps only their addresses: players ask each server about itself, which measures the ping too.
 * A server is listed once it has sent back a cookie, so nobody can list an address but their own.
 */
#pragma once

#include "net/finding/beacon.h"

/* Two heartbeats in a row may be lost. */
#define DIRECTORY_SILENCE_S (3 * HEARTBEAT_S + 5)

#define DIRECTORY_MOST_SERVERS (1 << 20)
#define DIRECTORY_MOST_AT_A_HOST 1024

typedef struct Directory Directory;

/* Null on failure. Close it before the arena is freed. */
Directory *directory_open(Arena *arena, Address bind, Error *error);
void directory_close(Directory *directory);

const Link *directory_link(const Directory *directory);
int directory_count(const Directory *directory);

void directory_update(Directory *directory, double now_s);
