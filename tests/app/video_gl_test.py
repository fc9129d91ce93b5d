"""Makes videos of a replay, and reads them back."""

import os
import subprocess
from unittest import mock

import numpy as np

from program import FAILED, ProgramTest

FRAME_S = 1 / 60
RATE_HZ = 48000
WIDTH, HEIGHT = 128, 72

NIGHT_STRIP = {"version": 1, "time": "21:30", "road": {"closed": False, "points": [
    {"at": [0, 0, z], "width": 30, "surface": "tarmac"} for z in range(0, 400, 100)]}}
LIFT_OFF = "time,steer,throttle,brake,handbrake\n0,0,1,0,0\n3.3,0,0,0,0\n"
PLAINLY = ("--camera", "chase", "--quality", "low", "--set", "ui.hud=off", "--set",
           "audio.music=off", "--set", "audio.effects=0", "--set", "render.auto_exposure=off")


class Video(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("strip/track.json", NIGHT_STRIP)
        self.write("lift.csv", LIFT_OFF)
        self.roost("race", "--headless", "--track", "./strip", "--ai", 0, "--inputs", "lift.csv",
                   "--seconds", 5, "--record", "lift.roostreplay")

    def decode(self, name, *form):
        return subprocess.check_output(
            ["ffmpeg", "-v", "error", "-i", f"file:{self.folder / name}", *form, "-"])

    def test_each_flash_of_the_exhaust_is_within_a_frame_of_its_bang(self):
        name = "-a:b; $(touch c) 'd'.mp4"
        before = set(os.listdir(self.folder))
        self.roost("replay", "lift.roostreplay", f"--video={name}", "--from", 3.15, "--seconds",
                   4.35, "--size", f"{WIDTH + 1}x{HEIGHT + 1}", *PLAINLY)
        self.assertEqual(set(os.listdir(self.folder)) - before, {name})

        pictures = np.frombuffer(self.decode(name, "-f", "rawvideo", "-pix_fmt", "rgb24"), np.uint8)
        pictures = pictures.reshape(-1, HEIGHT, WIDTH, 3)
        sound = np.abs(np.frombuffer(self.decode(name, "-f", "f32le", "-ac", "1"), np.float32))
        self.assertEqual(len(pictures), 72)
        self.assertAlmostEqual(len(sound) / RATE_HZ, 1.2, delta=0.03)

        # Those that come out of the dark, once the engine has gone quiet.
        rises = np.diff(pictures[:, 24:56, 48:80, 1].mean((1, 2)), prepend=0)
        flashes = [frame for frame in range(14, len(rises) - 1)
                   if rises[frame] > 0.5 and rises[frame:frame + 2].sum() > 3
                   and rises[frame - 2:frame].max() < 0.5 and rises[frame - 3:frame].sum() < -2]
        self.assertGreaterEqual(len(flashes), 3)
        loud = 1.6 * sound[-RATE_HZ // 8:].max()
        for frame in flashes:
            start = round((frame - 2.5) * FRAME_S * RATE_HZ)
            bang_s = (start + np.argmax(sound[start:] > loud)) / RATE_HZ
            print(f"a bang comes {1000 * (bang_s - frame * FRAME_S):+.1f} ms after its flash")
            self.assertLess(abs(bang_s - frame * FRAME_S), FRAME_S)

    def refused_with_path(self, *parts):
        self.write("old.mp4", "an older video")
        before = set(os.listdir(self.folder))
        with mock.patch.dict(os.environ, PATH=str(self.folder / "bin")):
            self.assert_refused(["replay", "lift.roostreplay", "--video", "old.mp4", "--size",
                                 "256x144", "--from", 4, *PLAINLY], FAILED, *parts)
        self.assertEqual(set(os.listdir(self.folder)), before)
        self.assertEqual((self.folder / "old.mp4").read_text(), "an older video")

    def test_without_ffmpeg_it_says_how_to_get_it(self):
        self.refused_with_path("needs the program ffmpeg", "apt install ffmpeg")

    def refused_with_ffmpeg(self, script, *parts):
        self.write("bin/ffmpeg", f"#!/bin/sh\n{script}\n")
        (self.folder / "bin/ffmpeg").chmod(0o755)
        self.refused_with_path(*parts)

    def test_an_ffmpeg_that_dies_is_reported_and_nothing_is_lost(self):
        self.refused_with_ffmpeg("exit 3", "ffmpeg failed")
        self.refused_with_ffmpeg("exit 0", "ffmpeg stopped")

    def test_an_interruption_leaves_no_drafts(self):
        self.refused_with_ffmpeg("kill -TERM $PPID; exec /bin/cat >/dev/null", "interrupted")

    def test_a_pipe_is_not_replaced(self):
        os.mkfifo(self.folder / "pipe.mp4")
        self.assert_refused(["replay", "lift.roostreplay", "--video", "pipe.mp4"], FAILED,
                            "pipe.mp4", "ordinary file")
        self.assertTrue((self.folder / "pipe.mp4").is_fifo())
