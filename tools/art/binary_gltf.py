"""What every writer of .glb files needs, inside Blender or out of it."""

import json
import struct
from typing import Any

COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "float32": 5126}


def glb(contents: dict[str, Any], data: bytes) -> bytes:
    text = json.dumps(contents, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = (struct.pack("<I4s", len(text), b"JSON") + text
              + struct.pack("<I4s", len(data), b"BIN") + data)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
