"""The measurements, in metres, that the model shares with the physics in car.json."""

TYRE_RADIUS = 0.45
TYRE_WIDTH = 0.35
HALF_TRACK = 0.975
FRONT_AXLE_Z = 1.55
REAR_AXLE_Z = -1.45
BELLY_Y = 0.46
