"""Pine Ridge: a forest road that climbs from a lake to a ridge, on a misty morning."""
