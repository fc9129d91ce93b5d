"""The real window: its first settings, the whole screen, and odd sizes."""

import json
import subprocess

from windowed import RaceTest


class Window(RaceTest):
    def saved(self, section):
        return json.loads((self.folder / "roost" / "settings.json").read_text()).get(section, {})

    def assert_the_picture_page_changes_and_saves(self):
        self.keys("key", "Escape", "Down", "Down", "Return", "Return", "Down", "Right")
        self.keys("key", "Escape", "Escape", "Escape")
        self.wait_for("the change", lambda: "scale" in self.saved("render"))
        self.assertEqual(self.saved("render"), {"quality": "low", "scale": 0.5})
        self.let_race_run(0.5)

    def test_the_first_run_picks_a_quality_changes_are_saved_and_a_signal_ends_it_properly(self):
        self.environment["LIBGL_ALWAYS_SOFTWARE"] = "1"
        self.roam(quality=())
        self.assertEqual(self.saved("render"), {"quality": "low"})
        self.assert_the_picture_page_changes_and_saves()

        self.keys("key", "F11")
        self.assertEqual(self.wait_for("the change", lambda: self.saved("display")),
                         {"fullscreen": "on"})
        self.game.terminate()
        self.assertGreater(self.report_at_exit()["sim_seconds"], 0)

    def test_the_race_goes_on_at_any_size_and_out_of_sight(self):
        self.roam("--players", "0", "--ai", "1", cap=0)
        window = subprocess.check_output(
            ["xdotool", "search", "--name", "Roost"], env=self.environment, text=True
        ).split()[0]
        for size in (("1", "1"), ("700", "3"), ("2", "500")):
            self.keys("windowsize", window, *size)
            self.let_race_run(0.5)
        self.keys("windowunmap", window)
        self.let_race_run(0.5)
        self.keys("windowmap", window)
        self.let_race_run(0.5)
        self.assertNotIn("OpenGL", self.said())
