"""Usage: make_site.py PROGRAM_FOLDER ASSETS_FOLDER SITE_FOLDER LICENCE...

Makes the static site out of coindash.js and coindash.wasm, the staged assets, and this folder.
"""
import base64
import gzip
import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent
ICON = WEB.parent / "packaging" / "coindash.svg"
SCRIPT_GOES_HERE = b"/* The page's script goes here. */"


def squeeze(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def read_asset(path: Path) -> bytes:
    if path.suffix != ".ttf":
        return path.read_bytes()
    # Every letter stays, and the kerning. The tables that SDL_ttf does not read are half the font.
    return subprocess.check_output(["hb-subset", path, "--unicodes=*", "--name-IDs=*",
                                    "--retain-gids", "--notdef-outline", "--passthrough-tables",
                                    "--drop-tables-=kern", "--output-file=/dev/stdout"])


def bundle(assets: Path, paths: list[Path]) -> bytes:
    """The form that page/fetching.js reads."""
    files = {game_path(assets, path): read_asset(path) for path in paths}
    index = [(name, len(data)) for name, data in files.items()]
    return squeeze(json.dumps(index).encode() + b"\n" + b"".join(files.values()))


def game_path(assets: Path, path: Path) -> str:
    return f"assets/{path.relative_to(assets).as_posix()}"


def minify(script: Path, *options: str) -> bytes:
    command = ["esbuild", str(script), "--minify", "--target=es2020", "--log-level=error", *options]
    return subprocess.check_output(command)


def hashed_name(name: str, data: bytes) -> str:
    return f"{Path(name).stem}-{hashlib.sha256(data).hexdigest()[:12]}{Path(name).suffix}"


def make_site(program: Path, assets: Path, licences: list[Path]) -> dict[str, bytes]:
    sounds = sorted(assets.glob("sound/*.ogg"))
    music = [path for path in sounds if path.name.startswith("music_")]
    first = sorted(path for path in assets.rglob("*")
                   if path.is_file() and path.parent.name != "sound")
    # A gzipped file is not named .gz, which some hosts would tell the browser to unpack.
    needed = {
        "code.bin": squeeze((program / "coindash.wasm").read_bytes()),
        "runtime.js": minify(program / "coindash.js"),
        "assets.bin": bundle(assets, first),
        "effects.bin": bundle(assets, [path for path in sounds if path not in music]),
    }
    later = {game_path(assets, path): path.read_bytes() for path in music}
    urls = {name: hashed_name(name, data) for name, data in (needed | later).items()}
    listing = {name: {"url": urls[name], "bytes": len(data)}
               for name, data in (needed | later).items()}

    script = minify(WEB / "page" / "main.js", "--bundle", "--format=esm",
                    f"--define:SITE={json.dumps(listing)}")
    page = (WEB / "index.html").read_bytes().replace(SCRIPT_GOES_HERE, script)
    trimmings = {"icon.svg": ICON.read_bytes(),
                 "manifest.json": (WEB / "manifest.json").read_bytes()}
    for side in ("192", "512"):
        trimmings[f"icon-{side}.png"] = subprocess.check_output(["rsvg-convert", "-w", side, ICON])
    offline = {
        "pageIntegrity": "sha256-" + base64.b64encode(hashlib.sha256(page).digest()).decode(),
        "atOnce": [urls[name] for name in needed] + list(trimmings),
        "whenUsed": [urls[name] for name in later],
    }
    return {urls[name]: data for name, data in (needed | later).items()} | trimmings | {
        "index.html": page,
        "worker.js": minify(WEB / "worker" / "worker.js",
                            f"--define:OFFLINE={json.dumps(offline)}"),
        "licences.txt": b"\n\n".join(map(Path.read_bytes, licences)),
    }


def main() -> None:
    program, assets, site, *licences = map(Path, sys.argv[1:])
    files = make_site(program, assets, licences)
    shutil.rmtree(site, ignore_errors=True)
    site.mkdir()
    for name, data in files.items():
        (site / name).write_bytes(data)


if __name__ == "__main__":
    main()
