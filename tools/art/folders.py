"""Where the generated art goes."""

from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
JACKAL = ASSETS / "cars" / "jackal"
GECKO = ASSETS / "cars" / "gecko"
MULE = ASSETS / "cars" / "mule"
SURFACES = ASSETS / "surfaces"
EFFECTS = ASSETS / "effects"
SOUNDS = ASSETS / "sounds"
GORGE = ASSETS / "tracks" / "gorge"
DOCKS = ASSETS / "tracks" / "docks"
PROVING = ASSETS / "tracks" / "proving"
SHOWROOM = ASSETS / "showroom"
ICON = ASSETS / "icon"
STARTERS = ASSETS.parent / "docs" / "starters"
