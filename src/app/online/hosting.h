/* hosting.h: a server on a thread of the game's own. Its host joins it as any client does. */
#pragma once

#include "session/online/client.h"
#include "session/online/server_config.h"

typedef struct Hosting Hosting;

/* Null on failure. It makes up the admin's password itself. */
Hosting *hosting_start(const ServerConfig *config, Library library, Error *error);

/* Tells the other players, and waits for the thread. */
void hosting_stop(Hosting *hosting);

/* Where the host connects, and with what password. */
void hosting_describe(const Hosting *hosting, ClientDesc *client);
