"""Impacts and crashes. The game lays a material's sound over a dull thud, and adds more of it, and
then crumpling, as the blow grows harder."""

import numpy as np

from fields import Random
from sounds.synthesis import (
    Body, Wave, battered, burst, chip, convolved, driven, echoed, glide, mixed, noise, peaked, ring,
    shower, swell, thump, times,
)

FRAME = Body(170, 5200, 45, 0.11, 0.2)  # welded tubes, damped by all that is bolted to them
PANEL = Body(120, 6500, 90, 0.07, 0.2)
CONTAINER = Body(60, 5000, 130, 0.45, 0.05)
BARREL = Body(140, 4200, 42, 0.26, 0.12)
MESH = Body(900, 9000, 70, 0.09, 0.1)
BEAM = Body(135, 2600, 16, 0.045, 0.35)
CONE = Body(210, 2400, 12, 0.028, 0.5)

GRIT = chip(1200, 7000, 0.0016)
RUBBLE = chip(450, 2600, 0.004)
SPLINTER = chip(600, 3200, 0.005)
BUCKLE = chip(260, 3600, 0.011)
HARDWARE = chip(1900, 5600, 0.03)


def thud(random: Random) -> Wave:
    size = random.uniform(0.88, 1.14)
    return driven(mixed(
        (0, 1, thump(125 * size, 52 * size, 0.055)),
        (0, 0.8, burst(random, 60, 330, 0.002, 0.045)),
        (0, 0.5, battered(random, Body(110, 800, 16, 0.06), 4, 0.02)),
    ), 1.6)


def earth(random: Random) -> Wave:
    return driven(mixed(
        (0, 1, burst(random, 70, 650, 0.003, 0.06)),
        (0.005, 0.3, burst(random, 700, 3800, 0.015, 0.1)),
        (0.01, 0.35, shower(random, 160, 0.14, GRIT)),
        (0.03, 0.3, shower(random, 14, 0.13, RUBBLE)),
    ), 1.8)


def rock(random: Random) -> Wave:
    return driven(mixed(
        (0, 0.9, burst(random, 500, 7000, 0.0003, 0.009)),
        (0, 1, battered(random, FRAME, 7, 0.018)),
        (0, 0.9, shower(random, 70, 0.035, RUBBLE)),
        (0.09, 0.3, shower(random, 30, 0.17, RUBBLE)),
        (0.02, 0.22, shower(random, 110, 0.16, GRIT)),
    ), 2.4)


def concrete(random: Random) -> Wave:
    return driven(mixed(
        (0, 1, burst(random, 300, 9000, 0.0002, 0.012)),
        (0, 1, battered(random, FRAME, 10, 0.02)),
        (0, 0.7, battered(random, PANEL, 14, 0.03)),
        (0.01, 0.35, shower(random, 220, 0.06, GRIT)),
        (0.1, 0.15, shower(random, 30, 0.14, RUBBLE)),
    ), 2.4)


def steel(random: Random) -> Wave:
    return driven(mixed(
        (0, 0.6, burst(random, 600, 9000, 0.0002, 0.007)),
        (0, 1, battered(random, CONTAINER, 6, 0.03)),
        (0, 0.6, battered(random, FRAME, 8, 0.025)),
    ), 2)


def wood(random: Random) -> Wave:
    return driven(mixed(
        (0, 1, battered(random, BEAM, 3, 0.012)),
        (0.008, 0.7, shower(random, 45, 0.04, SPLINTER)),
        (random.uniform(0.12, 0.2), 0.25, battered(random, BEAM, 3, 0.06)),
    ), 2.2)


def fence(random: Random) -> Wave:
    return driven(mixed(
        (0, 0.7, battered(random, Body(190, 3000, 14, 0.16), 3, 0.03)),
        (0, 1, battered(random, MESH, 130, 0.07)),
        (random.uniform(0.2, 0.27), 0.3, battered(random, MESH, 60, 0.09)),
    ), 1.6)


def barrel(random: Random) -> Wave:
    return driven(mixed(
        (0, 1, battered(random, BARREL, 2, 0.012)),
        (0, 0.25, thump(150, random.uniform(92, 108), 0.11)),
        (0, 0.4, burst(random, 500, 6000, 0.0003, 0.008)),
    ), 1.8)


