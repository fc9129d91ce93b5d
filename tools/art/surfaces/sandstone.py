"""Sandstone: cliff faces, with up at the top of the image, and bare rock as seen from above."""

import numpy as np

from fields import Field, Indices, blur, smoothstep
from surfaces.canvas import Canvas

RED = (0.33, 0.135, 0.068)
BUFF = (0.45, 0.25, 0.135)
SHALE = (0.235, 0.085, 0.047)
VARNISH = (0.095, 0.052, 0.042)
BLOWN_SAND = (0.41, 0.205, 0.1)
SLICKROCK = (0.365, 0.17, 0.092)

# A cliff's formations from its top down: their shares of its height, and whether each is one
# massive bed or many thin ones.
FORMATIONS = (
    (0.2, True), (0.07, False), (0.11, True), (0.12, False), (0.26, True), (0.05, False),
    (0.08, True), (0.11, False),
)


def divide(canvas: Canvas, position: Field, count: int) -> tuple[Indices, Field]:
    """Cuts the tile's length into uneven spans: which one, and how far from its nearer end."""
    lengths = canvas.random.lognormal(0.0, 0.7, count)
    ends = np.concatenate([[0.0], np.cumsum(lengths)]) * canvas.size_m / lengths.sum()
    position = position % canvas.size_m
    span = np.clip(np.searchsorted(ends, position) - 1, 0, count - 1)
    return span, np.minimum(position - ends[span], ends[span + 1] - position)


def blocks(canvas: Canvas, bed: Indices, spacing_m: float) -> tuple[Indices, Field]:
    """Each bed has its own upright joints, which lean a little."""
    across = canvas.across + 0.03 * spacing_m * canvas.noise(3.0 * spacing_m, falloff=1.1)
    joints = round(canvas.size_m / spacing_m)
    block, to_joint = divide(canvas, across + canvas.size_m * canvas.each(bed), joints)
    return block + bed * joints, to_joint


def facets(canvas: Canvas, owner: Indices, size_m: float) -> Field:
    """Gives each region a depth and a tilt of its own, as where slabs have split away."""
    swell = canvas.noise(4.0 * size_m, 2.0 * size_m)
    return np.asarray(0.5 * canvas.each(owner) + canvas.each(owner) * swell)


def overhang(canvas: Canvas, reach_m: float) -> Field:
    """From 0 to 1: how deeply a place is shaded by what juts out above it."""
    cover = np.zeros_like(canvas.height)
    for rows in range(1, round(reach_m / canvas.pixel_m)):
        jut = np.roll(canvas.height, rows, axis=0) - canvas.height
        cover = np.maximum(cover, jut / ((rows + 1.5) * canvas.pixel_m))
    return smoothstep(0.2, 1.1, cover)


def rock(canvas: Canvas) -> None:
    level = canvas.down + 0.04 * canvas.noise(2.5, falloff=1.25, stretch=3.0)
    bed, to_parting = divide(canvas, level, 9)
    block, to_joint = blocks(canvas, bed, 3.4)
    soft = smoothstep(0.2, -0.8, canvas.each(bed))
    # Laminae slant within a bed, as the faces of the dunes that it was.
    slant = 0.14 * canvas.each(bed) * canvas.noise(5.0, 2.0) * (1.0 - soft)
    laminae = blur(canvas.each(divide(canvas, level + slant, 150)[0]), 0.6)
    _, flake = canvas.cells(9, 13, 0.05)
    _, chip = canvas.cells(30, 56, 0.02)

    parting = np.exp(-to_parting / 0.04) * canvas.patches(3.0, 0.1)
    joint = np.exp(-to_joint / 0.025) * canvas.patches(3.0, 0.5)
    steps = 0.025 * facets(canvas, block, 2.0) + 0.032 * facets(canvas, flake, 1.0)
    steps += 0.008 * facets(canvas, chip, 0.3) * canvas.patches(2.0)
    canvas.height += blur(steps, 0.7) + 0.02 * canvas.noise(2.6, falloff=1.05, stretch=1.6)
    canvas.height += (0.002 + 0.009 * soft) * laminae - 0.08 * parting - 0.05 * joint

    canvas.paint(RED)
    canvas.paint(BUFF, 0.3 * smoothstep(-0.3, 1.8, canvas.each(flake) + 0.6 * laminae))
    canvas.paint(SHALE, 0.25 * blur(soft, 2.0))
    streaks = canvas.noise(0.6, falloff=0.5, stretch=10.0).T + 0.5 * canvas.each(flake)
    canvas.paint(VARNISH, 0.25 * smoothstep(0.2, 2.0, streaks) * (1.0 - 0.6 * soft))
    canvas.shade(0.04 * laminae + 0.03 * canvas.each(chip) + 0.05 * canvas.noise(0.7, falloff=0.3))
    canvas.shade(-0.4 * (parting + joint) - 0.5 * overhang(canvas, 0.2))
    canvas.grain(0.05, 0.0007)


