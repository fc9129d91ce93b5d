"""Tileable ground textures."""
