"""A cliff face, with up at the top of the image: level beds, jointed into blocks and weathered."""

import numpy as np

from fields import Field, Indices, blur, smoothstep
from surfaces.canvas import Canvas

BEDS = 15
JOINT_SPACING_M = 2.6
RED = (0.32, 0.135, 0.07)
BUFF = (0.43, 0.235, 0.125)
SHALE = (0.25, 0.095, 0.052)
VARNISH = (0.15, 0.072, 0.048)


def _divide(canvas: Canvas, position: Field, count: int) -> tuple[Indices, Field]:
    """Cuts the tile's length into uneven spans: which one, and how far from its nearer end."""
    lengths = canvas.random.lognormal(0.0, 0.7, count)
    ends = np.concatenate([[0.0], np.cumsum(lengths)]) * canvas.size_m / lengths.sum()
    position = position % canvas.size_m
    span = np.clip(np.searchsorted(ends, position) - 1, 0, count - 1)
    return span, np.minimum(position - ends[span], ends[span + 1] - position)


def _blocks(canvas: Canvas, bed: Indices) -> tuple[Indices, Field]:
    """Each bed has its own upright joints, which lean a little."""
    across = canvas.across + 0.13 * canvas.noise(3.0, falloff=1.15)
    across += canvas.size_m * canvas.each(bed)
    block, to_joint = np.zeros_like(bed), np.zeros_like(across)
    joints = round(canvas.size_m / JOINT_SPACING_M)
    for number in range(BEDS):
        here = bed == number
        block[here], to_joint[here] = _divide(canvas, across[here], joints)
    return block + bed * joints, to_joint


def rock(canvas: Canvas) -> None:
    level = canvas.down + 0.06 * canvas.noise(2.5, falloff=1.25, stretch=3.0)
    bed, to_parting = _divide(canvas, level, BEDS)
    block, to_joint = _blocks(canvas, bed)
    hardness = canvas.each(bed)
    soft = smoothstep(0.2, -0.8, hardness)
    # Laminae slant within a bed, as the faces of the dunes that it was.
    slant = 0.12 * canvas.each(bed) * canvas.noise(5.0, 2.0) * (1.0 - soft)
    lamina, _ = _divide(canvas, level + slant, 150)
    laminae = blur(canvas.each(lamina), 0.7)
    _, flake = canvas.cells(13, 24, 0.06)
    _, chip = canvas.cells(34, 80, 0.025)

    parting = np.exp(-to_parting / 0.07) * (0.2 + 0.8 * canvas.patches(3.0))
    joint = np.exp(-to_joint / 0.045) * canvas.patches(3.0, 0.2)
    steps = 0.06 * hardness + 0.035 * canvas.each(block) + 0.016 * canvas.each(flake)
    canvas.height += blur(steps, 1.3) + 0.045 * canvas.noise(2.6, falloff=1.15, stretch=1.6)
    canvas.height += 0.006 * blur(canvas.each(chip), 0.7) + (0.003 + 0.009 * soft) * laminae
    canvas.height -= 0.09 * parting + 0.05 * joint

    canvas.paint(RED)
    canvas.paint(BUFF, 0.55 * smoothstep(-0.3, 1.8, blur(canvas.each(bed), 3.0) + 0.5 * laminae))
    canvas.paint(SHALE, 0.5 * blur(soft, 2.0))
    streaks = canvas.noise(1.0, falloff=0.6, stretch=9.0).T + 0.4 * canvas.noise(2.0)
    canvas.paint(VARNISH, 0.4 * smoothstep(0.1, 2.0, streaks) * (1.0 - 0.6 * soft))
    canvas.shade(0.035 * (laminae + canvas.each(block) + canvas.each(flake)))
    canvas.shade(0.04 * canvas.noise(1.0, falloff=0.3) - 0.25 * (parting + joint))
    canvas.grain(0.035, 0.0009)
