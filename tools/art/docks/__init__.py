"""Night Docks: a rallycross lap through a container port, at night after rain."""
