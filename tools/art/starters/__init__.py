"""The Blender files that go with docs/artists.md."""
