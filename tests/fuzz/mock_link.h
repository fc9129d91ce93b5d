/* mock_link.h: stands in for all of net/link.h, so that a fuzzer opens no socket. There is one
 * link at a time, and what is sent on it goes nowhere. */
#pragma once

#include "net/link.h"

/* For the next poll. */
void mock_link_deliver(LinkEvent event);

/* At once. */
void mock_link_deliver_stray(Address from, Bytes datagram);

/* The last that was sent. It lasts until the next. */
Bytes mock_link_last_stray(void);

/* As ENet does, it gives events only for a peer that is connected. */
bool mock_link_is_connected(int peer);
