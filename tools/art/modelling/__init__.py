"""Helpers for scripts that run in Blender. They take glTF axes (+Y up) and metres."""
