"""Makes a track in the real window, with the mouse and the keyboard, and races it."""

import json
import math
import os
import subprocess

from desktop import stop
from program import ASSETS
from windowed import PATIENCE_S, WindowTest

NAME = "My quarry"
KIT = sorted(path.stem for path in (ASSETS / "scenery/modules").glob("*.glb"))

# Pixels, of which a unit of the panels is a quarter. Seen from overhead, the new track's first
# straight runs along the foot of the view.
ON_THE_STRAIGHT = (170, 123)
BEHIND_THE_FAR_SIDE = (120, 52)


def palette_row(row):
    return 30, round((94 + 23 * (row + 0.5)) / 4)


class Editor(WindowTest):
    def setUp(self):
        super().setUp()
        self.environment["XDG_DATA_HOME"] = str(self.folder)
        self.file = self.folder / "roost/tracks" / NAME / "track.json"

    def start(self):
        """The editor reads what is pressed while it loads, once there is a window to take it."""
        self.launch("edit", NAME, "--quality", "low", "--set", "render.foliage=off", cap=4)
        self.wait_for_the_window()

    def click(self, pixel):
        self.keys("mousemove", *map(str, pixel), "click", "1")

    def save(self):
        before = self.file.read_text()
        self.keys("key", "ctrl+s")
        self.wait_for("the save", lambda: self.file.read_text() != before)
        return json.loads(self.file.read_text())

    def make_the_track(self):
        self.keys("key", "Tab", "f", "2")
        self.click(BEHIND_THE_FAR_SIDE)
        self.keys("key", "3")
        self.click(palette_row(1 + KIT.index("straight_short")))
        self.click(ON_THE_STRAIGHT)
        self.click((ON_THE_STRAIGHT[0] + 8, ON_THE_STRAIGHT[1]))

    def assert_joined(self, first, second):
        """Both are straights that start at their origins."""
        result = subprocess.run(
            [os.environ["ROOST"], "check", ASSETS / "scenery/modules/straight_short.glb",
             "--report", self.folder / "module.json"], env=self.environment, capture_output=True)
        self.assertEqual(result.returncode, 0, result.stderr)
        length_m = json.loads((self.folder / "module.json").read_text())["assets"][0]["size_m"][2]
        yaw_rad = math.radians(first["yaw_deg"])
        x, y, z = first["at"]
        end = (x + length_m * math.sin(yaw_rad), y, z + length_m * math.cos(yaw_rad))
        self.assertLess(math.dist(second["at"], end), 0.002)
        self.assertAlmostEqual(second["yaw_deg"], first["yaw_deg"], delta=0.001)

    def test_a_new_track_gets_two_modules_is_driven_outlasts_a_crash_and_is_raced(self):
        self.start()
        self.wait_for("the new track", self.file.exists)
        new = json.loads(self.file.read_text())
        self.make_the_track()
        track = self.save()
        self.assertEqual(len(track["road"]["points"]), len(new["road"]["points"]) + 1)
        self.assert_joined(*track["modules"])

        self.keys("key", "F5")
        self.wait_for("the test drive", self.rows)
        self.keys("keydown", "Up")
        self.wait_for_row("the car to move", lambda row: row["speed_kmh"] > 5)
        self.keys("keyup", "Up", "key", "F5")
        self.wait_for("the editor", (self.folder / "report.json").exists)
        self.keys("key", "ctrl+z")
        self.assertEqual(self.save()["modules"], track["modules"][:1])

        self.keys("key", "ctrl+y")
        self.wait_for("a copy to recover", lambda: list(self.folder.glob("roost/unsaved/*.json")))
        stop(self.game)
        self.start()
        self.assertEqual(self.save(), track)
        stop(self.game)

        report = self.folder / "race.json"
        subprocess.run([os.environ["ROOST"], "race", "--track", NAME, "--headless", "--laps", "1",
                        "--ai", "1", "--report", report], env=self.environment, check=True,
                       stdout=subprocess.DEVNULL, timeout=PATIENCE_S)
        for car in json.loads(report.read_text())["cars"]:
            self.assertEqual((car["finished"], car["resets"]), (True, 0))