def plastic(random: Random) -> Wave:
    return driven(mixed(
        (0, 1, battered(random, CONE, 3, 0.014)),
        (0, 0.5, burst(random, 700, 4500, 0.0004, 0.007)),
    ), 1.8)


def soft(random: Random) -> Wave:
    return driven(mixed(
        (0, 0.8, thump(random.uniform(150, 180), 85, 0.04)),
        (0, 1, burst(random, 110, 800, 0.004, 0.04)),
        (0.005, 0.14, burst(random, 1500, 6000, 0.012, 0.06)),
    ), 1.5)


def car(random: Random) -> Wave:
    return driven(mixed(
        (0, 0.6, burst(random, 400, 8000, 0.0003, 0.01)),
        (0, 1, battered(random, PANEL, 16, 0.03)),
        (random.uniform(0.008, 0.025), 0.8, battered(random, FRAME, 8, 0.035)),
        (0.02, 0.4, shower(random, 40, 0.11, BUCKLE)),
    ), 2.4)


def crumple(random: Random) -> Wave:
    return driven(mixed(
        (0, 1, shower(random, 220, 0.11, BUCKLE)),
        (0, 0.6, battered(random, PANEL, 70, 0.1)),
        (0, 0.5, shower(random, 120, 0.06, GRIT)),
        (0.12, 0.12, shower(random, 14, 0.17, HARDWARE)),
    ), 3)


def _groan(random: Random, seconds: float, from_hz: float, to_hz: float) -> Wave:
    """Metal that sticks and slips, at a rate that wanders, and sets a sheet ringing."""
    rate_hz = np.geomspace(from_hz, to_hz, len(times(seconds)))
    turns = np.floor(glide(rate_hz * (1 + 0.12 * noise(random, seconds, 2, 30))) / (2 * np.pi))
    slips = np.diff(turns, prepend=0) * random.uniform(0.4, 1, len(turns))
    sheet = ring(random, Body(500, 6000, 26, 0.03, 0.2))
    return convolved(slips * np.sin(np.pi * times(seconds) / seconds), sheet)


def boom(random: Random) -> Wave:
    blast = driven(mixed(
        (0, 0.8, burst(random, 200, 9000, 0.0003, 0.02)),
        (0, 1, thump(random.uniform(85, 100), 36, 0.2)),
        (0, 1, burst(random, 35, 240, 0.004, 0.2)),
        (0.03, 0.8, crumple(random)),
        (random.uniform(0.14, 0.22), 0.55, car(random)),
        (0.2, 0.28, _groan(random, 0.6, 130, 45)),
    ), 2.6)
    return mixed(
        (0, 1, echoed(random, blast, 0.38, 900, 0.25)),
        (0.4, 0.22, shower(random, 36, 0.36, HARDWARE)),
        (0.35, 0.3, shower(random, 40, 0.32, BUCKLE)),
    )


def tear(random: Random) -> Wave:
    rip_s = random.uniform(0.13, 0.2)
    flap = 1 + 0.7 * np.sin(glide(np.full(len(times(0.4)), random.uniform(17, 24))))
    return driven(mixed(
        (0, 0.8, _groan(random, rip_s, random.uniform(110, 160), random.uniform(380, 520))),
        (0, 0.6, shower(random, 40, 0.05, SPLINTER)),
        (rip_s * 0.85, 1, battered(random, Body(650, 8000, 22, 0.09, 0.1), 2, 0.004)),
        (rip_s, 0.4, peaked(noise(random, 0.4, 160, 800) * flap * swell(0.4, 0.01, 0.07))),
    ), 2)


def clatter(random: Random) -> Wave:
    sheet = Body(random.uniform(190, 340), 7000, 48, 0.06, 0.2)
    edge_s = random.uniform(0.03, 0.07)
    return driven(mixed(
        (0, 1, battered(random, sheet, 3, 0.006)),
        (edge_s, 0.6, battered(random, sheet, 3, 0.01)),
        (edge_s * 1.8, 0.3, battered(random, sheet, 6, 0.025)),
    ), 1.7)


def wrecked(random: Random) -> Wave:
    """A last clank, then steam, and the ticking of hot metal."""
    return mixed(
        (0, 0.8, battered(random, FRAME, 5, 0.07)),
        (0.1, 1, burst(random, 2200, 7500, 0.08, 0.45)),
        (0.5, 0.25, shower(random, 9, 0.5, HARDWARE)),
    )
