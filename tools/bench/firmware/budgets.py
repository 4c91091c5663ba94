"""Turns what the emulator's `measure` and the shell's `stats` print into figures with limits."""
import re
from typing import NamedTuple

from tools.bench.firmware.cycles import Estimate

TICK_MS = 1000 / 60
Stretch = dict[str, float]


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float | None = None
    at_least: bool = False

    @property
    def holds(self) -> bool:
        if self.limit is None:
            return True
        return self.value >= self.limit if self.at_least else self.value <= self.limit

    def __str__(self) -> str:
        limit = ("" if self.limit is None else
                 f"at {'least' if self.at_least else 'most'} {self.limit:,}")
        return (f"{self.name}\t{round(self.value, 1):.10g}\t{self.unit}\t{limit}"
                f"{'' if self.holds else ' - BROKEN'}")


def stretches_of(output: str, kind: str) -> list[Stretch]:
    return [{name: float(value) for name, value in re.findall(r"(\w+)=(\S+)", line)}
            for line in re.findall(rf"^measured {kind}: (.*)$", output, re.MULTILINE)]


def worst(stretches: list[Stretch], name: str) -> float:
    return max(stretch[name] for stretch in stretches)


def launcher_figures(output: str) -> list[Figure]:
    [still] = stretches_of(output, "still")
    return [Figure("up", still["boot_ms"], "ms", 700),
            Figure("image", still["image_bytes"], "bytes", 640 * 1024),
            Figure("still_bytes", still["panel_bytes"], "bytes", 0),
            Figure("still_asleep", still["asleep_percent"], "%", 95, at_least=True)]


def play_figures(subject: str, output: str) -> list[Figure]:
    play = stretches_of(output, "play")
    has_spi_panel = worst(play, "scan_ms") == 0
    figures = [Figure("play_tick", worst(play, "worst_tick"), "instructions", 600_000),
               # Thinking is left out of a tick's budget, and a slice cannot be cut short.
               Figure("longest_slice", worst(stretches_of(output, r"\w+"), "worst_slice"),
                      "instructions"),
               Figure("longest_slice_time", worst(stretches_of(output, r"\w+"), "worst_slice_ms"),
                      "ms"),
               Figure("input_to_screen", worst(play, "worst_delay_ms") / TICK_MS, "ticks",
                      2 if has_spi_panel else 3)]
    if has_spi_panel:
        figures.append(Figure("play_bytes", worst(play, "worst_frame_bytes"), "bytes", 43_000))
    # A computer that answers within one tick has no tick of thinking to take a share of.
    work = sum(stretch["work_while_thinking"] for stretch in play)
    if work > 0 or subject == "chess":
        share = sum(stretch["thought"] for stretch in play) / max(work, 1)
        figures.append(Figure("search_share", 100 * share, "%", 90, at_least=True))
    return figures


def scroll_figures(output: str) -> list[Figure]:
    """The play is between the first two answers to `stats`."""
    ticks, frames = ([int(count) for count in re.findall(rf"^{name} (\d+)$", output, re.MULTILINE)]
                     for name in ("ticks", "frames"))
    play = stretches_of(output, "play")
    return [Figure("fps", 60 * (frames[1] - frames[0]) / (ticks[1] - ticks[0]), "frames a second",
                   60, at_least=True),
            Figure("play_tick", worst(play, "worst_tick"), "instructions"),
            *[Figure("play_bytes", worst(play, "worst_frame_bytes"), "bytes", 43_000)] *
            (worst(play, "scan_ms") == 0)]


def figures_of(board: str, subject: str, output: str) -> list[Figure]:
    gaps = [int(count) for count in re.findall(r"^sound_gaps (\d+)$", output, re.MULTILINE)]
    figures = [
        *(launcher_figures(output) if subject == "launcher" else
          scroll_figures(output) if subject == "scroll" else
          play_figures(subject, output)),
        Figure("change_tick", worst(stretches_of(output, "change"), "worst_tick"), "instructions",
               2_000_000),
        Figure("sound_gaps", max(gaps), "gaps", 0)]
    return named(board, subject, figures)


def shares_of(estimate: Estimate, hz: int) -> tuple[float, float]:
    """In percent of a tick, at best and at worst."""
    one_percent = hz * TICK_MS / 1000 / 100
    return estimate.best / one_percent, estimate.worst / one_percent


def cycle_figures(board: str, subject: str, estimate: Estimate, hz: int) -> list[Figure]:
    """Of the busiest tick of play."""
    at_best, at_worst = shares_of(estimate, hz)
    return named(board, subject, [
        Figure("estimate_best", estimate.best, "cycles"),
        Figure("estimate_worst", estimate.worst, "cycles"),
        Figure("estimate_best_share", at_best, "%"),
        Figure("estimate_worst_share", at_worst, "%", 80)])


def named(board: str, subject: str, figures: list[Figure]) -> list[Figure]:
    return [figure._replace(name=f"firmware.{board}.{subject}.{figure.name}") for figure in figures]
