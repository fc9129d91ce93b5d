/* online_run.h: a client's race as a Run, with or without a window, and its report. */
#pragma once

#include "app/report.h"
#include "session/online/client.h"

/* It cannot be copied. */
typedef struct {
    Client *client;
    Ticket ticket;
    Run run;

    /* As they stood when the first snapshot had been taken up. */
    double began_s;
    LinkTraffic traffic_before;

    double entered_s;
    double cpu_s;
} OnlineRun;

/* Answers the client's call. End with online_run_close. */
void online_run_begin(OnlineRun *online, Client *client);

/* Any thread may call it, as it leaves the client alone. */
bool online_run_read(OnlineRun *online, const Options *options, const Settings *settings,
                     Error *error);

/* Tells the server that the race is loaded. */
void online_run_enter(OnlineRun *online);

/* One frame: hears from the server, runs the ticks that are due and sends their inputs. Gives the
 * time by which the race has moved on. */
float online_run_advance(OnlineRun *online, const DeviceInput *devices);

/* Whether the connection has ended, or the server has gone on to something else. */
bool online_run_is_over(const OnlineRun *online);

/* Writes the report, if one was asked for and the race had begun. As run_close otherwise. */
bool online_run_close(OnlineRun *online, bool so_far, Error *error);

/* The players that --name, --players, --car and --spectate ask for. */
Party party_of_options(const Options *options);
