"""The map of the country: where each mesa, field of fins and watercourse lies.

The sun stands low in the west and a shadow is three times as long as its cliff is high. So the
tall walls are east of the road, or north or south of it, and what stands to its west is low.
"""

from typing import NamedTuple

from gorge.grid import Outline


class Mesa(NamedTuple):
    outline: Outline  # of the foot of its cliff
    top_y: float
    talus_m: float  # how high the slope under its cliff stands over the plain
    taper: float = 1.0  # scales the ledges: a spire has hardly any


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


def _spire(x: float, z: float, radius: float, top_y: float, talus_m: float) -> Mesa:
    corners = ((-1.0, -0.7), (0.3, -1.2), (1.0, 0.4), (-0.2, 1.2))
    return Mesa([(x + radius * i, z + radius * j) for i, j in corners], top_y, talus_m, 0.25)


MESAS = (
    # The Courthouse walls in the start straight, and takes the sun full on.
    Mesa([(-222, 70), (-214, 20), (-228, -25), (-205, -62), (-165, -50), (-140, 10), (-150, 75),
          (-190, 100)], 92, 15),
    Mesa([(-238, -70), (-222, -92), (-190, -88), (-200, -55)], 52, 7, 0.6),
    # The Mitten and its thumb stand at the end of that straight, over a low wall at the corner.
    Mesa([(-345, -345), (-335, -390), (-285, -400), (-262, -365), (-280, -335)], 152, 50, 0.7),
    _spire(-240, -352, 10, 128, 44),
    Mesa([(-325, -190), (-318, -228), (-262, -240), (-215, -222), (-232, -200), (-280, -196)],
         50, 7),
    # Seen ahead on the climb to the rim.
    Mesa([(-55, -375), (-40, -425), (25, -440), (48, -395), (15, -352), (-25, -350)], 140, 34, 0.8),
    # Left standing inside the meander.
    _spire(38, -150, 13, 64, 4),
    _spire(-82, -368, 11, 112, 28),
    # The Great Wall faces the bridge, and is the slot's east side.
    Mesa([(195, -330), (235, -292), (282, -268), (292, -215), (268, -160), (250, -110), (280, -45),
          (312, -5), (352, 10), (420, 60), (500, 30), (570, -90), (560, -330), (430, -450),
          (300, -440), (215, -400)], 88, 9),
    Mesa([(250, -345), (320, -300), (335, -215), (318, -140), (335, -60), (400, -10), (480, -20),
          (535, -110), (520, -310), (420, -410), (300, -405)], 150, 52),
    # The slot's west side is low, and notched, so that the sun strikes the wall across from it.
    Mesa([(200, -170), (250, -175), (255, -120), (205, -112), (178, -135)], 70, 7),
    Mesa([(190, -92), (262, -98), (292, -30), (280, -4), (235, 0), (185, -30)], 60, 9),
    _spire(188, 22, 12, 92, 20),
    _spire(163, 34, 9, 70, 16),
    # What the slot's mouth reveals: the Sisters beside the road, and buttes down the valley.
    _spire(362, 128, 11, 96, 24),
    _spire(370, 158, 9, 82, 24),
    _spire(366, 186, 12, 104, 24),
    Mesa([(262, 300), (305, 288), (338, 255), (372, 262), (368, 318), (300, 340)], 46, 7),
    Mesa([(365, 450), (400, 415), (455, 430), (465, 490), (400, 510)], 150, 54, 0.7),
    Mesa([(175, 480), (200, 450), (245, 462), (250, 510), (195, 522)], 140, 52, 0.6),
    _spire(274, 480, 10, 120, 46),
    Mesa([(490, 190), (530, 150), (575, 190), (570, 290), (510, 300)], 120, 40),
    # The wall along the jump, and what stands against the sun beyond it.
    Mesa([(-45, 250), (10, 218), (70, 196), (98, 222), (70, 290), (-10, 310)], 74, 14),
    Mesa([(-110, 420), (-60, 385), (10, 400), (30, 470), (-40, 520), (-105, 490)], 128, 42),
    Mesa([(-255, 282), (-195, 268), (-140, 276), (-150, 312), (-235, 320)], 48, 8),
    Mesa([(-450, 330), (-415, 305), (-375, 325), (-380, 375), (-435, 385)], 146, 48, 0.6),
    _spire(-345, 345, 10, 112, 38),
    Mesa([(-560, 60), (-530, 30), (-500, 60), (-505, 130), (-550, 140)], 92, 28, 0.7),
    Mesa([(-570, -200), (-530, -270), (-490, -250), (-495, -170), (-545, -140)], 98, 30),
    Mesa([(-210, -510), (-150, -555), (-60, -560), (-70, -515), (-150, -485)], 122, 36),
    _spire(-52, -48, 12, 78, 16),
)

SLICKROCK = (
    Slickrock([(-225, -175), (-150, -150), (-105, -185), (-70, -260), (-110, -300), (-200, -270)],
              13),
    Slickrock([(-400, -170), (-305, -160), (-300, -70), (-345, -40), (-420, -80)], 12),
    Slickrock([(-400, 130), (-305, 120), (-295, 230), (-330, 275), (-410, 240)], 11),
    Slickrock([(235, 20), (280, 15), (283, 130), (262, 150), (245, 90)], 8),
    Slickrock([(20, 95), (90, 50), (170, 50), (150, 90), (50, 135), (-70, 180), (-90, 140)], 13),
    Slickrock([(125, 150), (200, 112), (222, 170), (215, 260), (150, 270)], 10),
    Slickrock([(160, -225), (220, -220), (225, -185), (170, -180)], 8),
    Slickrock([(310, 20), (400, 60), (420, 110), (315, 100)], 15),
    Slickrock([(-235, 130), (-150, 120), (-120, 195), (-215, 200)], 9),
)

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
