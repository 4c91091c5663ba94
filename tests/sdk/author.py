"""What a game's author does: commands in a temporary folder, and changes to the files there."""
import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HOST_BUILD = Path(sys.argv.pop(1))
BOARDS = ["f407", "f429", "h7b3"]
SKIPPED = 77

# Nothing of the make that runs the tests may reach the author's own.
ENVIRONMENT = {name: value for name, value in os.environ.items()
               if not name.startswith(("MAKE", "MFLAGS", "DISCADE", "GIT_", "CTEST", "BOARD"))}


def attempt(*command, folder=None, typed=""):
    return subprocess.run(command, cwd=folder, input=typed, env=ENVIRONMENT, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)


def run(*command, **options):
    result = attempt(*command, **options)
    assert result.returncode == 0, f"{command} failed:\n{result.stdout}"
    return result.stdout


def refusal(*command, **options):
    """What a command that must fail says, on one line."""
    result = attempt(*command, **options)
    assert result.returncode != 0, f"{command} did not fail:\n{result.stdout}"
    return " ".join(result.stdout.split())


def play(program, script, *flags):
    return run(program, "--headless", "--verify", "--script", "-", *flags, typed=script)


def change(path, old, new):
    text = path.read_text()
    assert old in text, f"{path} has no {old}"
    path.write_text(text.replace(old, new))


@contextlib.contextmanager
def changed(path, old, new):
    before = path.read_text()
    change(path, old, new)
    try:
        yield
    finally:
        path.write_text(before)


class AuthorTest(unittest.TestCase):
    """The tests of a class share one folder."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))


def skip(reason):
    print(reason, file=sys.stderr)
    sys.exit(SKIPPED)


def need_checkout():
    if attempt("git", "ls-files", "--error-unmatch", "LICENSE", folder=ROOT).returncode != 0:
        skip("This copy of Discade is not a git checkout.")


def need_renode():
    if attempt(ROOT / "emulator/install-renode.sh", "--check").returncode != 0:
        skip("Renode is missing.")


def copy_checkout(folder):
    """This tree as it is now, committed or not."""
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard", folder=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
