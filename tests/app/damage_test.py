"""Damage as the commands show it: its option and setting, the report, and `check`."""

import unittest
from pathlib import Path

from program import FAILED, WRONG_USAGE, ProgramTest

CRASH = Path(__file__).resolve().parent / "crash"
RACE = ("race", "--headless", "--track", CRASH, "--ai", 0, "--inputs", CRASH / "flat_out.csv",
        "--report", "race.json")


def sheet(name, x, y, z, half):
    """An upright square, as an object in an OBJ file."""
    corners = [(y - half, z - half), (y + half, z - half), (y + half, z + half),
               (y - half, z + half)]
    return f"o {name}\n" + "".join(f"v {x} {a} {b}\n" for a, b in corners) + "f -4 -3 -2 -1\n"


class Damage(ProgramTest):
    def write_cart(self, panels, toughness=1):
        """A plain car, whose panels have no thickness."""
        wheels = [("FL", 0.9, 1.5), ("FR", -0.9, 1.5), ("RL", 0.9, -1.5), ("RR", -0.9, -1.5)]
        model = "".join(sheet(f"wheel_{name}", x, 0.45, z, 0.45) for name, x, z in wheels)
        model += sheet("body", 0, 1, 0, 0.6)
        model += "".join(sheet(f"panel_{i}", i / 20 - 0.4, 0.9, 1.8, 0.3) for i in range(panels))
        self.write("cart/cart.obj", model)
        self.write("cart/car.json",
                   {"version": 1, "model": "cart.obj", "damage": {"toughness": toughness}})

    def race(self, *words):
        printed = self.roost(*RACE, *words).stdout
        report = self.read_json("race.json")
        return printed, report["sim_seconds"], report["cars"][0]

    def test_damage_is_visual_unless_the_option_or_the_setting_says_otherwise(self):
        self.write_cart(2, toughness=0.1)
        words = ("--car", "cart", "--seconds", 9)
        car = self.race(*words)[2]
        self.assertEqual((car["damage"]["parts_lost"], car["wrecked"]), (2, False))
        self.assertEqual(self.race(*words, "--damage", "off")[2]["damage"]["dents"], 0)
        self.assertTrue(self.race(*words, "--set", "race.damage=full")[2]["wrecked"])
        self.assert_refused(["race", "--damage", "some"], WRONG_USAGE, "--damage", "visual")

    def test_a_race_ends_soon_after_its_last_car_is_wrecked(self):
        self.write_cart(2, toughness=0.1)
        printed, seconds, car = self.race("--car", "cart", "--damage", "full")
        self.assertIn("wrecked", printed)
        self.assertEqual((car["wrecked"], car["finished"]), (True, False))
        self.assertAlmostEqual(seconds, car["total_seconds"] + 3, delta=0.05)

    def test_check_names_the_last_part_that_can_tear_off(self):
        self.write_cart(16)
        self.roost("check", "cart")
        self.write_cart(17)
        result = self.start(["check", "cart"])
        self.assertEqual(result.returncode, FAILED)
        self.assertIn("has 17 parts that can tear off, and those after panel_15", result.stderr)


if __name__ == "__main__":
    unittest.main()
