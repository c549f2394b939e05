"""The zip that COINDASH_ZIP names, unpacked as a player might. run.sh sets up Wine."""

import os
import zipfile
from pathlib import Path

WINE_SETTINGS = {name: value for name, value in os.environ.items()
                 if name.startswith("WINE") or name in ("PATH", "LC_ALL")}


def unpack(folder: Path) -> Path:
    """Gives the game's folder, whose path has spaces and letters of no one code page."""
    with zipfile.ZipFile(os.environ["COINDASH_ZIP"]) as archive:
        archive.extractall(folder / "Мои игры 遊び")
    (game,) = (folder / "Мои игры 遊び").iterdir()
    return game
