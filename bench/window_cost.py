#!/usr/bin/env python3
"""Measure the game from outside, beside LÖVE and a bare SDL2 loop, on a private Xvfb display.

The programs take turns, so a busy moment falls on all of them. Figures are medians, and CPU is
the share of one core. Sound is mixed, then thrown away by a dummy driver. Needs Linux.
"""
import argparse
import ctypes
import mmap
import os
import random
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import NamedTuple

WIDTH, HEIGHT = 1280, 800
PATIENCE_SECONDS = 15
GAME, LOVE, BARE = "Coin Dash", "LÖVE, flat shapes", "Bare SDL2 loop"


@dataclass
class Program:
    command: list[str]
    env: dict[str, str] = field(default_factory=dict)


class Cost(NamedTuple):
    first_picture_ms: float
    cpu_percent: float
    server_cpu_percent: float
    pictures_per_second: float
    peak_mib: float


@dataclass
class Display:
    env: dict[str, str]
    server_pid: int
    memory: mmap.mmap  # the screen, as an XWD image

    def rows(self, step: int) -> bytes:
        """Every step-th row of the screen."""
        header_size, colours = struct.unpack_from(">I72xI", self.memory)
        start, stride = header_size + 12 * colours, WIDTH * 4
        return b"".join(self.memory[start + y * stride:start + (y + 1) * stride]
                        for y in range(0, HEIGHT, step))

    def wait_for_change(self, before: bytes, step: int, what: str) -> None:
        deadline = time.perf_counter() + PATIENCE_SECONDS
        while self.rows(step) == before:
            if time.perf_counter() > deadline:
                sys.exit(f"{what} changed nothing on the screen")
            time.sleep(0.0005)

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=self.env, check=True, timeout=PATIENCE_SECONDS)


@contextmanager
def running(command: list[str], env: dict[str, str]) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as process:
        try:
            yield process
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended early, with status {process.returncode}")
        finally:
            process.terminate()


@contextmanager
def private_display() -> Iterator[Display]:
    with tempfile.TemporaryDirectory() as home:
        env = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home,
               "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null"}
        with running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-br",
                      "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", home], env) as server:
            assert server.stdout
            env["DISPLAY"] = f":{int(server.stdout.readline())}"
            with open(f"{home}/Xvfb_screen0", "rb") as file:
                yield Display(env, server.pid, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))


