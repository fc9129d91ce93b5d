"""The game in its real window, on a display of its own, followed through its telemetry."""

import csv
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from desktop import start_display, stop

PATIENCE_S = 180
GLANCE_S = 0.05
STILL_S = 1.5
COLUMNS = ("time", "x", "z", "speed_kmh", "gear", "steer", "throttle")

# The race runs by the clock, so drawing more often would only take time from the other tests.
FRAME_CAP = 6

# A plain of tarmac so wide that a car can go round in circles on it. The grid faces +Z.
PLAIN = {
    "version": 1,
    "road": {
        "closed": False,
        "points": [
            {"at": [0, 0, z], "width": 100, "surface": "tarmac"} for z in range(0, 1000, 300)
        ],
    },
}
SPRINT = {
    "version": 1,
    "road": {"closed": False, "points": [{"at": [0, 0, z]} for z in range(0, 200, 60)]},
}


class WindowTest(unittest.TestCase):
    size = "320x180"

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="roost-test-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.telemetry = self.folder / "telemetry.csv"
        self.messages = self.folder / "messages.txt"
        self.lines_read, self.rows_read = [], []

        server, display = start_display(self.size, "-fbdir", folder.name)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.environment = {
            **os.environ,
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "XDG_CONFIG_HOME": folder.name,
        }

    def launch(self, *words, cap=FRAME_CAP):
        with self.messages.open("w") as messages:
            self.game = subprocess.Popen(
                [os.environ["ROOST"], *words, "--size", self.size, "--set", "render.scale=0.25"]
                + ["--set", "render.shadows=off", "--telemetry", self.telemetry]
                + ["--set", f"display.frame_cap={cap}", "--report", self.folder / "report.json"],
                env=self.environment,
                stderr=messages,
            )
        self.addCleanup(stop, self.game)

    def keys(self, action, *names):
        subprocess.run(["xdotool", action, *names], env=self.environment, check=True)

    def rows(self):
        """Only new lines are parsed, unless the file has been begun again."""
        text = self.telemetry.read_text() if self.telemetry.exists() else ""
        header, *lines = text.split("\n")[:-1] or [""]
        if lines[:len(self.lines_read)] != self.lines_read:
            self.rows_read = []
        fresh = csv.DictReader([header, *lines[len(self.rows_read):]])
        self.rows_read = self.rows_read + [{key: float(row[key]) for key in COLUMNS}
                                           for row in fresh]
        self.lines_read = lines
        return self.rows_read

    def wait_for(self, what, find):
        deadline = time.monotonic() + PATIENCE_S
        while not (found := find()):
            self.assertIsNone(self.game.poll(), f"it ended before {what}: {self.said()}")
            self.assertLess(time.monotonic(), deadline, f"gave up waiting for {what}")
            time.sleep(GLANCE_S)
        return found

    def wait_for_the_window(self):
        search = ["xdotool", "search", "--onlyvisible", "--name", "Roost"]
        self.wait_for("the window", lambda: subprocess.run(
            search, env=self.environment, capture_output=True).stdout)

    def wait_for_row(self, what, condition):
        """Gives the first row of the race that meets the condition."""
        return self.wait_for(what, lambda: next(filter(condition, self.rows()), None))

    def let_race_run(self, seconds):
        end_s = self.rows()[-1]["time"] + seconds
        return self.wait_for_row("time to pass", lambda row: row["time"] >= end_s)

    def said(self):
        return self.messages.read_text()

    def report_at_exit(self):
        self.assertEqual(self.game.wait(PATIENCE_S), 0, self.said())
        return json.loads((self.folder / "report.json").read_text())


class RaceTest(WindowTest):
    """No test counts on how fast the machine is. Each waits for the race's own telemetry, and acts
    on nothing that would have changed if the wait had been longer."""

    def start(self, *options, track=PLAIN, quality=("--quality", "low"), cap=FRAME_CAP):
        (self.folder / "track.json").write_text(json.dumps(track))
        self.launch("--track", self.folder, "--ai", "0", *options, *quality, cap=cap)
        self.wait_for_row("the green light", lambda row: row["time"] > 0)

    def roam(self, *options, **more):
        """It has no countdown to wait for."""
        self.start("--mode", "free-roam", *options, **more)

    def stands_still(self):
        size = self.telemetry.stat().st_size
        time.sleep(STILL_S)
        return self.telemetry.stat().st_size == size

    def quit_from_the_pause_menu(self):
        self.keys("key", "Escape", "Up", "Return")
        return self.report_at_exit()
