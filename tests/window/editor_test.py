"""Making a level in the real window, with the mouse."""

import time
from pathlib import Path

from desktop import GAME, WIDTH, DesktopTest, wait_for

# Places on the editor's screen, in its units of 1280 by 720.
COIN, PATROL, NAME, PROVE, SAVE = (187, 134), (41, 272), (280, 25), (950, 25), (1200, 25)
BOARD_MIDDLE, TILE = (754, 319), 522 / 17


def tile(column: int, row: int) -> tuple[float, float]:
    return BOARD_MIDDLE[0] + (column - 15.5) * TILE, BOARD_MIDDLE[1] + (row - 8) * TILE


def text_with(path: Path, part: str) -> str | None:
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return text if part in text else None


class EditorTest(DesktopTest):
    def drag(self, *places: tuple[float, float]) -> None:
        """With one place, this is a click."""
        moves = [("mousemove", *(str(round(n * WIDTH / 1280)) for n in at)) for at in places]
        self.xdotool(*moves[0], "mousedown", "1", *moves[-1], "mouseup", "1")

    def test_a_level_is_built_saved_solved_and_verified(self) -> None:
        level = self.home / "new.dash"
        self.start("edit", level)
        self.drag(tile(10, 1), tile(10, 11))
        self.drag(COIN)
        self.drag(tile(8, 13), tile(12, 13))
        self.drag(PATROL)
        for place in (tile(20, 2), tile(20, 14), tile(20, 14)):
            self.drag(place)
        self.drag(SAVE)
        text = wait_for("the file", lambda: text_with(level, "patrol: 160  820 100  820 580\n"))
        self.assertIn("\n#.P.......#..................E.#\n", text)
        self.assertIn("\n#.......ooooo..................#\n", text)
        self.assertEqual(self.call(GAME, "solve", level, "-o", "solved.dash").returncode, 0)
        self.assertEqual(self.verify("solved.dash")["result"], "won")

        def proof_is_saved() -> str | None:
            self.drag(SAVE)
            time.sleep(0.2)
            return text_with(level, "outcome: won")
        self.drag(PROVE)
        wait_for("the proof", proof_is_saved)
        report = self.verify(level)
        self.assertEqual((report["coins"], report["hearts"]), ("5/5", "3/3"))

    def test_edits_survive_a_kill(self) -> None:
        level = self.home / "new.dash"
        row = "\n#....###.......................#\n"
        game = self.start("edit", "new.dash")
        self.drag(tile(5, 3), tile(7, 3))
        wait_for("the recovery file", lambda: any(
            text_with(path, row) for path in self.home.glob("coindash/recovery/*.dash")))
        game.kill()
        game.wait()
        self.assertFalse(level.exists())

        game = self.start("edit", level)
        self.drag(SAVE)
        wait_for("the recovered edit", lambda: text_with(level, row))
        self.finish(game)
        self.assertEqual(list(self.home.glob("coindash/recovery/*")), [])

    def test_a_name_may_have_accents_slashes_and_percent_signs(self) -> None:
        self.assertEqual(self.call("setxkbmap", "fr").returncode, 0)
        self.env["LC_ALL"] = "C.UTF-8"
        self.start("edit")
        self.drag(NAME)
        border = bytes.fromhex("ffdc4f")  # what is typed before the field has one is lost
        wait_for("the field", lambda: border in self.picture()[:WIDTH * 4 * 30])
        self.xdotool("type", "../été/100%s à %n")
        self.drag(SAVE)
        level = self.home / "coindash/levels/été-100-s-à-n.dash"
        wait_for("the file", lambda: text_with(level, "\nname: ../été/100%s à %n\n"))

    def test_a_file_that_does_not_read_is_refused_and_left_alone(self) -> None:
        (self.home / "notes.dash").write_text("my notes\n")
        done = self.call(GAME, "edit", "notes.dash")
        self.assertEqual(done.returncode, 2)
        self.assertIn("notes.dash:1: ", done.stderr)
        self.assertEqual((self.home / "notes.dash").read_text(), "my notes\n")
