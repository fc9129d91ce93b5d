/* blows.h: turns a tick's contacts into hits and scrapes, and plays crashes and tumbling things. */
#pragma once

#include "sim/events.h"
#include "view/sound/foley/body_noise.h"
#include "view/sound/foley/shots.h"

typedef struct Blows Blows;

Blows *blows_create(Arena *arena, const Track *track, Shots *shots);

/* For when time has jumped. */
void blows_forget(Blows *blows);

void blows_react(Blows *blows, const RaceFrame *frame, const SimEvents *events);

Scrape blows_scrape(const Blows *blows, int car);
