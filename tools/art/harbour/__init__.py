"""The stock scenery of a container port at night."""
