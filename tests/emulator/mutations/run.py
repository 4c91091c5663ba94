#!/usr/bin/python3
"""Makes mistakes in the drivers, one at a time, and checks that the emulator catches each.

Usage: run.py [WORDS]...   only the mistakes whose name, or board, holds one of these
       run.py --check      only see that the lists still fit the source

Most mistakes are generated: a statement is deleted. One that no tour catches must be listed in
needless.toml. The rest are picked, in <board>.toml: each is a table [[mistake]] with a `name`, a
`file`, the text to `find` in it (once, on one line), what to `put` there, and words of the message
with which it is `caught`. It plays the board's `script`, or its own.

Verdicts are kept in build/mutations/. A catch stands until its file or its tour changes;
any other, until anything does. Delete that folder to start afresh.
"""
import functools
import hashlib
import json
import sys
import tomllib
from collections import Counter
from pathlib import Path
from typing import Callable

import tours
from images import DoesNotBuild, Images
from statements import ROOT, Statement, all_statements, with_marks, without
from tours import NoVerdict, Outcome, Tour

HERE = Path(__file__).resolve().parent
WORK = ROOT / "build/mutations"
CAUGHT_PERCENT_MIN = 90
STATEMENTS = all_statements()
TOURS = tours.all_tours()
BOARDS = sorted({tour.board for tour in TOURS})
NEEDLESS = {name: entry["reason"]
            for entry in tomllib.loads((HERE / "needless.toml").read_text()).get("needless", [])
            for name in entry["statements"]}


def kept_at(*key: object) -> Path:
    return WORK / "verdicts" / hashlib.sha256(repr(key).encode()).hexdigest()


def remembered(key: tuple, work: Callable[[], object]) -> object:
    path = kept_at(*key)
    if not path.exists():
        path.with_suffix(".new").write_text(json.dumps(work()))
        path.with_suffix(".new").rename(path)
    return json.loads(path.read_text())


@functools.cache
def images_of(board: str) -> Images:
    return Images(board, WORK)


@functools.cache
def state_of(board: str) -> str:
    """Changes with the firmware, the emulator and this program."""
    files = [images_of(board).correct.with_suffix(".bin"), tours.EMULATE, HERE / "tours.py"]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


@functools.cache
def marked_image(board: str) -> Path:
    return images_of(board).make(with_marks(STATEMENTS)).rename(WORK / f"{board}-marked.elf")


@functools.cache
def survey(tour: Tour) -> Outcome:
    """What the correct image does, and which statements it reaches. The image that tells this has
    other timings and another seed, so it also shows that neither is taken for a mistake."""
    def work() -> Outcome:
        correct = tours.play(tour, images_of(tour.board).correct)
        marked = tours.play(tour, marked_image(tour.board), "--seed", "2")
        complaint = correct.complaint or marked.complaint or tours.difference(marked, correct)
        return correct._replace(complaint=complaint, marks=[] if complaint else marked.marks)
    names = [statement.name for statement in STATEMENTS]
    return Outcome(*remembered((state_of(tour.board), tour[:4], names), work))


def tours_for(statement: Statement) -> list[Tour]:
    """Of those that reach it, each board's shortest and all that aim at it; the shortest first."""
    index = STATEMENTS.index(statement)
    reaching = sorted((tour for tour in TOURS if index in survey(tour).marks
                       or statement.is_assembly and survey(tour).marks),
                      key=lambda tour: survey(tour).board_ms)
    shortest = {tour.board: tour for tour in reversed(reaching)}
    return [tour for tour in reaching
            if tour in shortest.values() or any(aim in statement.name for aim in tour.aims)]


def try_deletion(statement: Statement) -> str:
    """Returns how it was caught, or nothing."""
    text = without(statement)
    for tour in TOURS:
        if kept_at(text, tour[:4]).exists():
            return kept_at(text, tour[:4]).read_text()
    image_for = functools.cache(lambda board: images_of(board).make({statement.file: text}))
    for tour in tours_for(statement):
        complaint = remembered((text, tour[:4], state_of(tour.board)), lambda tour=tour:
                               tours.complaint_about(tour, image_for(tour.board), survey(tour)))
        if complaint:
            kept_at(text, tour[:4]).write_text(f"{tour.board}, {tour.name}: {complaint}")
            return kept_at(text, tour[:4]).read_text()
    return ""


