"""Runs clang-tidy on every source file that has changed since its last clean result.

A result stands for the text of the file and of the project's headers that it includes, its compiler flags,
the checks and the versions of the tool and of Qt. Results are kept in the user's cache, for all checkouts.
"""
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(sys.argv[1]).resolve()
CLEAN = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "fabric-planner" / "tidy"


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def includes_by_object():
    """What the compiler read for each object file, as Ninja recorded it."""
    includes = {}
    for block in output_of("ninja", "-C", BUILD, "-t", "deps").strip().split("\n\n"):
        head, *paths = block.splitlines()
        includes[head.split(": #deps")[0]] = [Path(os.path.normpath(BUILD / path.strip())) for path in paths]
    return includes


def is_ours(path):
    return path.is_relative_to(ROOT) and not path.is_relative_to(BUILD)


def stamp_of(entry, includes, tool):
    digest = hashlib.sha256((tool + entry["command"].replace(str(ROOT), "")).encode())
    read = includes[entry["command"].split(" -o ")[1].split(" -c ")[0]]
    for path in sorted({path for path in read if is_ours(path) or path.name == "qconfig.h"}):
        digest.update(path.read_bytes())
    for config in sorted(ROOT.glob("*/.clang-tidy")) + [ROOT / ".clang-tidy"]:
        digest.update(config.read_bytes())
    return CLEAN / digest.hexdigest()


def check(source, stamp):
    done = subprocess.run(["clang-tidy", "-p", BUILD, "--quiet", source], capture_output=True, text=True)
    if done.returncode == 0:
        stamp.touch()
    else:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main():
    CLEAN.mkdir(parents=True, exist_ok=True)
    includes, tool = includes_by_object(), output_of("clang-tidy", "--version").split("Host CPU")[0]
    entries = [entry for entry in json.loads((BUILD / "compile_commands.json").read_text()) if is_ours(Path(entry["file"]))]
    stamps = {entry["file"]: stamp_of(entry, includes, tool) for entry in entries}
    due = {source: stamp for source, stamp in stamps.items() if not stamp.exists()}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faulty = list(pool.map(check, due, due.values())).count(False)
    print(f"clang-tidy: {len(stamps)} files, {len(due)} checked anew, {faulty} with findings")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