def cliff(canvas: Canvas) -> None:
    """Sheer walls, split into columns and streaked with varnish, between flights of ledges."""
    level = (canvas.down + 0.16 * canvas.noise(14.0, falloff=1.1, stretch=3.0)) % canvas.size_m
    tops = np.cumsum([0.0] + [share for share, _ in FORMATIONS])[:-1] * canvas.size_m
    formation = np.searchsorted(tops, level, side="right") - 1
    massive = np.array([float(sheer) for _, sheer in FORMATIONS])[formation]
    under_top_m = level - tops[formation]
    bed, to_parting = divide(canvas, level, 84)
    column, to_crack = blocks(canvas, formation, 6.0)
    block, to_joint = blocks(canvas, bed, 3.0)
    _, slab = canvas.cells(17, 9, 0.16)
    _, flake = canvas.cells(60, 36, 0.1)

    crack = np.exp(-to_crack / 0.14) * massive * canvas.patches(16.0, -0.3)
    walls = 0.3 * facets(canvas, column, 6.0) + 0.17 * facets(canvas, slab, 5.0)
    walls += 0.05 * facets(canvas, flake, 2.0) + 0.035 * canvas.each(bed) + 0.45
    ledges = 0.3 * canvas.each(bed) + 0.1 * facets(canvas, block, 3.0)
    ledges -= 0.25 * np.exp(-to_parting / 0.15) + 0.1 * np.exp(-to_joint / 0.1)
    canvas.height += blur(massive * walls + (1.0 - massive) * ledges - 0.6 * crack, 0.6)
    canvas.height += 0.1 * canvas.noise(7.0, falloff=1.1)

    canvas.paint(RED)
    fresh = smoothstep(-0.8, 2.0, canvas.each(slab) + canvas.noise(20.0))
    canvas.paint(BUFF, massive * 0.5 * fresh)
    canvas.paint(SHALE, (1.0 - massive) * 0.75 * smoothstep(0.8, -0.6, canvas.each(bed)))
    canvas.paint(BUFF, (1.0 - 0.7 * massive) * 0.7 * smoothstep(0.7, 1.5, canvas.each(bed)))
    streaks = canvas.noise(3.5, falloff=0.55, stretch=16.0).T + 0.35 * canvas.each(slab)
    streaks += 0.7 * canvas.noise(25.0, 8.0) + 0.6 - under_top_m / 14.0
    canvas.paint(VARNISH, 0.62 * massive * smoothstep(-0.1, 1.5, streaks))
    canvas.shade(0.05 * canvas.each(flake) * massive + 0.07 * canvas.each(block) * (1.0 - massive))
    canvas.shade(-0.8 * crack - 0.85 * overhang(canvas, 1.4))


def _terraces(canvas: Canvas, rise: Field) -> tuple[Field, Field]:
    """Wears a smooth rise down to whole beds: its height in beds, and a number for each bed."""
    bed = np.floor(rise - rise.min()).astype(np.int64)
    within = rise - rise.min() - bed
    return bed + 0.35 * within + 0.65 * smoothstep(0.82, 1.0, within), canvas.each(bed)


def slickrock(canvas: Canvas) -> None:
    sweep = canvas.noise(3.2, falloff=1.55, stretch=2.2)
    plates, tone = _terraces(canvas, 1.7 * sweep + 0.08 * canvas.noise(0.3))
    laminae, fine_tone = _terraces(canvas, 8.0 * sweep)
    gap, _ = canvas.cells(4, 4, 0.06)
    cracks = smoothstep(0.022, 0.0, gap) * canvas.patches(2.5, 0.2)
    pits = smoothstep(2.0, 2.8, canvas.noise(0.12, 0.04)) * canvas.patches(1.5, 0.3)
    steps = 0.02 * plates + 0.002 * laminae
    canvas.height += steps - blur(steps, 40.0) - 0.02 * cracks - 0.008 * pits
    canvas.height += 0.004 * canvas.noise(0.6, falloff=0.9)

    canvas.paint(SLICKROCK)
    canvas.paint(RED, 0.4 * smoothstep(-0.5, 1.5, tone + 0.6 * fine_tone))
    lichen = smoothstep(0.9, 1.7, canvas.noise(0.25, falloff=0.4)) * canvas.patches(1.6, 0.5)
    canvas.paint(VARNISH, 0.4 * lichen)
    canvas.shade(0.04 * fine_tone + 0.04 * canvas.noise(0.8, falloff=0.4))
    canvas.shade(-0.7 * cracks - 0.3 * pits)
    canvas.grain(0.05, 0.0004)


def slabs(canvas: Canvas) -> None:
    """Bare rock from afar: pillows between joints, worn into steps, with sand in the hollows."""
    gap, slab = canvas.cells(9, 6, 0.22)
    open_joint = canvas.patches(14.0, -0.1)
    joints = np.exp(-gap / 0.4) * open_joint
    rise = 1.6 * canvas.noise(20.0, falloff=1.5, stretch=1.6) - 1.6 * joints
    plates, tone = _terraces(canvas, rise)
    canvas.height += 0.2 * (plates - blur(plates, 45.0))

    canvas.paint(SLICKROCK)
    canvas.paint(RED, 0.6 * smoothstep(-0.8, 1.5, tone + 0.4 * canvas.each(slab)))
    canvas.paint(VARNISH, 0.25 * smoothstep(0.4, 1.8, canvas.noise(4.0, falloff=0.5)))
    canvas.paint(BLOWN_SAND, 0.7 * smoothstep(-0.25, -0.45, canvas.height))
    canvas.shade(-0.8 * smoothstep(0.13, 0.0, gap) * open_joint)
