"""The game reads its files from where it was built, so that folder may have any name."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from program import ASSETS

GL_LOADER = "third_party/glad/src/gl.c"
FOLDERS = "src/CMakeFiles/core.dir/core/folders.c.o"


class Install(unittest.TestCase):
    def cmake(self, *words):
        result = subprocess.run(["cmake", *words], capture_output=True, errors="replace")
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_the_steps_that_handle_paths_work_in_a_folder_with_an_awkward_name(self):
        with tempfile.TemporaryDirectory(prefix="Jeux (é) 游戏 ") as folder:
            source, build = Path(folder) / "roost", Path(folder) / "build"
            source.symlink_to(ASSETS.parent)
            self.cmake("-S", source, "-B", build, "-G", "Ninja")
            self.cmake("--build", build, "--target", GL_LOADER, FOLDERS)

            compiled = (build / FOLDERS).read_bytes()
            for path in (source / "assets", source / "shaders", build / "fonts"):
                self.assertIn(bytes(path) + b"\0", compiled)
            self.assertTrue(list((build / "fonts").glob("*.ttf")))
