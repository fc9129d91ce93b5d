"""A path in an asset stays within its folder and the assets folders.

Every file here, those that must not be reached too, is made by the test in its own folder.
"""

import base64
import struct

from program import FAILED, QUARRY, ProgramTest

OUT_OF_BOUNDS = "is neither in this asset's folder nor in an assets folder"
CORNERS = struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0)
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n"
WHITE_TGA = bytes([0, 0, 2, *[0] * 9, 1, 0, 1, 0, 24, 0, 255, 255, 255])


def gltf(buffer=None, image=None):
    return {
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"emissiveTexture": {"index": 0}} if image else {}],
        "textures": [{"source": 0}], "images": [{"uri": image or "unused.png"}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": len(CORNERS)}],
        "buffers": [{"byteLength": len(CORNERS),
                     "uri": buffer or "data:application/octet-stream;base64,"
                     + base64.b64encode(CORNERS).decode()}]}


class PathsTest(ProgramTest):
    def setUp(self):
        super().setUp()
        for name, content in (("a.bin", CORNERS), ("a.tga", WHITE_TGA), ("a.mtl", "newmtl a\n"),
                              ("a.gltf", gltf()), ("a.ogg", ""), ("a.hdr", "")):
            self.write(f"mod-private/{name}", content)
        (self.folder / "mod").mkdir()
        (self.folder / "mod/link").symlink_to(self.folder / "mod-private")

    def ways_out(self, name):
        return [f"../mod-private/{name}", f"..\\mod-private\\{name}", f"link/{name}",
                str(self.folder / "mod-private" / name)]

    def assert_stopped(self, asset, *parts):
        result = self.start(["check", asset])
        self.assertEqual(result.returncode, FAILED, result.stderr)
        for part in (OUT_OF_BOUNDS, *parts):
            self.assertIn(part, result.stderr)

    def test_a_models_buffers_images_and_libraries_stay_in_bounds(self):
        for way in [*self.ways_out("a"), "%2E%2E/mod-private/a"]:
            with self.subTest(way=way):
                self.write("mod/buffer.gltf", gltf(buffer=f"{way}.bin"))
                self.write("mod/image.gltf", gltf(image=f"{way}.tga"))
                self.write("mod/library.obj", f"mtllib {way}.mtl\n{TRIANGLE}")
                self.write("mod/image.obj", f"mtllib own.mtl\n{TRIANGLE}")
                self.write("mod/own.mtl", f"newmtl a\nmap_Kd {way}.tga\n")
                for model in ("buffer.gltf", "image.gltf", "library.obj", "image.obj"):
                    self.assert_stopped(f"mod/{model}", model)

    def test_a_file_that_is_a_link_stays_in_bounds_too(self):
        (self.folder / "mod/b.bin").symlink_to("../mod-private/a.bin")
        self.write("mod/m.gltf", gltf(buffer="b.bin"))
        self.assert_stopped("mod/m.gltf", "b.bin")

    def test_a_cars_model_stays_in_bounds(self):
        for way in self.ways_out("a.gltf"):
            self.write("mod/car.json", {"version": 1, "model": way})
            self.assert_stopped("mod", "car.json: model")

    def test_each_path_of_a_track_stays_in_bounds(self):
        model, image = "../mod-private/a.gltf", "../mod-private/a.tga"
        for field, keys in (("model", {"model": model}),
                            ("props[0].model", {"props": [{"model": model, "at": [0, 0]}]}),
                            ("modules[0].model", {"modules": [{"model": model, "at": [0, 0, 0]}]}),
                            ("models", {"scatter": [{"models": [model]}]}),
                            ("height_map", {"terrain": {"height_map": image}}),
                            ("colour_map", {"terrain": {"colour_map": image}}),
                            ("sky.hdr", {"sky": {"hdr": "../mod-private/a.hdr"}}),
                            ("ambience", {"ambience": "../mod-private/a.ogg"})):
            with self.subTest(field=field):
                self.write("mod/track.json", QUARRY | keys)
                self.assert_stopped("mod", field)

    def test_a_folder_that_is_named_may_be_reached(self):
        self.write("mod/m.gltf", gltf(buffer="link/a.bin", image="../mod-private/a.tga"))
        self.roost("check", "mod/m.gltf", "--assets", "mod-private")

    def test_a_model_reaches_all_of_its_tracks_folder_and_what_the_assets_folders_share(self):
        self.write("quarry/meshes/b.bin", CORNERS)
        self.write("data/roost/paints/b.tga", WHITE_TGA)
        self.write("quarry/models/m.gltf", gltf("../meshes/b.bin", "../../paints/b.tga"))
        self.write("quarry/track.json", QUARRY | {"props": [{"model": "models/m.gltf",
                                                             "at": [-60, -60]}]})
        self.roost("check", "quarry")

    def test_a_track_that_was_not_named_opens_nothing_to_a_model_under_it(self):
        self.write("track.json", QUARRY)
        self.write("mod/m.gltf", gltf(buffer="../mod-private/a.bin"))
        for named in ("mod", "mod/m.gltf"):
            self.assert_stopped(named, "a.bin")
        self.write("mod/car.json", {"version": 1, "model": "m.gltf"})
        self.assert_stopped("mod", "a.bin")

    def test_a_name_in_a_message_cannot_work_the_terminal(self):
        self.write("mod/car.json", {"version": 1, "model": "a\x1b[2Jb.glb", "c\x1b[2Jd": 1})
        for words in (["check", "mod"], ["race", "--headless", "--car", "mod"]):
            told = self.start(words).stderr
            self.assertIn("a [2Jb.glb", told)
            self.assertIn("c [2Jd", told)
