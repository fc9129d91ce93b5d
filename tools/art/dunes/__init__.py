"""Open Dunes: a sand sea, with a circuit and a stage through it."""
