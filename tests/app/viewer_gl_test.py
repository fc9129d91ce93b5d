"""`roost view`: its pictures, and its real window under a real mouse and keys."""

import os
import struct
import subprocess
import time
import unittest

from desktop import start_display, stop
from program import FAILED, ROOST, TIMEOUT_S, WRONG_USAGE, ProgramTest

WIDTH, HEIGHT = 480, 360
GLANCE_S = 0.1
PLAIN = ("--quality", "low", "--channel", "base-colour")

# Two thirds of the way along the paint's slider.
BLUE_SPOT = (158, 216)
PANEL_RIGHT = 240


def is_blue(red, green, blue):
    return blue > max(red, green) + 80


def is_green(red, green, blue):
    return green > max(red, blue) + 80


class Pictures(ProgramTest):
    def picture(self, *options):
        self.roost("view", "jackal", "--size", "96x64", *PLAIN, "--out", "car é.png", *options)
        return (self.folder / "car é.png").read_bytes()

    def test_the_same_options_give_the_same_picture_with_no_display(self):
        picture = self.picture()
        self.assertEqual(struct.unpack(">4sII", picture[12:24]), (b"IHDR", 96, 64))
        self.assertTrue(picture == self.picture())
        self.assertFalse(picture == self.picture("--travel", -1))

    def test_mistakes_are_named(self):
        self.assert_refused(["view"], WRONG_USAGE, "PATH")
        self.assert_refused(["view", "jackal", "--travel", 2], WRONG_USAGE, "--travel", "-1 to 1")
        self.assert_refused(["view", "jackal", "--look", "roof"], WRONG_USAGE, "--look", "FL")
        self.assert_refused(["view", "jakal", "--out", "a.png"], FAILED, "jakal", "jackal")
        self.assert_refused(["view", "jackal", "--clip", "jump", "--out", "a.png"], FAILED,
                            "jump", "travel_FL")


class Window(ProgramTest):
    def setUp(self):
        super().setUp()
        server, display = start_display(f"{WIDTH}x{HEIGHT}", "-fbdir", self.folder)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11",
                            "SDL_AUDIODRIVER": "dummy"}
        self.viewer = subprocess.Popen(
            [ROOST, "view", "jackal", "--size", f"{WIDTH}x{HEIGHT}", *PLAIN, "--paint", "120"]
            + ["--bearing", "90", "--set", "render.scale=0.5"],
            env=self.environment,
        )
        self.addCleanup(stop, self.viewer)

    def do(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def paint_width(self, is_paint):
        """How far the paint reaches across the screen, whose file ends with its BGRX pixels."""
        pixels = (self.folder / "Xvfb_screen0").read_bytes()[-WIDTH * HEIGHT * 4:]
        columns = [
            x for y in range(0, HEIGHT, 3) for x in range(PANEL_RIGHT, WIDTH, 2)
            if is_paint(*reversed(pixels[(y * WIDTH + x) * 4:(y * WIDTH + x) * 4 + 3]))
        ]
        return max(columns, default=0) - min(columns, default=0)

    def wait_for_paint(self, what, is_paint, least, most):
        deadline = time.monotonic() + TIMEOUT_S / 5
        while not least < (width := self.paint_width(is_paint)) < most:
            self.assertIsNone(self.viewer.poll(), f"it ended before {what}")
            self.assertLess(time.monotonic(), deadline, f"no {what}: the paint is {width} wide")
            time.sleep(GLANCE_S)
        return width

    def test_the_mouse_paints_orbits_and_zooms_and_escape_leaves(self):
        self.wait_for_paint("green car", is_green, 100, WIDTH)
        self.do("mousemove", *BLUE_SPOT, "click", 1)
        side_on = self.wait_for_paint("blue car", is_blue, 100, WIDTH)

        self.do("mousemove", 250, 40, "mousedown", 1, "mousemove", 430, 40, "mouseup", 1)
        head_on = self.wait_for_paint("view from ahead", is_blue, 20, 0.75 * side_on)
        self.do("click", "--repeat", 6, "--delay", 0, 5)
        self.wait_for_paint("smaller car", is_blue, 5, 0.7 * head_on)

        self.do("key", "Return")
        self.wait_for_paint("first paint", is_green, 5, WIDTH)
        self.do("key", "Escape")
        self.assertEqual(self.viewer.wait(TIMEOUT_S), 0)


if __name__ == "__main__":
    unittest.main()
