#!/usr/bin/python3
"""Checks `go perft` against published counts, in lines of `FEN ;D1 20 ;D2 400`."""
import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

folder = Path(os.environ.get("DISCADE_SHARED_DIR", "../shared"), "data/chess")
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("engine")
parser.add_argument("files", nargs="*", type=Path,
                    default=[folder / "perft.epd", folder / "perft-extra.epd"])
parser.add_argument("--most", type=int, default=sys.maxsize, help="leave out larger counts")
options = parser.parse_args()
for path in options.files:
    if not path.is_file():
        print(f"skipped: {path} is absent")
        sys.exit(77)

cases = [(line.split(";")[0], depth, count)
         for path in options.files for line in path.read_text().splitlines()
         for depth, count in re.findall(r";D(\d+) (\d+)", line) if int(count) <= options.most]
commands = "".join(f"position fen {fen}\ngo perft {depth}\n" for fen, depth, _ in cases)
output = subprocess.run([options.engine], input=commands, capture_output=True, text=True,
                        check=True)
counts = re.findall(r"^Nodes searched: (\d+)$", output.stdout, re.MULTILINE)
wrong = [(case, count) for case, count in zip(cases, counts, strict=True) if case[2] != count]
print(*wrong, f"{len(cases) - len(wrong)} of {len(cases)} counts agree", sep="\n")
sys.exit(1 if wrong or not cases else 0)
