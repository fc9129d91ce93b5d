"""The Gecko, a four-wheel-drive side-by-side. It faces +Z and its left is +X."""
