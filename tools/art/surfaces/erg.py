"""The ground of a sand sea: rippled dunes, their smooth slip faces, and the pans between them."""

import numpy as np

from fields import Field, smoothstep
from surfaces.canvas import Canvas
from surfaces.litter import scatter_stones

DUNE_SAND = (0.55, 0.262, 0.1)
COARSE_SAND = (0.34, 0.14, 0.052)  # the wind leaves it on the crests of ripples
FINE_SAND = (0.64, 0.34, 0.145)
PAN_CLAY = (0.54, 0.44, 0.31)
DARK_GRIT = ((0.16, 0.11, 0.085), (0.24, 0.16, 0.11), (0.11, 0.085, 0.075), (0.36, 0.27, 0.18))

DOWNWIND = np.exp(1j * np.radians(-30.0))  # across and down the image
LEE_SHARE = 0.32


def _ripples(canvas: Canvas, spacing_m: float, wander: float) -> Field:
    """From -1 to 1, and steeper in the lee. They fork wherever their strength falls to nothing."""
    axis = np.fft.fftfreq(canvas.pixels, canvas.pixel_m) * spacing_m
    cycles = (axis[None, :] + 1j * axis[:, None]) / DOWNWIND
    off = ((cycles.real - 1) / 0.075) ** 2 + (cycles.imag / wander) ** 2
    waves = np.fft.ifft2(np.exp(-off / 2 + 2j * np.pi * canvas.random.random(off.shape)))
    swing = 0.1 * canvas.noise(4 * spacing_m, 1.6 * spacing_m)
    phase = (np.angle(waves) / (2 * np.pi) + swing) % 1.0
    tooth = np.maximum(1 - phase / LEE_SHARE, (phase - LEE_SHARE) / (1 - LEE_SHARE))
    return np.asarray((2 * tooth**1.25 - 0.9) * np.tanh(3.2 * np.abs(waves) / waves.std()))


def _downwind_noise(canvas: Canvas, width_m: float, length_m: float) -> Field:
    axis = np.fft.fftfreq(canvas.pixels, canvas.pixel_m)
    cycles = (axis[None, :] + 1j * axis[:, None]) / DOWNWIND
    off = (cycles.real * length_m) ** 2 + (cycles.imag * width_m) ** 2
    waves = np.fft.ifft2(np.exp(-off / 2 + 2j * np.pi * canvas.random.random(off.shape))).real
    return np.asarray((waves - waves.mean()) / waves.std())


def dune(canvas: Canvas) -> None:
    ripples = _ripples(canvas, 0.2, 0.15) * (0.4 + 0.6 * canvas.patches(3.0, -0.2, 1.3))
    canvas.height += 0.0095 * ripples
    canvas.paint(DUNE_SAND)
    canvas.paint(COARSE_SAND, 0.34 * smoothstep(0.1, 0.9, ripples))
    canvas.grain(0.022, 0.00006)


def drifts(canvas: Canvas) -> None:
    """Dunes from afar: smooth swells, streaks of coarser sand, and fields of ripples."""
    rippled = canvas.patches(20.0, -0.15, 1.0)
    ripples = _ripples(canvas, 1.25, 0.22) * rippled
    canvas.height += 0.042 * ripples + 0.05 * canvas.noise(9.0, 1.5, 1.5, stretch=1.8)
    canvas.paint(DUNE_SAND)
    streaks = smoothstep(-0.4, 2.4, canvas.noise(5.0, 0.3, 0.75, stretch=3.5))
    lag = smoothstep(0.3, 2.4, canvas.noise(0.5, 0.2, 0.0)) * rippled
    canvas.paint(COARSE_SAND, 0.36 * streaks + 0.25 * lag + 0.39 * smoothstep(0.0, 0.9, ripples))


def slip_face(canvas: Canvas) -> None:
    """Sand slides down it in tongues, each over the last, with the coarse grains at their rims."""
    canvas.paint(DUNE_SAND)
    for width_m, length_m in ((7.0, 26.0), (3.6, 20.0), (2.0, 16.0)):
        inside = _downwind_noise(canvas, width_m, length_m) + 0.04 * canvas.noise(1.0, 0.2) - 0.45
        tongues = smoothstep(0.0, 0.3, inside)
        canvas.height += 0.007 * width_m * smoothstep(0.0, 0.9, inside)
        canvas.paint(FINE_SAND, 0.3 * tongues)
        canvas.paint(COARSE_SAND, 0.2 * smoothstep(0.25, 0.0, np.abs(inside)))
    canvas.shade(0.022 * _downwind_noise(canvas, 0.35, 5.0))
    canvas.grain(0.016, 0.00008)


def pan(canvas: Canvas) -> None:
    """Pale clay in broad plates, with sand blown into the cracks."""
    gap, plate = canvas.cells(10, 10, 0.016)
    fine_gap, _ = canvas.cells(27, 27, 0.009)
    width = 0.007 + 0.011 * canvas.patches(1.8, -0.2)
    cracks = smoothstep(width, 0.3 * width, gap)
    crazing = smoothstep(0.007, 0.0, fine_gap) * canvas.patches(1.2, 0.3)
    canvas.height += -0.006 * np.exp(-gap / 0.05) + 0.0015 * canvas.each(plate)
    canvas.height += 0.0009 * canvas.noise(0.5, 0.04) - 0.01 * cracks - 0.002 * crazing
    canvas.paint(PAN_CLAY)
    canvas.paint(DUNE_SAND, 0.3 * np.exp(-gap / 0.05) + 0.14 * canvas.patches(1.4, 0.4))
    canvas.shade(0.03 * canvas.each(plate) - 0.6 * cracks - 0.2 * crazing)


def piste(canvas: Canvas) -> None:
    """Packed sand, strewn with the dark grit that is too heavy to blow away."""
    canvas.height += 0.004 * canvas.noise(0.9, 0.05, 1.15)
    canvas.paint((0.41, 0.215, 0.095))
    canvas.shade(0.04 * canvas.noise(0.6, 0.05, 0.3))
    strewn = canvas.patches(0.9) + 0.2
    scatter_stones(canvas, 2600, (0.008, 0.02), DARK_GRIT, density=strewn)
    scatter_stones(canvas, 260, (0.02, 0.05), DARK_GRIT, sunk=0.2, density=strewn)
