"""The kit of track modules: packed dirt and planks between timber walls on steel posts."""
