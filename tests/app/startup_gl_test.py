"""Starts the game in its window after a crash, and with settings that it cannot use.

The home folder, the shaders and the assets all have awkward names.
"""

import json
import os
import shutil
from pathlib import Path

from desktop import stop
from program import ASSETS
from windowed import WindowTest

SHORT_STAGE = {
    "version": 1,
    "road": {"closed": False, "points": [{"at": [0, 0, z]} for z in range(0, 200, 60)]},
}
RISKY = {"version": 1, "render": {"quality": "low", "aa": "taa"}, "audio": {"master": 0.5}}


class Startup(WindowTest):
    def setUp(self):
        super().setUp()
        home = self.folder / "Zoë’s 家"
        self.settings = home / ".config/roost/settings.json"
        self.settings.parent.mkdir(parents=True)
        self.mark = home / ".local/share/roost/start.lock"

        # The cache is the one that all the tests share, as filling it is slow.
        (home / ".cache").symlink_to(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
        for kind in ("CONFIG", "DATA", "CACHE"):
            self.environment.pop(f"XDG_{kind}_HOME", None)

        self.games = self.folder / "Mes jeux é 游戏"
        (self.games / "tracks/côte 坂").mkdir(parents=True)
        (self.games / "tracks/côte 坂/track.json").write_text(json.dumps(SHORT_STAGE))
        shutil.copytree(ASSETS / "cars/jackal", self.games / "cars/chacal 豺")
        shutil.copytree(ASSETS.parent / "shaders", self.games / "shaders")
        self.environment.update(HOME=str(home), ROOST_SHADERS=str(self.games / "shaders"),
                                LC_ALL="C")

    def start(self):
        self.launch("--assets", self.games, "--track", "côte 坂", "--car", "chacal 豺", "--ai", "0")

    def is_marked(self):
        return self.mark.exists() and self.mark.stat().st_size > 0

    def start_after_a_crash(self):
        self.settings.write_text(json.dumps(RISKY))
        self.start()
        self.wait_for("the start", self.is_marked)
        stop(self.game)
        self.start()
        self.wait_for_the_window()

    def saved(self):
        return json.loads(self.settings.read_text())

    def test_safe_settings_are_saved_if_they_are_taken_and_nothing_else_is(self):
        self.start_after_a_crash()
        self.keys("key", "Return")
        self.wait_for("the change", lambda: self.saved() != RISKY)
        self.assertEqual(self.saved(), {**RISKY, "render": {"quality": "low", "aa": "auto"}})

    def test_own_settings_can_be_kept_and_a_start_that_works_is_no_crash(self):
        self.start_after_a_crash()
        self.keys("key", "Escape")
        self.wait_for("the picture", lambda: not self.is_marked())
        self.assertEqual(self.saved(), RISKY)
        self.assertEqual(self.said(), "")

    def test_a_binding_that_names_no_key_costs_only_itself(self):
        damaged = json.dumps({**RISKY, "keys1": {"brake": "Pedal", "camera": "V"}})
        self.settings.write_text(damaged)
        self.start()
        self.wait_for("the report", lambda: "keys1.brake" in self.said())
        self.assertIn("Zoë’s 家", self.said())
        self.assertEqual(self.settings.with_suffix(".json.damaged").read_text(), damaged)
        self.assertEqual(self.saved(), {**RISKY, "keys1": {"camera": "V"}})

    def test_it_can_be_closed_while_it_loads(self):
        self.start()
        self.wait_for("the loading", self.telemetry.exists)
        self.game.terminate()
        self.assertEqual(self.report_at_exit()["track"], "côte 坂")
        self.assertFalse(self.is_marked())
