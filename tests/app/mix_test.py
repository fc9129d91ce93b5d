"""The mix that --audio-out renders from real races, against their telemetry."""

import numpy as np

from listening import LEFT, RATE_HZ, RIGHT, ListeningTest, between, level, strongest_hz
from program import FAILED

ONLY_ENGINES = ("--set", "audio.music=off", "--set", "audio.effects=0")
SOUND_MPS = 343.3
FIRINGS_A_TURN = 4
WINDOW_S = 0.16

STRAIGHT = {"version": 1, "road": {"closed": False, "points": [
    {"at": [0, 0, z], "width": 14, "surface": "tarmac"} for z in (0, 300, 600, 900)]}}


class MixTest(ListeningTest):
    def drive(self, seconds, *words):
        """Flat out along a straight. Gives the mix, and the telemetry's columns."""
        self.write("straight/track.json", STRAIGHT)
        self.write("inputs.csv", "time,steer,throttle,brake,handbrake\n0,0,0.8,0,0\n")
        mix = self.record("--track", "straight", "--ai", 0, "--inputs", "inputs.csv", "--seconds",
                          seconds, "--telemetry", "t.csv", *ONLY_ENGINES, *words)
        rows = self.read_csv("t.csv")
        return mix, {key: np.array([float(row[key]) for row in rows])
                     for key in ("time", "rpm", "gear", "speed_kmh", "z")}

    def pitch_over_firing_rate(self, mix, columns, at_s):
        """None across a shift, where the revs have no one value."""
        rpm = columns["rpm"][np.abs(columns["time"] - at_s) < WINDOW_S / 2]
        firing_hz = rpm.mean() / 60 * FIRINGS_A_TURN
        if np.ptp(rpm) > 0.05 * rpm.mean():
            return None
        samples = between(mix, at_s - WINDOW_S / 2, at_s + WINDOW_S / 2).sum(axis=1)
        return strongest_hz(samples, 30, 1.9 * firing_hz) / firing_hz

    def test_the_strongest_low_order_follows_the_revs_through_the_gears(self):
        mix, columns = self.drive(12)
        self.assertEqual(len(mix), 12 * RATE_HZ)
        self.assertGreaterEqual(columns["gear"].max(), 3)
        ratios = [self.pitch_over_firing_rate(mix, columns, at_s) for at_s in np.arange(1, 12, 0.2)]
        ratios = np.array([ratio for ratio in ratios if ratio])
        self.assertGreater(len(ratios), 35)
        self.assertLess(np.abs(ratios - 1).max(), 0.03)

    def test_a_passing_car_falls_by_the_doppler_amount(self):
        mix, columns = self.drive(14, "--camera", "trackside")
        times_s = np.arange(9, 12, 0.02)
        passing_s = max(times_s, key=lambda at_s: level(between(mix, at_s - 0.15, at_s + 0.15)))
        post_z = np.interp(passing_s, columns["time"], columns["z"])

        # The post is 3 m from the road's edge and about as far above the car.
        for at_s in passing_s - 0.5, passing_s + 0.5:
            ahead_m = post_z - np.interp(at_s, columns["time"], columns["z"])
            speed_mps = np.interp(at_s, columns["time"], columns["speed_kmh"]) / 3.6
            closing_mps = speed_mps * ahead_m / np.linalg.norm([ahead_m, 10, 3])
            self.assertGreater(abs(closing_mps), 20)
            self.assertAlmostEqual(self.pitch_over_firing_rate(mix, columns, at_s),
                                   SOUND_MPS / (SOUND_MPS - closing_mps), delta=0.015)

    def test_sixteen_cars_with_four_players_never_clip_even_at_full_volume(self):
        mix = self.record("--track", "quarry", "--players", 4, "--ai", 12, "--seconds", 12,
                          "--set", "audio.master=1", "--set", "audio.music_volume=1")
        self.assertLess(np.abs(mix).max(), 0.96)
        for side in LEFT, RIGHT:
            self.assertGreater(level(mix[:, side]), 0.08)

    def test_the_same_race_gives_the_same_sound_and_recording_does_not_change_it(self):
        race = ("--track", "quarry", "--ai", 2, "--seconds", 2)
        first = self.record(*race, "--report", "heard.json")
        np.testing.assert_array_equal(first, self.record(*race))
        self.roost("race", "--headless", *race, "--report", "silent.json")
        self.assertEqual(self.read_json("heard.json")["state_hash"],
                         self.read_json("silent.json")["state_hash"])

    def test_a_file_that_cannot_be_written_is_named(self):
        self.assert_refused(["race", "--headless", "--track", "quarry", "--audio-out", "no/a.wav"],
                            FAILED, "no/a.wav")
        result = self.start(["race", "--headless", "--track", "quarry", "--seconds", 1,
                             "--audio-out", "/dev/full"])
        self.assertEqual(result.returncode, FAILED)
        self.assertIn("/dev/full", result.stderr)
