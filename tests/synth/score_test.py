"""The score format, through the synthesiser that is named on the command line."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SYNTH = sys.argv.pop(1)
HEAD = "music tune bpm=600 sine=1\nlet Am a2+c4+e4\nlet G g2+b3+d4\n"


def render(score: str) -> bytes | str:
    """Gives the sound file, or else the complaint."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "a.score").write_text(HEAD + score)
        done = subprocess.run([SYNTH, ".", "a.score"], cwd=folder, capture_output=True, text=True)
        return done.stderr if done.returncode else Path(folder, "tune.ogg").read_bytes()


class ScoreTest(unittest.TestCase):
    def test_each_shorthand_sounds_like_what_it_stands_for(self) -> None:
        for short, long in [
            ("play 0:8 2 1+2 0^12", "play a2:8 e4 b3+d4 g3"),
            ("play chords", "play c4+e4:16 b3+d4"),
            ("play a4:8*", "play a4:8 a4 a4 a4"),
            ("play level=.5 a4:8 & c5", "play level=.5 a4:8\nplay c5"),
            ("let band a4 & c5\nplay band^2", "play b4\nplay d5"),
            ("play swing=.5 a4 c5 e5", "play a4:1.5 c5:.5 e5:1.5"),
        ]:
            with self.subTest(short):
                sound = render(f"section Am:16 G\n{short}")
                self.assertIsInstance(sound, bytes)
                self.assertEqual(sound, render(f"section Am:16 G\n{long}"))
                self.assertNotEqual(sound, render("section Am:16 G\nplay a4"))

    def test_sections_follow_each_other(self) -> None:
        sound = render("section Am:16\nplay 1:4\nsection G:16\nplay 1:4")
        self.assertIsInstance(sound, bytes)
        self.assertEqual(sound, render("section Am:16 G\nplay c4:4 -:12 b3:4"))

    def test_a_mistake_is_named_with_its_line(self) -> None:
        for track, complaint in [
            ("a4:17", "'a4:17' runs past the end"),
            ("a4:15 |", "'|' is not at a bar's end"),
            ("g4^1", "'g4' would clash with the coins"),
            ("3", "'3' is past the top of the chord"),
            ("level=1*", "'level=1*' takes no time, so cannot fill"),
            ("a4+", "'a4+' is neither a note nor a name given by let"),
            ("a", "'a' is neither a note nor a name given by let"),
        ]:
            with self.subTest(track):
                self.assertEqual(render(f"section Am:16\nplay {track}"),
                                 f"a.score:5: {complaint}\n")


if __name__ == "__main__":
    unittest.main()
