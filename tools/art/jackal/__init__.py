"""The Jackal, an open-wheel desert buggy. It faces +Z and its left is +X."""
