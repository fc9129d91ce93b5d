"""The map of the country: where each mesa, field of fins and watercourse lies.

The sun stands low in the west and a shadow is three times as long as its cliff is high. So the
tall walls are east of the road, or north or south of it, and what stands to its west is low.
"""

from typing import NamedTuple

from land.grid import Outline


class Mesa(NamedTuple):
    outline: Outline  # of the foot of its cliff
    top_y: float
    talus_m: float  # how high the slope under its cliff stands over the plain
    taper: float = 1.0  # scales the ledges: a butte's walls are nearly sheer


class Slickrock(NamedTuple):
    """Bare rock, weathered along its cracks into fins and domes."""

    outline: Outline
    height_m: float


class Reach(NamedTuple):
    """A point on a watercourse."""

    x: float
    z: float
    floor_y: float
    half_width: float  # from the middle to the foot of the wall


class Spire(NamedTuple):
    """Too slender for the height map, which holds only the cone that its model stands on."""

    x: float
    z: float
    height_m: float
    talus_m: float
    yaw_deg: float

    def cone(self) -> Mesa:
        radius = 0.28 * self.height_m
        corners = ((-1.0, -0.4), (0.0, -1.0), (1.0, -0.4), (0.7, 0.8), (-0.7, 0.8))
        outline = [(self.x + radius * i, self.z + radius * j) for i, j in corners]
        return Mesa(outline, 0.0, self.talus_m)


MESAS = (
    # The Courthouse walls in the start straight, and takes the sun full on.
    Mesa([(-222, 70), (-214, 20), (-228, -25), (-205, -62), (-165, -50), (-140, 10), (-150, 75),
          (-190, 100)], 92, 15),
    Mesa([(-238, -70), (-222, -92), (-190, -88), (-200, -55)], 52, 7, 0.6),
    # The Mitten stands at the end of that straight, over a low wall at the corner.
    Mesa([(-345, -345), (-335, -390), (-285, -400), (-262, -365), (-280, -335)], 138, 46, 0.7),
    Mesa([(-325, -190), (-318, -228), (-262, -240), (-215, -222), (-232, -200), (-280, -196)],
         50, 7),
    # Seen ahead on the climb to the rim.
    Mesa([(-55, -375), (-40, -425), (25, -440), (48, -395), (15, -352), (-25, -350)], 124, 28, 0.8),
    # The Great Wall faces the bridge, and is the slot's east side.
    Mesa([(195, -330), (235, -292), (282, -268), (292, -215), (268, -160), (250, -110), (280, -45),
          (312, -5), (352, 10), (420, 60), (500, 30), (570, -90), (560, -330), (430, -450),
          (300, -440), (215, -400)], 80, 8),
    Mesa([(255, -350), (325, -305), (400, -290), (440, -330), (420, -410), (300, -405)], 134, 46),
    Mesa([(345, -195), (325, -140), (335, -60), (400, -10), (480, -20), (535, -110), (520, -215),
          (420, -185)], 128, 54),
    # The slot's west side is low, and notched, so that the sun strikes the wall across from it.
    Mesa([(200, -165), (250, -168), (255, -125), (205, -122), (178, -140)], 66, 5),
    Mesa([(190, -78), (265, -82), (292, -30), (280, -4), (235, 0), (185, -30)], 59, 6),
    Mesa([(262, 300), (305, 288), (338, 255), (372, 262), (368, 318), (300, 340)], 46, 7),
    Mesa([(365, 450), (400, 415), (455, 430), (465, 490), (400, 510)], 136, 50, 0.7),
    Mesa([(175, 480), (200, 450), (245, 462), (250, 510), (195, 522)], 126, 46, 0.6),
    Mesa([(490, 190), (530, 150), (575, 190), (570, 290), (510, 300)], 120, 40),
    # The wall along the jump, and what stands against the sun beyond it.
    Mesa([(-45, 250), (10, 218), (70, 196), (98, 222), (70, 290), (-10, 310)], 74, 14),
    Mesa([(-110, 420), (-60, 385), (10, 400), (30, 470), (-40, 520), (-105, 490)], 128, 42),
    Mesa([(-255, 294), (-195, 288), (-140, 294), (-150, 328), (-235, 334)], 50, 8),
    Mesa([(-450, 330), (-415, 305), (-375, 325), (-380, 375), (-435, 385)], 128, 44, 0.6),
    Mesa([(-560, 60), (-530, 30), (-500, 60), (-505, 130), (-550, 140)], 92, 28, 0.7),
    Mesa([(-570, -200), (-530, -270), (-490, -250), (-495, -170), (-545, -140)], 98, 30),
    Mesa([(-210, -510), (-150, -555), (-60, -560), (-70, -515), (-150, -485)], 122, 36),
)

