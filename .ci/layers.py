"""Fails where a file includes one of a later layer. All layers share an include path, so the compiler cannot tell.
Also fails where a stage includes a whole design, and where a study words its own result.

The order is that of the add_layer() calls in the folders' CMakeLists.txt.

    layers.py FOLDER...
"""
import re
import sys
from pathlib import Path

from includes import ROOT, included_by

layers = [ROOT / folder / name for folder in sys.argv[1:]
          for name in re.findall(r"^add_layer\((\w+)", (ROOT / folder / "CMakeLists.txt").read_text(), re.M)]


def place_of(path: Path) -> int:
    return next((place for place, layer in enumerate(layers) if path.is_relative_to(layer)), len(layers))


faults = [f"{path.relative_to(ROOT)} includes {header.relative_to(ROOT)}, which is of a later layer"
          for layer in layers for path in sorted([*layer.rglob("*.h"), *layer.rglob("*.cpp")])
          for header in included_by(path) if place_of(header) > place_of(path)]
# A stage's cache key is its arguments. One that saw a whole design could read what its key lacks.
whole = {ROOT / "core/design" / name for name in ("plan.h", "project.h")}
faults += [f"{path.relative_to(ROOT)} includes {header.relative_to(ROOT)}, which no stage may see"
           for folder in ("hardware", "simulation") for path in sorted((ROOT / "core" / folder).rglob("*.*"))
           for header in whole.intersection(included_by(path))]
# A refusal names its own cause, a figure's row has its help, and a reader says what it had to assume.
refusal_or_assumption = re.compile(r"Refusal\((?:[^;\"]|\"(?:\\.|[^\"\\])*\")*;|"
                                   r"(?:assumptions \+=|notes(?:\(\))?\s+(?:<<|\+=)|\bnote(?:Names|Count)\()[^;]*;")
sentence = re.compile(r'tr\((?:\s*"(?:\\.|[^"\\])*")*?\s*"(?:\\.|[^"\\])*[a-z\d][.?]"\)')
faults += [f"{path.relative_to(ROOT)} has a sentence, which belongs in core/report: {found}"
           for folder in ("study", "purchase") for path in sorted((ROOT / "core" / folder).rglob("*.*"))
           if path.name != "figure_table.cpp" for found in sentence.findall(refusal_or_assumption.sub("", path.read_text()))]
print(*faults, f"layers: {len(layers)} layers, {len(faults)} faults", sep="\n")
sys.exit(1 if faults or not layers else 0)
