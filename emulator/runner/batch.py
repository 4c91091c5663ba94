"""Makes many runs of discade-emulate in one Renode, whose start costs more than most runs do."""
import atexit
import subprocess
from pathlib import Path


class Batch:
    """One run at a time. Renode starts with the first, and ends with this program."""

    def __init__(self, program: Path) -> None:
        self._program = program
        self._process: subprocess.Popen[str] | None = None
        atexit.register(self.close)

    def run(self, folder: Path, arguments: list[str | Path],
            script: str) -> subprocess.CompletedProcess[str]:
        """As subprocess.run would in `folder`, with the script on standard input."""
        if self._process is None:
            self._process = subprocess.Popen([self._program, "--batch"], stdin=subprocess.PIPE,
                                             stdout=subprocess.PIPE, text=True)
        assert self._process.stdout is not None
        (folder / "arguments").write_text("".join(f"{argument}\n" for argument in arguments))
        (folder / "input").write_text(script)
        print(folder, file=self._process.stdin, flush=True)
        status = int(self._process.stdout.readline())
        output, errors = ((folder / name).read_text(errors="replace")
                          for name in ("output", "errors"))
        return subprocess.CompletedProcess(arguments, status, output, errors)

    def close(self) -> None:
        if self._process is not None:
            self._process.communicate()
            self._process = None
