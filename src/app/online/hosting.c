#include "app/online/hosting.h"

#include "app/online/serving.h"
#include "core/jobs.h"
#include "core/log.h"
#include "core/random.h"

#include <inttypes.h>
#include <stdatomic.h>

struct Hosting {
    Arena arena;
    Server *server;
    Jobs *thread;
    atomic_bool stopping;
    Address address;
    char admin_password[FIELD_TEXT_SIZE];
};

static bool should_stop(void *context) {
    return ((Hosting *)context)->stopping;
}

static bool serve(void *context, int item, Error *error) {
    (void)item;
    Hosting *hosting = context;
    bool served = serving_run(hosting->server, should_stop, hosting, error);
    server_close(hosting->server);
    return served;
}

Hosting *hosting_start(const ServerConfig *config, Library library, Error *error) {
    ServerDesc desc = {*config, .library = library};
    snprintf(desc.config.admin_password, sizeof desc.config.admin_password, "%" PRIx64,
             random_secret());
    Server *server = server_open(&desc, error);
    if (!server) {
        return NULL;
    }
    Arena arena = {0};
    Hosting *hosting = ARENA_NEW(&arena, Hosting);
    hosting->arena = arena;
    hosting->server = server;
    hosting->address = server_address(server);
    if (hosting->address.host == 0) {
        address_parse("127.0.0.1", hosting->address.port, &hosting->address, error);
    }
    snprintf(hosting->admin_password, FIELD_TEXT_SIZE, "%s", desc.config.admin_password);
    hosting->thread = jobs_start(&hosting->arena, 1, serve, hosting);
    return hosting;
}

void hosting_stop(Hosting *hosting) {
    Error error;
    hosting->stopping = true;
    if (!jobs_finish(hosting->thread, &error)) {
        log_warning("%s", error.message);
    }
    Arena arena = hosting->arena;
    arena_free(&arena);
}

void hosting_describe(const Hosting *hosting, ClientDesc *client) {
    client->server = hosting->address;
    client->password = hosting->admin_password;
}