def cpu_seconds(pid: int) -> float:
    """Of all the process's threads. /proc counts only in hundredths."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) != 0:
        sys.exit(f"process {pid} has gone")
    return time.clock_gettime(clock.value)


def peak_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def watch(display: Display, pid: int, seconds: float) -> tuple[float, float, float]:
    """The process's CPU, the X server's, and new pictures a second."""
    time.sleep(1)  # for start-up and animations to end
    own, server = cpu_seconds(pid), cpu_seconds(display.server_pid)
    began, last, pictures, changed_at = time.perf_counter(), display.rows(20), 0, 0.0
    while (now := time.perf_counter()) < began + seconds:
        picture = display.rows(20)
        if picture != last and now - changed_at > 0.008:  # a picture may be seen half drawn
            pictures, changed_at = pictures + 1, now
        last = picture
        time.sleep(0.003)
    seconds = now - began
    return (100 * (cpu_seconds(pid) - own) / seconds,
            100 * (cpu_seconds(display.server_pid) - server) / seconds, pictures / seconds)


def measure(display: Display, program: Program, seconds: float) -> Cost:
    time.sleep(0.3)  # for the last program's window to go
    blank, started = display.rows(100), time.perf_counter()
    with running(program.command, display.env | program.env) as process:
        display.wait_for_change(blank, 100, program.command[0])
        first_picture_ms = 1000 * (time.perf_counter() - started)
        return Cost(first_picture_ms, *watch(display, process.pid, seconds), peak_mib(process.pid))


def compare(programs: dict[str, Program], runs: int, seconds: float) -> dict[str, Cost]:
    with private_display() as display:
        for program in programs.values():
            measure(display, program, 0.1)  # warms the caches of files and shaders
        rounds = [{name: measure(display, program, seconds) for name, program in programs.items()}
                  for _ in range(runs)]
    return {name: Cost._make(median(column) for column in zip(*(costs[name] for costs in rounds)))
            for name in programs}


def key_delays_ms(display: Display, presses: int) -> list[float]:
    """From a press of Down to the first change in a menu that was still."""
    # Starting xdotool for each press would take longer than what is measured.
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(x11.XOpenDisplay(display.env["DISPLAY"].encode()))
    down = x11.XKeysymToKeycode(connection, x11.XStringToKeysym(b"Down")) & 0xFF
    delays, phases = [], random.Random(1)
    for _ in range(presses):
        before = b""
        while before != (before := display.rows(10)):
            time.sleep(0.3 + phases.random() / 60)  # so that presses fall anywhere in a frame
        started = time.perf_counter()
        for pressed in (True, False):
            xtest.XTestFakeKeyEvent(connection, down, pressed, ctypes.c_ulong(0))
        x11.XFlush(connection)
        display.wait_for_change(before, 10, "a key")
        delays.append(1000 * (time.perf_counter() - started))
    x11.XCloseDisplay(connection)
    return delays


def print_at_rest(game: Program, seconds: float) -> None:
    """Minimising needs a window manager, so this has a display of its own."""
    with private_display() as display, running(["openbox"], display.env):
        time.sleep(1)
        blank = display.rows(100)
        with running(game.command, display.env) as process:
            display.wait_for_change(blank, 100, GAME)
            time.sleep(1)
            display.xdotool("key", "Escape")
            cpu, _, pictures = watch(display, process.pid, seconds)
            print(f"Paused: {cpu:.1f}% CPU, {pictures:.0f} pictures a second")
            if pictures > 0:
                sys.exit("the paused game is not still")
            delays = key_delays_ms(display, 20)
            print(f"Key to picture in the pause menu: median {median(delays):.1f} ms, "
                  f"slowest of {len(delays)} {max(delays):.1f} ms")
            display.xdotool("key", "Escape", "sleep", "0.5",
                            "getactivewindow", "windowminimize", "--sync")
            print(f"Minimised during play: {watch(display, process.pid, seconds)[0]:.1f}% CPU")


def print_comparison(costs: dict[str, Cost]) -> None:
    print(f"{'':26}{'First picture':>13}{'CPU':>8}{'X server':>10}{'Pictures/s':>12}{'Memory':>12}")
    for name, cost in costs.items():
        print("{:26}{:10.0f} ms{:7.1f}%{:9.1f}%{:12.0f}{:8.0f} MiB".format(name, *cost))
    game, love, bare = costs[GAME], costs[LOVE], costs[BARE]
    print()
    for what, ratio, most in [
        ("CPU, against LÖVE", game.cpu_percent / love.cpu_percent, 0.2),
        ("Peak memory, against LÖVE", game.peak_mib / love.peak_mib, 1),
        ("First picture, against the bare loop",
         game.first_picture_ms / bare.first_picture_ms, 1.25),
    ]:
        print(f"{what:38}{ratio:5.2f}   goal {most:.2f}   {'met' if ratio < most else 'NOT MET'}")
    if min(game.pictures_per_second, love.pictures_per_second) < 55:
        print("Fewer than 55 pictures a second were seen, so the CPU figures do not compare.")
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder with the target `benchmarks` made")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=3, help="how long each run is watched")
    args = parser.parse_args()
    if args.runs < 1 or not args.seconds > 0:
        parser.error("--runs and --seconds must be above zero")
    build = args.build.resolve()
    bare_loop = [f"{build}/bench/bare_loop"]
    programs = {
        GAME: Program([f"{build}/coindash", "play", "classic", "--window", "800x600"]),
        LOVE: Program(["love", str(Path(__file__).parent / "peers/love-classic")]),
        BARE: Program(bare_loop),
        BARE + ", software": Program(bare_loop, {"SDL_RENDER_DRIVER": "software",
                                                 "SDL_FRAMEBUFFER_ACCELERATION": "0"}),
    }
    try:
        print_comparison(compare(programs, args.runs, args.seconds))
        print_at_rest(programs[GAME], args.seconds)
    except (OSError, subprocess.SubprocessError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
