"""The forms that wind gives to sand: trains of ridges with slip faces, and star dunes."""

from typing import NamedTuple

import numpy as np

from dunes import geography, grid
from dunes.geography import Star
from dunes.grid import Places
from fields import Field, Random, smoothstep

REPOSE = float(np.tan(np.radians(31.0)))  # the steepest that dry sand lies
SPACING_SPREAD = 0.16  # of a train's wavelengths
HEADING_SPREAD = 0.24
LEE_SHARES = (0.07, 0.5)  # the least and most of a wavelength that a slip face takes
BRINK_SLOPE = 1.1  # of the windward side at its top, as a share of its mean

BARCHAN_BREADTH = 7.0  # its radius over its height

SLUMP_SLOPE = float(np.tan(np.radians(34.0)))
SLUMP_STEPS = 130
SLUMP_RATE = 0.45

ARM_STEP_M = 1.6
STAR_SLOPE = 0.66
FOOT_SPREAD = 1.3  # how much further a flank reaches than if it kept its slope


class Train(NamedTuple):
    """Ridges that lie across the wind."""

    spacing_m: float
    veer_deg: float  # from the prevailing wind
    lobes: float  # how far their crests swing to and fro, in wavelengths
    lobe_m: float  # the shortest such swing


def _waves(train: Train, random: Random) -> Places:
    """Waves that all run downwind. Where their strength falls to nothing a crest ends or forks."""
    axis = np.fft.fftfreq(grid.CELLS, grid.CELL_M) * train.spacing_m
    downwind = geography.DOWNWIND * np.exp(1j * np.radians(train.veer_deg))
    cycles = (axis[None, :] + 1j * axis[:, None]) / downwind
    off = ((cycles.real - 1) / SPACING_SPREAD) ** 2 + (cycles.imag / HEADING_SPREAD) ** 2
    waves = np.fft.ifft2(np.exp(-off / 2 + 2j * np.pi * random.random(off.shape)))
    swing = train.lobes * grid.noise(random, 1.3 * train.spacing_m, train.lobe_m)
    return np.asarray(waves / waves.std() * np.exp(2j * np.pi * swing))


def ridges(train: Train, height_m: Field, random: Random) -> tuple[Field, Field]:
    """Their heights, and where their slip faces are.

    Sand creeps up the long windward side and falls over the brink, so however tall a ridge is, its
    lee lies at the angle of repose.
    """
    waves = _waves(train, random)
    strength = np.abs(waves)
    past_brink = np.angle(waves) / (2 * np.pi) % 1.0
    turning = [(it / waves).imag for it in np.gradient(waves, grid.CELL_M)]
    cycles_pm = np.hypot(*turning) / (2 * np.pi)

    tall_m = height_m * np.tanh(strength) ** 1.5
    lee = np.clip(tall_m * cycles_pm / REPOSE, *LEE_SHARES)
    climbed = np.clip((past_brink - lee) / (1 - lee), 0.0, 1.0)
    windward = smoothstep(0.0, 1.0, climbed) - BRINK_SLOPE * climbed**2 * (1 - climbed)
    return tall_m * np.maximum(1 - past_brink / lee, windward), 1.0 * (past_brink < lee)


def barchan(centre: complex, height_m: float) -> Field:
    """A dome with a bite out of its lee, which leaves two horns that point downwind."""
    local = (grid.PLACES - centre) / geography.DOWNWIND
    radius_m = BARCHAN_BREADTH * height_m
    swept = local - 0.55 * local.imag**2 / radius_m
    dome = height_m * np.maximum(1 - np.abs(swept / radius_m) ** 2, 0.0) ** 1.4
    bite_m = np.abs(np.minimum(local.real - 0.8 * radius_m, 0.0) + 1j * local.imag)
    return np.asarray(np.clip(REPOSE * (bite_m - 0.58 * radius_m), 0.0, dome))


def slump(height: Field) -> Field:
    """Lets what is too steep slide, as where one dune stands on the flank of another."""
    height = height.astype(np.float32)
    for _ in range(SLUMP_STEPS):
        for turned in (height, height.T):
            rise = np.diff(turned, axis=0)
            beside = np.gradient(turned[1:] + turned[:-1], axis=1) / 2
            steepness = np.hypot(rise, beside) / (SLUMP_SLOPE * grid.CELL_M)
            slid = SLUMP_RATE * rise * (1 - 1 / np.maximum(steepness, 1.0))
            turned[1:] -= slid
            turned[:-1] += slid
    return height.astype(np.float64)


def _arm(star: Star, bearing_deg: float, length_m: float, random: Random) -> tuple[Places, Field]:
    """The places along its crest, and their heights."""
    share = np.linspace(0.0, 1.0, round(length_m / ARM_STEP_M))
    bends = np.sin(2 * np.pi * (share * random.uniform(1.3, 1.9) + random.random()))
    heading = np.radians(bearing_deg - 90) + 0.7 * bends
    crest = star.peak + np.cumsum(np.exp(1j * heading)) * ARM_STEP_M
    shoulders = 1 + 0.07 * np.sin(2 * np.pi * 2.2 * share + np.pi) * np.sqrt(share)
    return crest, star.height_m * (1 - share) ** 0.92 * shoulders


def star_dune(star: Star, random: Random) -> tuple[Field, Field]:
    """Its height, which is 0 beyond its foot, and the distance from its nearest crest."""
    height, from_crest_m = np.zeros_like(grid.X), np.full_like(grid.X, np.inf)
    for bearing_deg, length_m in star.arms:
        crest, crest_m = _arm(star, bearing_deg, length_m, random)
        for at, top_m in zip(crest, crest_m):
            window = grid.window(at, FOOT_SPREAD * top_m / STAR_SLOPE)
            away_m = np.abs(grid.PLACES[window] - at)
            height[window] = np.maximum(height[window], _flank(top_m, away_m))
            from_crest_m[window] = np.minimum(from_crest_m[window], away_m)
    return height, from_crest_m


def _flank(top_m: float, away_m: Field) -> Field:
    """It leaves the crest at the angle of repose, and eases to level ground."""
    share = np.minimum(away_m * STAR_SLOPE / (FOOT_SPREAD * max(top_m, 1e-3)), 1.0)
    return np.asarray(top_m * (1 - share) ** FOOT_SPREAD)
