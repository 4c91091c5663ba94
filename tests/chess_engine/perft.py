#!/usr/bin/python3
"""perft.py ENGINE [MOST_NODES]: checks `go perft` against the published counts of the test data."""
import os
import re
import subprocess
import sys
from pathlib import Path

folder = Path(os.environ.get("DISCADE_SHARED_DIR", "../shared"), "data/chess")
if not folder.is_dir():
    print(f"skipped: {folder} is absent")
    sys.exit(77)

most = int(sys.argv[2]) if len(sys.argv) > 2 else sys.maxsize
cases = [(line.split(";")[0], depth, count)
         for name in ("perft.epd", "perft-extra.epd")
         for line in (folder / name).read_text().splitlines()
         for depth, count in re.findall(r";D(\d+) (\d+)", line) if int(count) <= most]
commands = "".join(f"position fen {fen}\ngo perft {depth}\n" for fen, depth, _ in cases)
output = subprocess.run([sys.argv[1]], input=commands, capture_output=True, text=True, check=True)
counts = re.findall(r"^Nodes searched: (\d+)$", output.stdout, re.MULTILINE)
wrong = [(case, count) for case, count in zip(cases, counts, strict=True) if case[2] != count]
print(*wrong, f"{len(cases) - len(wrong)} of {len(cases)} counts agree", sep="\n")
sys.exit(1 if wrong or not cases else 0)
