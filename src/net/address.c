#include "net/address.h"

#include "core/field.h"
#include "core/utf8.h"

#include <enet/enet.h>

#include <ifaddrs.h>
#include <string.h>

static const Field PORT = {.key = "the port", .kind = FIELD_INT, .low = 1, .high = UINT16_MAX};

bool address_parse(const char *text, int usual_port, Address *out, Error *error) {
    char host[FIELD_TEXT_SIZE];
    utf8_copy_plain(host, sizeof host, text);
    char *colon = strchr(host, ':');
    if (!host[0] || colon == host || colon != strrchr(host, ':') || strchr(host, '/')) {
        return fail(error, "\"%s\" is not an address; give HOST or HOST:PORT, with IPv4 or a name",
                    host);
    }
    int port = usual_port;
    if (colon && !field_parse(&PORT, &port, colon + 1, error)) {
        return fail_within(error, "%s: ", host);
    }
    host[strcspn(host, ":")] = '\0';

    ENetAddress found;
    if (enet_address_set_host(&found, host) != 0) {
        return fail(error, "there is no host named \"%s\"; check its spelling, and the network",
                    host);
    }
    *out = (Address){found.host, (uint16_t)port};
    return true;
}

AddressText address_text(Address address) {
    const uint8_t *bytes = (const uint8_t *)&address.host;
    AddressText out;
    snprintf(out.text, sizeof out.text, "%u.%u.%u.%u:%u", bytes[0], bytes[1], bytes[2], bytes[3],
             address.port);
    return out;
}

Address address_of_this_machine(int port) {
    const uint32_t loopback = ENET_HOST_TO_NET_32(INADDR_LOOPBACK);
    Address address = {loopback, (uint16_t)port};
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0) {
        return address;
    }
    for (struct ifaddrs *each = interfaces; each && address.host == loopback;
         each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET) {
            address.host = ((const struct sockaddr_in *)each->ifa_addr)->sin_addr.s_addr;
        }
    }
    freeifaddrs(interfaces);
    return address;
}
