"""Plays a tour of tours.toml on an image, and says how that went otherwise than it should."""
import array
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import NamedTuple

from statements import ROOT

sys.path.insert(0, str(ROOT))
from emulator.runner.batch import Batch  # noqa: E402

EMULATE = Path(os.environ.get("DISCADE_PROGRAMS", ROOT / "build/host")) / "discade-emulate"
BATCH = Batch(EMULATE)
QUESTIONS, ENDING = "\nserial stats\nserial crash", "\nled\nmarks\n"
REAL_SECONDS_MAX = 240
AUDIBLE, WAV_HEADER_BYTES = 1000, 44


class NoVerdict(Exception):
    """The run failed for a reason that is not the firmware's."""


class Tour(NamedTuple):
    board: str
    name: str
    script: str
    flags: tuple[str, ...] = ()
    aims: tuple[str, ...] = ()


class Outcome(NamedTuple):
    complaint: str  # empty if the script ran to its end
    facts: list[str]
    board_ms: int
    marks: list[int]


def all_tours() -> list[Tour]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
    return [Tour(board, name, tour["script"] + QUESTIONS * tour.get("has_shell", True),
                 tuple(tour.get("flags", ())), tuple(tour.get("aims", ())))
            for name, tour in listed.items() for board in tour["boards"]]


def facts_of(output: str, sound: bytes) -> list[str]:
    """What a player would call right or wrong. Times, addresses and random numbers are left out."""
    facts = []
    for line in output.splitlines():
        if re.match(r"frame |data |clock_hz ", line):
            facts.append(line)
        elif counter := re.match(r"(\w+_(?:lost|gaps|timeouts|failures)) (\d+)", line):
            facts.append(f"{counter[1]}: {'some' if int(counter[2]) else 'none'}")
        elif not line.startswith("marks "):
            facts.append(re.sub(r" ?\b\w*\d\w*", "", line))
    samples = array.array("h", sound[WAV_HEADER_BYTES:])
    # A DAC starts at its lowest, so only what rises above the middle counts.
    return [*facts, "a sound" if max(samples, default=0) > AUDIBLE else "silence"]


def play(tour: Tour, image: Path, *flags: str) -> Outcome:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "spoilt.bin").write_bytes(bytes(256 << 10))
        shutil.copy(ROOT / "tests/cart_native/fixtures/sampler.cart", folder)
        if "card.img" in f"{tour}":
            subprocess.run(["/usr/sbin/mkfs.vfat", "-C", folder / "card.img", "65536"],
                           capture_output=True, check=True)
        with open(folder / "blank.img", "wb") as card:
            card.truncate(64 << 20)
        result = BATCH.run(folder, ["--board", tour.board, "--script", "-", "--sound", "heard.wav",
                                    "--time-limit", str(REAL_SECONDS_MAX), *tour.flags, *flags,
                                    image], tour.script + ENDING)
        was_cut_short = re.search("time limit|emulator stopped", result.stderr)
        if result.returncode not in (0, 1) or was_cut_short:
            raise NoVerdict(result.stderr[-600:])
        if result.returncode == 1:
            return Outcome(" ".join(result.stderr.split())[:400] or "it failed", [], 0, [])
        board_ms, *marks = map(int, re.findall(r"\d+", result.stdout.splitlines()[-1]))
        return Outcome("", facts_of(result.stdout, (folder / "heard.wav").read_bytes()), board_ms,
                       marks)


def complaint_about(tour: Tour, image: Path, correct: Outcome, *flags: str) -> str:
    """Empty if the image does all that the correct one does, and is not much slower."""
    outcome = play(tour, image, "--deadline", str(correct.board_ms * 5 // 4 + 1000), *flags)
    return outcome.complaint or difference(outcome, correct)


def difference(outcome: Outcome, correct: Outcome) -> str:
    return next((f'"{found}" in place of "{wanted}"'
                 for found, wanted in zip(outcome.facts, correct.facts) if found != wanted), "")
