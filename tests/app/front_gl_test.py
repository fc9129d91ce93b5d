"""Goes through the menus in the real window, with the keyboard alone.

The assets in small/ give a bare paddock, and a cup of two very short stages, of which the first is
also the track that a new player is offered.
"""

import json
import os
import subprocess
from pathlib import Path

from desktop import stop
from windowed import PATIENCE_S, WindowTest

SMALL = Path(__file__).resolve().parent / "small"
FINISH_Z = 36
RESULTS_DELAY_S = 3.5

TO_A_RACE = ("Return", "Return", "Return")
TO_THE_CUPS_NEXT_RACE = ("Return", "Right", "Return", "Return", "Return")


class Menus(WindowTest):
    def setUp(self):
        super().setUp()
        self.environment["XDG_DATA_HOME"] = str(self.folder)
        self.report = self.folder / "report.json"

    def start(self, *options):
        self.telemetry.unlink(missing_ok=True)
        self.report.unlink(missing_ok=True)
        self.launch("menus", "--assets", SMALL, "--quality", "low", *options)
        self.wait_for_the_window()

    def saved(self, name):
        path = self.folder / "roost" / name
        return json.loads(path.read_text()) if path.exists() else {}

    def continue_from_the_results(self):
        self.wait_for_row("the finish", lambda row: row["z"] > FINISH_Z + 3)
        self.let_race_run(RESULTS_DELAY_S)
        self.keys("key", "Return")
        self.wait_for("the menus", self.report.exists)

    def quit_from_the_title(self):
        """Escape leads out of each page, and at the title to Quit."""
        self.keys("key", *["Escape"] * 5, "Return")
        return self.report_at_exit()

    def bind_accelerate_to_k(self):
        self.keys("key", *["Down"] * 4, "Return", *["Down"] * 4, "Return", "Return")

        # A key that comes in the same frame as that last Return is too early to be heard.
        def is_bound():
            self.keys("key", "k")
            return self.saved("settings.json").get("keys1", {}).get("throttle") == "K"

        self.wait_for("the binding", is_bound)

    def test_with_no_command_the_game_opens_at_its_title(self):
        words = ["--assets", SMALL, "--size", "320x180", "--set", "display.frame_cap=4"]
        with self.messages.open("w") as messages:
            self.game = subprocess.Popen(
                [os.environ["ROOST"], *words], env=self.environment, stderr=messages
            )
        self.addCleanup(stop, self.game)
        self.wait_for_the_window()

        # In a race these would pause and resume.
        self.keys("key", "Escape", "Return")
        self.assertEqual(self.game.wait(PATIENCE_S), 0)

    def test_a_key_bound_before_a_restart_drives_from_the_title_to_the_results_and_back(self):
        self.start()
        self.bind_accelerate_to_k()
        self.game.terminate()
        self.assertEqual(self.game.wait(), 0, self.said())

        self.start()
        self.keys("key", *TO_A_RACE)
        self.wait_for_row("the green light", lambda row: row["time"] > 0)
        self.keys("keydown", "k")
        self.continue_from_the_results()
        self.keys("keyup", "k")
        report = self.quit_from_the_title()
        self.assertEqual((report["track"], len(report["cars"])), ("first", 8))
        self.assertTrue(report["cars"][0]["finished"])

    def test_a_championship_is_resumed_after_a_restart(self):
        self.start("--autopilot")
        self.keys("key", *TO_THE_CUPS_NEXT_RACE)
        self.continue_from_the_results()
        self.assertEqual(self.quit_from_the_title()["track"], "first")

        self.start("--autopilot")
        self.keys("key", *TO_THE_CUPS_NEXT_RACE)
        self.continue_from_the_results()
        self.game.terminate()
        self.assertEqual(self.report_at_exit()["track"], "second")
        results = self.saved("progress.json")["cups"][0]["attempts"][0]["results"]
        self.assertEqual([result["track"] for result in results], ["first", "second"])
