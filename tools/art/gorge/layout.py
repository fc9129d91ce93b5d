"""The lap as a designer would describe it: corners, heights, widths, surfaces and set pieces."""

from centre_line import Corner, Jump, Place

# Clockwise. The sun is low in the west, so the high ground stands to the east, lit face on.
START = (-270.0, 40.0)
CORNERS = (
    Corner("lookout", -270, -175, 32, 4),
    Corner("dip", -135, -120, 55, 4),
    Corner("rim", -35, -283, 66, 7),
    Corner("eagle", 266, -238, 72, 9),
    Corner("slot_in", 240, -105, 85, 2),
    Corner("slot_out", 290, -25, 85, 2),
    Corner("hairpin_in", 300, 245, 19, 3),
    Corner("hairpin_out", 260, 249, 19, 3),
    Corner("elbow", 222, 70, 42, 6),
    Corner("bowl", -130, 235, 110, 6),
    Corner("home", -270, 225, 68, 9),
)

# The road's height before the jump and the whoops are added.
HEIGHTS = (
    (Place("home", 60), 24.0),
    (Place("lookout", -110), 24.5),
    (Place("lookout"), 29.0),
    (Place("dip"), 37.0),
    (Place("rim", -70), 48.5),
    (Place("rim"), 49.5),
    (Place("rim", 70), 47.0),
    (Place("eagle", -65), 47.0),
    (Place("eagle"), 49.0),
    (Place("slot_in"), 42.5),
    (Place("slot_out"), 35.0),
    (Place("hairpin_in", -90), 20.0),
    (Place("hairpin_in"), 18.0),
    (Place("hairpin_out", 40), 18.0),
    (Place("elbow"), 21.0),
    (Place("bowl"), 21.0),
)

# Both braking zones, into the lookout and the hairpin, are wide enough to pass in.
# The road swells beyond the racing line at the bridge's mouth and where the jump lands, which
# leaves room for a car that arrives a little off it.
WIDTHS = (
    (Place("home", 50), 16.0),
    (Place("lookout"), 16.0),
    (Place("dip"), 13.0),
    (Place("rim"), 13.0),
    (Place("rim", 40), 11.0),
    (Place("rim", 72), 15.0),
    (Place("rim", 96), 15.0),
    (Place("rim", 160), 11.0),
    (Place("eagle", -75), 11.0),
    (Place("eagle"), 14.0),
    (Place("slot_in", -30), 9.0),
    (Place("slot_out", 10), 9.0),
    (Place("slot_out", 100), 15.0),
    (Place("hairpin_in"), 16.0),
    (Place("hairpin_out"), 16.0),
    (Place("hairpin_out", 60), 13.0),
    (Place("elbow"), 14.0),
    (Place("elbow", 130), 14.0),
    (Place("elbow", 180), 14.0),
    (Place("elbow", 225), 21.0),
    (Place("elbow", 295), 21.0),
    (Place("bowl", -35), 14.0),
    (Place("bowl", 30), 17.0),
)

# Each holds from its place to the next.
SURFACES = (
    (Place("dip", -45), "gravel"),
    (Place("rim", -55), "dirt"),
    (Place("hairpin_in", -25), "sand"),
    (Place("hairpin_out", 30), "dirt"),
)

BRIDGE = (Place("rim", 86), Place("rim", 200))
SLOT = (Place("slot_in", -45), Place("slot_out", 25))
# The sun reaches the road between them.
SLOT_WEST_WALLS = (
    (Place("slot_in", -42), Place("slot_in", -12)), (Place("slot_in", 24), Place("slot_out", 25)),
)
ARCH = Place("dip", 36)

JUMP = Jump(Place("elbow", 195), half_table_m=11.0, grade=0.14, slope_m=64.0, run_out_m=45.0)
JUMP_RUN_OUT = (JUMP.centre, Place("bowl", 70))  # kept clear of ledges

WHOOPS_START = Place("hairpin_out", 55)
WHOOP_COUNT = 6
WHOOP_LENGTH_M = 9.0
WHOOP_HEIGHT_M = 0.32
