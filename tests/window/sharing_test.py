"""Sharing in real windows: through the clipboard to another player, and to a file manager."""

import json
import re
import shutil
import unittest

from desktop import GAME, HEIGHT, WIDTH, DesktopTest, wait_for
from pilot import find_player

# Holding Right wins it, so a player's time depends only on how long they first go the wrong way.
LANE = "coindash: 2\nname: Lane\nsize: 1280 680\nplayer: 440 340\ncoin: 840 340\n"
ZOOM = 2


@unittest.skipUnless(shutil.which("tesseract"), "tesseract is needed to read the screen")
class SharingTest(DesktopTest):
    def words(self) -> list[tuple[str, int, int]]:
        """Each bright word on the screen, with a point inside it."""
        ink = self.picture()[1::4].translate(bytes(min(255, 2 * (255 - v)) for v in range(256)))
        wide = bytearray(ZOOM * len(ink))
        for copy in range(ZOOM):
            wide[copy::ZOOM] = ink
        rows = (wide[y * ZOOM * WIDTH:(y + 1) * ZOOM * WIDTH] * ZOOM for y in range(HEIGHT))
        (self.home / "screen.pgm").write_bytes(
            b"P5 %d %d 255\n" % (ZOOM * WIDTH, ZOOM * HEIGHT) + b"".join(rows))
        self.env["OMP_THREAD_LIMIT"] = "1"
        table = self.call("tesseract", "screen.pgm", "-", "--psm", "11", "tsv").stdout
        cells = [line.split("\t") for line in table.splitlines()[1:]]
        return [(row[11], int(row[6]) // ZOOM + 4, int(row[7]) // ZOOM + 4)
                for row in cells if row[11:] and row[11].strip()]

    def read(self, pattern: str) -> re.Match[str]:
        return wait_for(pattern, lambda: re.search(pattern, " ".join(w[0] for w in self.words())))

    def click(self, word: str) -> None:
        _, x, y = wait_for(word, lambda: next((w for w in self.words() if w[0] == word), None))
        self.xdotool("mousemove", str(x), str(y), "sleep", "0.1", "click", "1")

    def win(self, player: str, seconds_astray: float) -> str:
        """Gives the path of the ghost that the win leaves."""
        wait_for("the player", lambda: find_player(self.picture()))
        self.xdotool("keydown", "Left", "sleep", str(seconds_astray), "keyup", "Left",
                     "keydown", "Right")
        ghosts = wait_for("a win", lambda: list(self.home.glob(f"{player}/*/ghosts/*.dash")))
        self.xdotool("keyup", "Right")
        return str(ghosts[0])

    def test_a_win_is_shared_pasted_and_raced_with_the_right_gap(self) -> None:
        self.env["XDG_DATA_HOME"] = str(self.home / "ann")
        (self.home / "lane.dash").write_text(LANE)
        ann = self.start("play", "lane.dash")
        anns_ghost = self.win("ann", 0.1)
        self.click("Share")
        self.read("level only")
        self.xdotool("key", "Return")
        self.read("optional")
        self.xdotool("key", "A", "n", "n", "Return")
        self.read("code is copied")
        self.xdotool("set_window", "--name", "Ann's game", self.window)

        self.env["XDG_DATA_HOME"] = str(self.home / "bo")
        bo = self.start()
        self.read("Settings")
        self.xdotool("key", "ctrl+v")
        wait_for("a rival", lambda: list(self.home.glob("bo/*/rivals/*/*.dash")))
        self.read("Retry")
        bos_ghost = self.win("bo", 1)
        shown = self.read(r"Ann wins by (\d+\.\d\d)")[1]
        self.finish(bo)
        self.finish(ann)

        ranked = self.call(GAME, "rank", "--json", bos_ghost, anns_ghost)
        [table] = json.loads(ranked.stdout)["levels"]
        first, second = table["runs"]
        self.assertEqual(first["file"], anns_ghost)
        self.assertEqual(shown, f"{float(second['time']) - float(first['time']):.2f}")

    def test_show_the_file_hands_over_its_folder_as_one_url(self) -> None:
        data = self.home / "-a b;$(touch x)#é"
        opener = self.home / "xdg-open"
        opener.write_text('#!/bin/sh\nprintf "%s\\n" "$#" "$1" >asking; mv asking asked\n')
        opener.chmod(0o755)
        self.env |= {"XDG_DATA_HOME": str(data), "PATH": f"{self.home}:{self.env['PATH']}"}
        game = self.start("edit")
        self.xdotool("key", "ctrl+e")
        self.click("Show")
        wait_for("the file manager", (self.home / "asked").exists)
        self.finish(game)
        levels = (data / "coindash" / "levels").resolve()
        self.assertEqual((self.home / "asked").read_text(), f"1\n{levels.as_uri()}/\n")
        self.assertEqual(len(list(levels.glob("*.dash"))), 1)
