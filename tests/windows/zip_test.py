"""What is in the zip, and its commands as cmd runs them. COINDASH is this system's own build."""

import os
import pty
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from unpacked import unpack

LEVEL = "coindash: 1\nmap:\nP.o\n"
DAYS = "2027-01-01", "2027-03-13", "2028-02-29", "2038-01-20"


def native(*arguments: str) -> bytes:
    return subprocess.run([os.environ["COINDASH"], *arguments], capture_output=True,
                          check=True).stdout


class ZipTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="coindash-test-")
        self.addCleanup(folder.cleanup)
        self.game = unpack(Path(folder.name))

    def wine(self, *command: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(["wine", *command], cwd=self.game, stdin=subprocess.DEVNULL,
                              capture_output=True, check=False)

    def in_console(self, *command: str) -> str:
        """What a console shows once the command has run in it."""
        screen, terminal = pty.openpty()
        shown = b""
        with subprocess.Popen(["setsid", "--ctty", "--wait", "wine", *command], cwd=self.game,
                              stdin=terminal, stdout=terminal, stderr=terminal):
            os.close(terminal)
            try:
                while more := os.read(screen, 4096):
                    shown += more
            except OSError:  # which is how Linux says that the terminal has closed
                pass
        os.close(screen)
        return re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", shown.decode().replace("\x1b[1C", " "))

    def headers(self, program: str) -> str:
        return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", self.game / program],
                                       text=True)

    def test_one_program_is_windowed_and_neither_needs_more_than_windows(self) -> None:
        system = Path(os.environ["WINEPREFIX"]) / "drive_c/windows/system32"
        for program, kind in ("coindash.exe", "Windows GUI"), ("coindash.com", "Windows CUI"):
            headers = self.headers(program)
            self.assertRegex(headers, rf"Subsystem\s+\d+\s+\({kind}\)")
            libraries = re.findall(r"DLL Name: (\S+)", headers)
            self.assertIn("KERNEL32.dll", libraries)
            for name in libraries:  # Wine has a zlib, which Windows has not
                self.assertTrue((system / name.lower()).exists() and "zlib" not in name, name)

    def test_the_program_has_its_icon_version_and_manifest(self) -> None:
        program = (self.game / "coindash.exe").read_bytes()
        icon = (Path(__file__).parents[2] / "packaging/windows/coindash.ico").read_bytes()
        version = native("--version").decode().split()[1]
        for part in (icon[icon.rindex(b"\x89PNG"):], b"PerMonitorV2",
                     f"ProductVersion\0{version}\0".encode("utf-16-le")):
            self.assertTrue(part in program, part[:40])

    def test_everything_in_it_has_its_licence(self) -> None:
        self.assertEqual(
            {file.stem for file in (self.game / "licences").iterdir() if file.stat().st_size},
            {"coindash", "font", "freetype", "mingw-w64", "sdl2", "sdl2-image", "sdl2-mixer",
             "sdl2-ttf", "zlib"})

    def test_dailies_are_byte_for_byte_those_of_this_system(self) -> None:
        for day in DAYS:
            arguments = "generate", "--date", day, "-o", "/dev/stdout"
            self.assertEqual(self.wine("coindash.exe", *arguments).stdout, native(*arguments))

    def test_a_picture_is_drawn_from_the_assets_and_survives_a_pipe(self) -> None:
        arguments = "coindash.com", "screenshot", r"assets\levels\classic.dash", "-o"
        self.assertEqual(self.wine(*arguments, "снимок.png").returncode, 0)
        picture = (self.game / "снимок.png").read_bytes()
        self.assertTrue(picture.startswith(b"\x89PNG\r\n"))
        self.assertEqual(self.wine(*arguments, "/dev/stdout").stdout, picture)

    def test_a_star_names_files_in_any_script(self) -> None:
        for name in "迷路", "é":
            (self.game / f"{name}.dash").write_text(LEVEL.replace(".", "#"))
        done = self.wine("coindash.com", "check", "*.dash")
        self.assertEqual(done.returncode, 1)
        self.assertEqual({line.split(":")[0] for line in done.stderr.decode().splitlines()},
                         {"迷路.dash", "é.dash"})

    def test_cmd_waits_for_a_command_and_has_its_status(self) -> None:
        (self.game / "level.dash").write_text(LEVEL)
        (self.game / "try.bat").write_text(
            "@echo off\ncoindash solve level.dash -o /dev/stdout | coindash verify /dev/stdin\n"
            "echo status %errorlevel%\ncoindash verify absent.dash\necho status %errorlevel%\n",
            newline="\r\n")
        self.assertRegex(self.in_console("cmd", "/c", "try.bat"),
                         r"(?s)result: won.*status 0.*absent.dash: cannot read it.*status 2")

    def test_both_programs_print_any_script_in_a_console(self) -> None:
        for program in "coindash.com", "coindash.exe":
            self.assertIn("нет.dash: cannot read it",
                          self.in_console("cmd", "/c", program, "verify", "нет.dash"))