SPIRES = (
    Spire(-228, -352, 52, 38, 70),  # the Mitten's thumb
    Spire(-50, -45, 40, 14, 250),
    Spire(38, -150, 30, 4, 290),  # left standing inside the meander
    Spire(-92, -372, 46, 22, 20),
    Spire(410, -238, 40, 50, 260),  # in the notch that the bridge points at
    Spire(172, 20, 42, 13, 160),
    # What the slot's mouth reveals: the Sisters beside the road, and buttes down the valley.
    Spire(366, 132, 44, 18, 265),
    Spire(372, 184, 54, 18, 100),
    Spire(285, 482, 58, 40, 190),
    Spire(-335, 348, 50, 32, 60),
)

SLICKROCK = (
    Slickrock([(-225, -175), (-150, -150), (-105, -185), (-70, -260), (-110, -300), (-200, -270)],
              13),
    Slickrock([(-400, -170), (-305, -160), (-300, -70), (-345, -40), (-420, -80)], 12),
    Slickrock([(-400, 140), (-305, 135), (-295, 230), (-330, 275), (-410, 240)], 11),
    Slickrock([(235, 20), (280, 15), (283, 130), (262, 150), (245, 90)], 8),
    Slickrock([(20, 95), (90, 50), (170, 50), (150, 90), (50, 135), (-70, 180), (-90, 140)], 10),
    Slickrock([(125, 150), (200, 112), (222, 170), (215, 260), (150, 270)], 10),
    Slickrock([(160, -225), (220, -220), (225, -185), (170, -180)], 8),
    Slickrock([(310, 20), (400, 60), (420, 110), (315, 100)], 15),
    Slickrock([(-235, 130), (-150, 120), (-120, 195), (-215, 200)], 9),
)

# Graded level, for the pits.
PADDOCK: Outline = ((-312, -15), (-255, -15), (-255, 110), (-312, 110))

# Wind has piled sand against the wall behind the hairpin.
DUNES: Outline = ((225, 190), (330, 170), (350, 240), (310, 300), (220, 310), (190, 260))

# Each runs downstream. The first swings close under the rim, so the bridge is seen across it.
WATERCOURSES = (
    (Reach(95, 20, 22, -16), Reach(118, -35, 16, 2), Reach(70, -78, 14, 15),
     Reach(5, -92, 13, 19), Reach(-42, -145, 12, 27), Reach(-22, -215, 11, 34),
     Reach(45, -228, 10, 36), Reach(105, -222, 9, 36), Reach(120, -268, 8, 36),
     Reach(142, -325, 7, 27),
     Reach(108, -385, 6, 24), Reach(122, -450, 5, 22), Reach(180, -490, 4, 22),
     Reach(170, -560, 3, 14), Reach(120, -610, 3, -14)),
    (Reach(-110, -60, 28, -14), Reach(-80, -100, 19, 0), Reach(-35, -145, 12, 12)),
    (Reach(160, -130, 34, -12), Reach(128, -170, 18, 2), Reach(108, -228, 9, 12)),
)
