"""A project that fetches Discade from a git URL, and has our games beside its own."""
import shutil
import unittest

from author import ROOT, AuthorTest, change, copy_checkout, need_checkout, play, run

NAME = 'Bob\'s "$(x)" \\ ??/ #1'


def publish(folder):
    """A repository of this tree as it is now, committed or not."""
    copy_checkout(folder)
    run("git", "init", "-q", "-b", "main", folder=folder)
    run("git", "add", ".", folder=folder)
    run("git", "-c", "user.name=Discade", "-c", "user.email=", "-c", "commit.gpgsign=false",
        "commit", "-qm", "Discade", folder=folder)


class Fetched(AuthorTest):
    def test_it_builds_and_plays_with_our_games(self):
        project, remote = self.folder / "my game", self.folder / "remote"
        publish(remote)
        run(ROOT / "tools/new-game.sh", "--git", remote.as_uri(), project, NAME)
        change(project / "CMakeLists.txt", 'GAMES ""', "GAMES asteroids battleship chess")

        self.assertIn("0 tests failed out of 3", run("make", "test", folder=project))
        words = play(project / "build/host/discade", 'text\nchoose "More"\nchoose "Chess"\n')
        self.assertIn(NAME, words)
        self.assertLess(words.index(NAME), words.index("Asteroids"))

        # Neither a change of the project nor its other builds may need a second download.
        shutil.rmtree(remote)
        (project / "CMakeLists.txt").touch()
        run("make", folder=project)
        # A game has all the flash below the saves, and not just what our own image may take.
        change(project / "game.c", '"Climb the clouds"', '(const char[200000]){"x"}')
        run("make", "firmware", "BOARD=h7b3", folder=project)
        image = (project / "build/h7b3/discade.bin").read_bytes()
        self.assertGreater(len(image), 512 * 1024)
        for title in NAME, "Asteroids", "Battleship", "Chess":
            self.assertIn(title.encode() + b"\0", image)
        self.assertNotIn(str(ROOT), (project / "build/h7b3/build.ninja").read_text())


if __name__ == "__main__":
    need_checkout()
    unittest.main(verbosity=2)
