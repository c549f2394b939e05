"""Checks that each library of src/ links exactly what it includes, and only what comes before it.

Prints each fault, and exits with 1 if there is any.
"""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SDL = "PkgConfig::SDL"
# Headers that a library may not reach, even through others.
FORBIDDEN = {"platform": ("sim/level.h", "progress/")}


def includes(path: Path) -> list[str]:
    return re.findall(r'^#include "(.+)"', path.read_text(), re.MULTILINE)


def reached(files: list[Path]) -> set[str]:
    found: set[str] = set()
    while files:
        fresh = set(includes(files.pop())) - found
        found |= fresh
        files += [ROOT / "src" / header for header in fresh]
    return found


def faults_of(library: str, links: set[str], earlier: set[str]) -> list[str]:
    files = sorted((ROOT / "src" / library).rglob("*.[ch]"))
    used = {header.split("/")[0] for file in files for header in includes(file)} - {library}
    if any(re.search(r"\bSDL_[A-Za-z]|<SDL", file.read_text()) for file in files):
        used.add(SDL)
    faults = [f"includes {name} but does not link it" for name in used - links]
    faults += [f"links {name} but does not include it" for name in links - used]
    faults += [f"uses {name}, which does not come before it" for name in used - earlier - {SDL}]
    faults += [f"reaches {header}" for header in reached(files)
               if header.startswith(FORBIDDEN.get(library, ()))]
    return [f"src/{library} {fault}" for fault in sorted(faults)]


def main() -> int:
    calls = re.findall(r"^ *coindash_library\(([^)]+)\)", (ROOT / "CMakeLists.txt").read_text(),
                       re.MULTILINE)
    faults: list[str] = []
    earlier: set[str] = set()
    for library, *links in (call.split() for call in calls):
        faults += faults_of(library, set(links) - {"m", "PkgConfig::ZLIB"}, earlier)
        earlier.add(library)
    faults += [f"src/{folder.name} is not a library" for folder in (ROOT / "src").iterdir()
               if folder.is_dir() and folder.name not in earlier]
    sys.stderr.writelines(f"{fault}\n" for fault in faults)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
