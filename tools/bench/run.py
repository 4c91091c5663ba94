#!/usr/bin/python3
"""Runs the benchmarks in figures/, prints their figures as a table and keeps them as TSV.

A benchmark is a program that prints lines of name, value, unit and, optionally, its limit or peer,
with tabs between them. It exits with 1 if a budget is broken, and with 77 if it cannot run here.
"""
import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
HEADINGS = ["figure", "value", "unit", "limit or peer"]
KEPT_COLUMNS = 3
SKIPPED = 77
AT_ONCE = 2  # benchmarks count instructions, so sharing the machine changes no figure


def run_benchmark(program: Path) -> tuple[list[list[str]], bool]:
    """The program's figures, and whether all is well."""
    print(f"Measuring {program.stem}...", file=sys.stderr)
    done = subprocess.run([program], cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False)
    figures = []
    for line in done.stdout.splitlines():
        columns = line.split("\t", len(HEADINGS) - 1)
        if len(columns) >= KEPT_COLUMNS:
            figures.append((columns + [""])[:len(HEADINGS)])
        else:
            print(line, file=sys.stderr)
    if done.returncode == SKIPPED:
        print(f"Skipped {program.stem}", file=sys.stderr)
        return figures, True
    return figures, done.returncode == 0 and "\t" in done.stdout


def print_table(figures: list[list[str]]) -> None:
    rows = [HEADINGS] + [[name, f"{int(value):,}" if value.isdecimal() else value, unit, note]
                         for name, value, unit, note in figures]
    widths = [max(len(cell) for cell in column) for column in zip(*rows)]
    for name, value, unit, note in rows:
        print(f"{name:<{widths[0]}}  {value:>{widths[1]}} {unit:<{widths[2]}}  {note}".rstrip())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="the benchmarks to run; all, if none is named")
    parser.add_argument("--folder", type=Path, default=HERE / "figures", help="where they are")
    parser.add_argument("--output", type=Path, default=ROOT / "build/bench.tsv")
    options = parser.parse_args()

    programs = {path.stem: path.resolve() for path in sorted(options.folder.iterdir())
                if path.is_file() and os.access(path, os.X_OK)}
    for name in options.only:
        if name not in programs:
            parser.error(f"there is no benchmark '{name}'; choose from {', '.join(programs)}")

    chosen = {name: programs[name] for name in options.only or programs}
    with ThreadPoolExecutor(AT_ONCE) as pool:
        results = list(pool.map(run_benchmark, chosen.values()))
    figures = [row for rows, _ in results for row in rows]
    failed = [name for name, (_, passed) in zip(chosen, results) if not passed]
    print_table(figures)
    options.output.parent.mkdir(parents=True, exist_ok=True)
    options.output.write_text("".join("\t".join(row[:KEPT_COLUMNS]) + "\n" for row in figures),
                              encoding="utf-8")
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