def judge_deletion(statement: Statement) -> tuple[str, str]:
    if how := try_deletion(statement):
        return "caught", how
    if statement.name in NEEDLESS:
        return "listed", NEEDLESS[statement.name]
    tried = [f"{tour.board}, {tour.name}" for tour in tours_for(statement)]
    return "MISSED", f"it passes {'; '.join(tried)}" if tried else "no tour reaches it"


def picked_mistakes() -> list[dict[str, str]]:
    return [{"script": listing["script"], "board": board, **mistake} for board in BOARDS
            for listing in [tomllib.loads((HERE / f"{board}.toml").read_text())]
            for mistake in listing["mistake"]]


def is_stale(mistake: dict[str, str]) -> bool:
    path = ROOT / mistake["file"]
    return not path.exists() or path.read_text().count(mistake["find"]) != 1


def judge_picked(mistake: dict[str, str]) -> tuple[str, str]:
    if is_stale(mistake):
        raise NoVerdict("its text is not in its file exactly once")
    tour = Tour(mistake["board"], "its script", mistake["script"])
    text = (ROOT / mistake["file"]).read_text().replace(mistake["find"], mistake["put"])
    images, caught_at = images_of(tour.board), kept_at(text, mistake)
    if not caught_at.exists():
        if complaint := remembered((tour, state_of(tour.board)),
                                   lambda: tours.play(tour, images.correct).complaint):
            raise NoVerdict(f"its script fails with no mistake at all: {complaint}")
        complaint = tours.play(tour, images.make({mistake["file"]: text})).complaint
        if mistake["caught"] not in complaint:
            return "MISSED", complaint or "it went unnoticed"
        caught_at.write_text(complaint)
    return "caught", caught_at.read_text()


def report(name: str, judge: Callable, mistake: object) -> str:
    try:
        verdict, detail = judge(mistake)
    except (DoesNotBuild, NoVerdict) as cause:
        verdict, detail = "UNTRIED", str(cause)
    print(f"{verdict:8}{name}\n        {detail}", flush=True)
    return verdict


def main(words: list[str]) -> bool:
    def is_chosen(name: str) -> bool:
        return any(word in name for word in words or [""])

    def is_on_chosen_board(statement: Statement) -> bool:
        return any(STATEMENTS.index(statement) in survey(tour).marks
                   for tour in TOURS if tour.board in words)

    (WORK / "verdicts").mkdir(parents=True, exist_ok=True)
    broken = [tour for tour in TOURS if survey(tour).complaint]
    for tour in broken:
        print(f"{tour.board}, {tour.name} fails with no mistake at all: {survey(tour).complaint}",
              flush=True)
    deleted = Counter(report(statement.name, judge_deletion, statement) for statement in STATEMENTS
                      if is_chosen(statement.name) or is_on_chosen_board(statement))
    picked = Counter(report(name, judge_picked, mistake) for mistake in picked_mistakes()
                     if is_chosen(name := f"{mistake['board']}: {mistake['name']}"))
    percent = 100 * deleted["caught"] / max(deleted.total(), 1)
    print(f"{deleted['caught']} of {deleted.total()} deletions were caught ({percent:.1f}%), and "
          f"{deleted['listed']} are listed as needless\n"
          f"{picked['caught']} of {picked.total()} picked mistakes were caught")
    verdicts = set(deleted + picked)
    return not broken and bool(verdicts) and verdicts <= {"caught", "listed"} and (
        bool(words) or percent >= CAUGHT_PERCENT_MIN)


def check() -> str:
    names = {statement.name for statement in STATEMENTS}
    return "\n".join([
        *(f"needless.toml lists what is not in the source: {name}"
          for name in NEEDLESS.keys() - names),
        *("{board}: {name}: {file} must hold once: {find}".format_map(mistake)
          for mistake in picked_mistakes() if is_stale(mistake))])


if __name__ == "__main__":
    sys.exit(check() or 0 if sys.argv[1:] == ["--check"] else not main(sys.argv[1:]))
