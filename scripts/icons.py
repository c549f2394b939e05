"""Remakes the icons of Windows and macOS from packaging/coindash.svg. scripts/pictures runs this.

Each format is a short table in front of PNG files.
"""
import struct
import subprocess
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent.parent / "packaging"
WINDOWS_SIDES = (16, 24, 32, 48, 64, 256)
MACOS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(side: int) -> bytes:
    return subprocess.check_output(["rsvg-convert", f"--width={side}", PACKAGING / "coindash.svg"])


def ico() -> bytes:
    pictures = [png(side) for side in WINDOWS_SIDES]
    table = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(table) + 16 * len(pictures)
    for side, picture in zip(WINDOWS_SIDES, pictures):
        table += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return table + b"".join(pictures)


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body
    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in MACOS_SIDES.items()))


if __name__ == "__main__":
    (PACKAGING / "windows/coindash.ico").write_bytes(ico())
    (PACKAGING / "macos/coindash.icns").write_bytes(icns())
