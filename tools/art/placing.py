"""The ground that props are stood on, and a prop's entry in the track file."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from centre_line import Place, Road
from track_files import Entry, scenery

LEFT, RIGHT = 1, -1


class Spot(NamedTuple):
    x: float
    z: float
    yaw_deg: float  # turns +Z towards +X

    def turned(self, degrees: float) -> "Spot":
        return self._replace(yaw_deg=self.yaw_deg + degrees)

    def facing(self, other: "Spot") -> "Spot":
        return self._replace(yaw_deg=math.degrees(math.atan2(other.x - self.x, other.z - self.z)))

    def halfway_to(self, other: "Spot") -> "Spot":
        """Facing it."""
        return self.facing(other)._replace(x=(self.x + other.x) / 2, z=(self.z + other.z) / 2)

    def moved(self, left_m: float = 0.0, ahead_m: float = 0.0) -> "Spot":
        sine, cosine = math.sin(math.radians(self.yaw_deg)), math.cos(math.radians(self.yaw_deg))
        return Spot(self.x + left_m * cosine + ahead_m * sine,
                    self.z - left_m * sine + ahead_m * cosine, self.yaw_deg)


class Prop(NamedTuple):
    model: str  # under assets/scenery, without its ending
    spot: Spot
    scale: float = 1.0
    y: float | None = None  # without one it stands on the ground
    lift_m: float = 0.0
    pitch_deg: float = 0.0
    roll_deg: float = 0.0
    mass_kg: float = 0.0
    solid: bool = True

    def entry(self) -> Entry:
        """Leaves out what the format defaults."""
        at = (self.spot.x, self.spot.z) if self.y is None else (self.spot.x, self.y, self.spot.z)
        numbers = {
            "lift_m": round(float(self.lift_m), 2),
            "yaw_deg": round(self.spot.yaw_deg % 360, 1),
            "pitch_deg": round(self.pitch_deg, 1),
            "roll_deg": round(self.roll_deg, 1),
            "mass_kg": self.mass_kg,
        }
        return {
            "model": scenery(self.model),
            "at": [round(float(it), 2) for it in at],
            **{key: value for key, value in numbers.items() if value},
            **({} if self.scale == 1.0 else {"scale": round(float(self.scale), 2)}),
            **({} if self.solid else {"solid": False}),
        }


def far_peak(model: str, bearing_deg: float, distance_m: float, scale: float,
             yaw_deg: float) -> Prop:
    """Beyond the land, as seen from the origin. A bearing of 0 is north, and 90 east."""
    spot = Spot(0, 0, 180 - bearing_deg).moved(ahead_m=distance_m)._replace(yaw_deg=yaw_deg)
    return Prop(model, spot, scale, y=0, solid=False)


@dataclass(frozen=True)
class Roadside(ABC):
    road: Road

    def distance(self, place: Place) -> float:
        return self.road.plan.distance(place)

    def every(self, spacing_m: float, start: Place, end: Place) -> list[float]:
        length_m = (self.distance(end) - self.distance(start)) % self.road.plan.length
        return list(self.distance(start) + np.arange(0.0, length_m, spacing_m))

    def on_road(self, distance: float) -> Spot:
        """In its middle, facing the way that the race goes."""
        plan = self.road.plan
        index = plan.index(distance)
        return Spot(float(plan.x[index]), float(plan.z[index]), math.degrees(plan.heading[index]))

    def road_y(self, distance: float) -> float:
        return float(self.road.y[self.road.plan.index(distance)])

    def beside(self, distance: float, side: int, gap_m: float) -> Spot:
        half_width = float(self.road.width[self.road.plan.index(distance)]) / 2
        return self.on_road(distance).moved(side * (half_width + gap_m))

    def outside(self, corner: str) -> int:
        plan = self.road.plan
        return RIGHT if plan.curvature[plan.index(plan.corners[corner])] > 0 else LEFT

    @abstractmethod
    def ground_y(self, spot: Spot) -> float: ...

    def lowest_y(self, spot: Spot, radius_m: float) -> float:
        ring = (spot.turned(turn).moved(ahead_m=radius_m) for turn in range(0, 360, 45))
        return min(self.ground_y(it) for it in (spot, *ring))

    def planted(self, model: str, spot: Spot, radius_m: float, scale: float = 1.0) -> Prop:
        """Sunk to the lowest ground within `radius_m`, so that no side hangs in the air."""
        return Prop(model, spot, scale, self.lowest_y(spot, radius_m))

    def clearance(self, spot: Spot) -> float:
        """From the road's edge, the bridge's included."""
        plan = self.road.plan
        return float(np.min(np.hypot(plan.x - spot.x, plan.z - spot.z) - self.road.width / 2))
