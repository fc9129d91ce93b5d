"""`roost check`, on the shipped assets and on a user's own."""

import json
import shutil
from pathlib import Path

from program import ASSETS, FAILED, QUARRY, WRONG_USAGE, ProgramTest

CART = Path(__file__).resolve().parents[1] / "content" / "cart"

SLAB = "v 0 0 0\nv 2 0 0\nv 2 0.5 3\nv 0 0.5 3\nf 1 2 3 4\n"

CUBE = "".join(f"v {x} {y} {z}\n" for x in (-1, 1) for y in (0, 2) for z in (-1, 1)) + (
    "f 1 2 4 3\nf 5 7 8 6\nf 1 5 6 2\nf 3 4 8 7\nf 1 3 7 5\nf 2 6 8 4\n")


def loop(**keys):
    """It starts along +Z at the origin, and comes back along x = 60."""
    places = [(0, 0), (0, 40), (30, 70), (60, 40), (60, 0), (60, -80), (30, -110), (0, -80),
              (0, -40)]
    return {"version": 1, "road": {"points": [{"at": [x, 0, z]} for x, z in places]}, **keys}


class CheckTest(ProgramTest):
    def check(self, *paths, status=0):
        result = self.start(["check", *paths, "--report", "check.json"])
        self.assertEqual(result.returncode, status, result.stderr)
        assets = self.read_json("check.json")["assets"]
        self.assertEqual([asset["path"] for asset in assets], list(map(str, paths)))
        for asset in assets:
            self.assertEqual(asset["ok"], not asset["problems"])
            for problem in asset["problems"]:
                self.assertIn(problem, result.stderr)
        return assets

    def write_cart(self, **changes):
        shutil.copytree(CART, self.folder / "cart")
        self.write("cart/car.json", json.loads((CART / "car.json").read_text()) | changes)

    def assert_fits(self, rig):
        self.assertLessEqual(rig["travel_error_mm"], 5)
        self.assertLessEqual(rig["steer_error_deg"], 0.5)
        self.assertLessEqual(rig["joint_gap_mm"], 10)

    def test_the_jackals_rig_follows_its_physics(self):
        [jackal] = self.check("jackal")
        self.assert_fits(jackal["rig"])
        self.assertGreaterEqual(jackal["rig"]["joints"], 12)
        self.assertTrue(80_000 <= jackal["triangles"] <= 150_000, jackal["triangles"])

    def test_a_rig_in_one_fbx_take_follows_its_physics_and_races(self):
        [cart] = self.check(CART)
        self.assert_fits(cart["rig"])
        # Thirteen boxes: the body, and at each corner a wheel, an arm and a strut.
        self.assertEqual(cart["triangles"], 13 * 12)
        self.assertEqual(cart["size_m"], [2.05, 1.1, 4])
        self.roost("race", "--headless", "--track", "quarry", "--car", CART, "--seconds", 2)

    def test_a_missing_texture_is_listed_once_and_the_model_still_measured(self):
        self.write("slab.mtl", "newmtl a\nmap_Kd lost.png\nnewmtl b\nmap_Kd lost.png\n")
        self.write("slab.obj", "mtllib slab.mtl\nusemtl a\n" + SLAB + "usemtl b\nf 1 2 3\n")
        [slab] = self.check("slab.obj", status=FAILED)
        [problem] = slab["problems"]
        self.assertIn("lost.png is missing", problem)
        self.assertEqual(slab["triangles"], 3)

    def test_a_surfaces_missing_image_is_a_problem_of_the_track(self):
        shutil.copytree(ASSETS / "surfaces", self.folder / "mod/surfaces")
        (self.folder / "mod/surfaces/mud_relief.jpg").unlink()
        result = self.start(["check", "quarry", "--assets", "mod"])
        self.assertEqual(result.returncode, FAILED, result.stderr)
        self.assertIn('mud_relief.jpg of "mud" is missing', result.stderr)

    def test_a_dome_that_is_cut_short_is_a_problem_of_the_track(self):
        self.write("quarry/track.json", QUARRY | {"sky": {"hdr": "dome.hdr"}})
        header = b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n"
        grey_row = bytes([128, 128, 128, 129]) * 4
        self.write("quarry/dome.hdr", header + 2 * grey_row)
        self.check("quarry")
        self.write("quarry/dome.hdr", header + grey_row)
        [quarry] = self.check("quarry", status=FAILED)
        [problem] = quarry["problems"]
        self.assertIn("dome.hdr: is cut short or damaged at row 2 of 2", problem)

    def test_a_road_that_cannot_be_driven_is_refused_by_its_point_in_both_directions(self):
        places = [(0, 0), (0, 30), (0, 36), (0, 40), (2, 42), (4, 40), (4, 36), (5, 30), (9, 0)]
        points = [{"at": [x, 0, z], "width": 4} for x, z in places]
        self.write("pin/track.json", {"version": 1, "road": {"closed": False, "points": points}})
        fault = "pin/track.json: road.points[4] at [2, 0, 42]: the bend is too tight for the Jackal"
        [pin] = self.check("pin", status=FAILED)
        self.assertIn(fault, pin["problems"][0])
        self.assert_refused(["bake", "pin", "--reverse"], FAILED, fault, "widen the road")
        self.assert_refused(["race", "--track", "pin", "--headless"], FAILED, fault)

        points[2]["width"] = 2
        self.write("pin/track.json", {"version": 1, "road": {"closed": False, "points": points}})
        self.assert_refused(["bake", "pin"], FAILED, "road.points[2].width", "[0, 0, 36]")

    def test_a_rig_that_strays_is_measured_and_fails(self):
        self.write_cart(steering={"lock_deg": 30, "ackermann": 1})
        [cart] = self.check("cart", status=FAILED)
        # The physics turns the inner wheel further by lock squared * half track / wheelbase.
        self.assertAlmostEqual(cart["rig"]["steer_error_deg"], 5.05, delta=0.1)
        [problem] = cart["problems"]
        self.assertRegex(problem, "hub_F[LR] .* steering.ackermann")

    def test_every_path_is_checked_though_some_are_broken(self):
        self.write("slab.obj", SLAB)
        self.write_cart(rear={"suspension": {"travel_m": 0.6}})
        cart, nothing, slab, quarry = self.check(
            "cart", "nothing", "slab.obj", "quarry/track.json", status=FAILED)
        self.assertIn("clip travel_RL", cart["problems"][0])
        self.assertIn("nothing: is no car, track or model", nothing["problems"][0])
        self.assertEqual((slab["ok"], slab["triangles"], slab["size_m"]), (True, 2, [2, 0.5, 3]))
        self.assertNotIn("rig", slab)
        self.assertTrue(quarry["ok"])
        self.assertGreater(quarry["size_m"][0], 240)

    def check_loop(self, track):
        self.write("loop/track.json", track)
        self.write("loop/cube.obj", CUBE)
        self.write_cart()
        result = self.start(["check", "loop", "--car", "cart", "--report", "check.json"])
        self.assertEqual(result.returncode, FAILED, result.stderr)
        return self.read_json("check.json")["assets"][0]

    def assert_names(self, messages, *parts):
        self.assertEqual(len(messages), len(parts), messages)
        for message, part in zip(messages, parts):
            self.assertRegex(message, part)

    def test_each_of_a_tracks_mistakes_is_named_and_the_rest_is_driven(self):
        track = loop(tiem="12:00", wetness=3, author="me", lights=[{"at": [0]}], props=[
            {"model": "Cube.obj", "at": [30, 0]}, {"model": "cube.obj", "at": [30, -30, 5]},
            *[{"model": "gone.glb", "at": [30, z]} for z in range(9)]])
        track["road"]["points"][1]["surface"] = "gravle"
        track["road"]["points"][2]["widht"] = 9
        found = self.check_loop(track)
        self.assert_names(
            found["problems"], "tiem .* mean time", "wetness must be",
            r"points\[1\].surface.* mean gravel", r"points\[2\].widht .* mean width",
            r"props\[0\].* mean cube.obj", "gone.glb", "gone.glb", "gone.glb.*6 more like it",
            r"lights\[0\].at")
        self.assert_names(found["warnings"], "author", r"\[30, -30, 5\] lies wholly under")
        self.assertTrue(15 < found["lap_seconds"] < 60, found)

    def test_a_blocked_grid_and_a_place_where_the_driver_sticks_are_named(self):
        wall = [{"model": "cube.obj", "at": [45 + 3.05 * i, -40 - 3.05 * j], "scale": 1.5,
                 "mass_kg": 5000} for i in range(11) for j in range(3)]
        found = self.check_loop(loop(props=[{"model": "cube.obj", "at": [3, -14]}, *wall]))
        self.assert_names(found["problems"], r"grid is blocked at place 3 .* \[3, 0, -14\]",
                          r"road.points\[[45]\].* at x [56]\d, z -[34]\d")
        self.assertNotIn("lap_seconds", found)

    def test_a_folder_of_assets_gives_each_that_it_holds(self):
        shutil.copytree(CART, self.folder / "mod/cars/cart")
        self.write("mod/cars/unpacked/van/van.obj", CUBE)
        self.write("mod/scenery/cube.obj", CUBE)
        self.write("mod/tracks/typed/Track.json", loop())
        result = self.start(["check", "mod", "--report", "check.json"])
        self.assertEqual(result.returncode, FAILED, result.stderr)
        found = {asset["path"]: asset for asset in self.read_json("check.json")["assets"]}
        self.assertEqual([path for path in found if found[path]["ok"]],
                         ["mod/cars/cart", "mod/scenery/cube.obj"])
        self.assert_names(found["mod/cars/unpacked"]["problems"], "one folder too deep")
        self.assert_names(found["mod/tracks/typed"]["problems"], "rename Track.json")

    def test_it_needs_a_path(self):
        self.assert_refused(["check"], WRONG_USAGE, "PATH")
