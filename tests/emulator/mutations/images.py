"""Makes a board's image with some files changed, from the objects that its own build has left."""
import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from statements import FOLDERS, ROOT


class DoesNotBuild(Exception):
    pass


class Images:
    def __init__(self, board: str, work: Path) -> None:
        self._build = ROOT / "build" / board
        self._work = work / board
        self.correct = self._build / "discade.elf"
        commands = subprocess.run(["ninja", "-t", "commands", "discade.elf"], cwd=self._build,
                                  capture_output=True, text=True, check=True).stdout
        # The image's own checks are left out: a mistake is for the emulator to find.
        link = next(part for part in commands.splitlines()[-1].split(" && ") if "-T" in part)
        self._link = [word for word in shlex.split(link) if "-Map" not in word]
        self._units = {}
        for unit in json.loads((self._build / "compile_commands.json").read_text()):
            words = shlex.split(unit["command"])
            output = words[words.index("-o") + 1]
            source = Path(unit["file"]).resolve()
            if f"-o {output} " in commands and source.is_relative_to(ROOT):
                self._units[str(source.relative_to(ROOT))] = (words[:words.index("-o")], output)

    def make(self, texts: dict[str, str]) -> Path:
        """`texts` holds the new text of each changed file."""
        shutil.rmtree(self._work, ignore_errors=True)
        for file, text in texts.items():
            (self._work / file).parent.mkdir(parents=True, exist_ok=True)
            (self._work / file).write_text(text)
        has_header = any(file.endswith(".h") for file in texts)
        link = list(self._link)
        for file, ((compiler, *flags), output) in self._units.items():
            if file in texts or has_header and file.startswith(FOLDERS):
                source = self._work / file
                source.parent.mkdir(parents=True, exist_ok=True)
                if file not in texts:
                    shutil.copy(ROOT / file, source)
                self._run([compiler, f"-I{self._work}", f"-iquote{(ROOT / file).parent}", *flags,
                           "-g0", "-w", "-c", source, "-o", f"{source}.o"])
                # An object ahead of the libraries stands in for their member.
                link = [word for word in link if word != output]
                link.insert(1, f"{source}.o")
        image = self._work / "discade.elf"
        link[link.index("-o") + 1] = str(image)
        self._run([*link, "-Wl,--strip-debug"])
        return image

    def _run(self, command: list[str | Path]) -> None:
        result = subprocess.run(command, cwd=self._build, capture_output=True, text=True,
                                check=False)
        if result.returncode != 0:
            raise DoesNotBuild(re.sub(r"\s+", " ", result.stderr)[:300])
