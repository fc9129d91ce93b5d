"""The real window in a race on a real server, with headless clients, on loopback."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path

import numpy

from desktop import stop
from windowed import PATIENCE_S, WindowTest

SMALL = Path(__file__).resolve().parent / "small"
WIDTH, HEIGHT = 640, 360
FRAME_CAP = 3

# Between the instruments, which have plates as bright as a tag's.
TAG_ROWS = slice(110, 220)
PLATE = (245, 241, 232)
FOCUS = (255, 122, 24)
LEAST_PLATE_PX = 20
TAG_HEIGHT_PX = 15
LETTER_PX = 4.5
DARK = 90  # tyres and letters are, and the ground is not


def matching(pixels, colour):
    return (abs(pixels - colour) <= 1).all(axis=-1)


def dark_share(pixels):
    return (pixels.max(axis=-1) < DARK).mean()


class Online(WindowTest):
    size = f"{WIDTH}x{HEIGHT}"

    def setUp(self):
        super().setUp()
        self.environment["XDG_DATA_HOME"] = str(self.folder)
        self.messages.touch()
        self.log = self.folder / "server.txt"

    def spawn(self, *words, output=subprocess.DEVNULL):
        process = subprocess.Popen([os.environ["ROOST"], *map(str, words), "--assets", SMALL],
                                   env=self.environment, stdout=output)
        self.addCleanup(stop, process)
        return process

    def serve(self, *options):
        with self.log.open("w") as log:
            self.server = self.game = self.spawn(
                "server", "--bind", "127.0.0.1", "--port", 0, "--track", "first", "--car", "gecko",
                *options, output=log)
        self.address = self.wait_for_log(r"Listening on (\S+)\n")[1]

    def wait_for_log(self, pattern):
        return self.wait_for(pattern, lambda: re.search(pattern, self.log.read_text("utf-8")))

    def join_headless(self, name):
        client = self.spawn("join", self.address, "--headless", "--name", name)
        self.wait_for_log(f'"{name}" joined')
        return client

    def join(self, *options):
        self.launch("join", self.address, "--name", "Ann", "--assets", SMALL, "--quality", "low",
                    "--set", "online.lan=off", "--set", "online.bind=127.0.0.1", *options,
                    cap=FRAME_CAP)
        self.wait_for_log('"Ann" joined')

    def picture(self):
        """The display's file ends with its pixels, as BGRX."""
        pixels = numpy.fromfile(self.folder / "Xvfb_screen0", numpy.uint8)[-WIDTH * HEIGHT * 4:]
        return pixels.reshape(HEIGHT, WIDTH, 4)[..., 2::-1].astype(int)

    def tags(self, picture):
        """People's plates, each as its top, left and right, and the narrowest first."""
        found = []
        for y, row in enumerate(matching(picture[TAG_ROWS], PLATE), TAG_ROWS.start):
            edges = numpy.flatnonzero(numpy.diff(row, prepend=False, append=False))
            for left, right in edges.reshape(-1, 2):
                is_new = not any(y - top < TAG_HEIGHT_PX and left < end and start < right
                                 for top, start, end in found)
                if right - left >= LEAST_PLATE_PX and is_new:
                    found.append((y, left, right))
        return sorted(found, key=lambda tag: tag[2] - tag[1])

    def shows_a_menu(self):
        """Nothing in a race is as wide, in that colour, as a button in focus."""
        return matching(self.picture(), FOCUS).sum(axis=1).max() > WIDTH / 5

    def test_the_others_are_seen_by_name_and_a_killed_server_brings_the_menus(self):
        # With this seed, whoever joins first starts last.
        config = self.folder / "server.json"
        config.write_text(json.dumps({"version": 1, "min_players": 3, "ai": 0, "seed": 3,
                                      "lobby_seconds": 1, "loading_seconds": 2 * PATIENCE_S}))
        self.serve("--config", config)
        self.join("--autopilot", "--set", "ui.scale=0.9")  # or the banner would dim a tag

        # One that cannot load holds the others still on the grid, however slow the window is.
        names = ["Jo", "Bartholomew"]
        slow = self.join_headless(names[0])
        slow.send_signal(signal.SIGSTOP)
        self.join_headless(names[1])

        def picture_with_both():
            picture = self.picture()
            tags = self.tags(picture)
            return len(tags) == len(names) and (picture, tags)

        picture, tags = self.wait_for("their tags", picture_with_both)
        short, long = (right - left for _, left, right in tags)
        self.assertAlmostEqual((long - short) / (len(names[1]) - len(names[0])), LETTER_PX, delta=1)
        for top, left, right in tags:
            letters = picture[top + 3:top + TAG_HEIGHT_PX - 3, left + TAG_HEIGHT_PX + 2:right - 4]
            self.assertGreater(dark_share(letters), 0.02)

        # The other car is straight ahead, where the own one hides it.
        top, left, right = tags[0]
        self.assertGreater(abs(left - WIDTH / 2), WIDTH / 4)
        car = picture[top + 2 * TAG_HEIGHT_PX:top + 5 * TAG_HEIGHT_PX, left - 20:right + 20]
        self.assertGreater(dark_share(car), 0.1)

        slow.send_signal(signal.SIGCONT)
        self.wait_for("the green light", self.rows)
        stop(self.server)
        self.wait_for("the race to be given up", (self.folder / "report.json").exists)
        self.wait_for("the menus", self.shows_a_menu)
        self.keys("key", *["Escape"] * 5, "Return")
        report = self.report_at_exit()
        self.assertCountEqual([car["name"] for car in report["cars"]], ["Ann", *names])

    def test_a_late_spectator_chats_and_has_a_replay_that_plays(self):
        self.serve("--ai", 0, "--mode", "free-roam")
        self.join_headless("Jo")
        self.wait_for_log("Race 1 is on")
        self.join("--spectate")
        self.wait_for("the race", self.rows)
        self.keys("key", "Return")
        for _ in range(2):  # a whole frame, by which the keys have begun to type
            self.let_race_run(0.1)
        self.keys("type", "nice line")
        self.keys("key", "Return")
        self.wait_for_log('"Ann" says: nice line\n')

        self.wait_for_row("a race worth keeping", lambda row: row["time"] > 5)
        self.game.terminate()
        self.assertEqual([car["name"] for car in self.report_at_exit()["cars"]], ["Jo"])
        replay, = (self.folder / "roost/replays").iterdir()
        player = self.spawn("replay", replay, "--headless", output=subprocess.PIPE)
        self.assertIn(b"Jo", player.communicate(timeout=PATIENCE_S)[0])
        self.assertEqual(player.returncode, 0)

    def test_a_window_that_is_refused_exits_with_the_reason(self):
        self.serve("--password", "word")
        self.launch("join", self.address, "--assets", SMALL, "--quality", "low", cap=FRAME_CAP)
        self.assertEqual(self.game.wait(PATIENCE_S), 1)
        self.assertIn("The server needs a password", self.said())
