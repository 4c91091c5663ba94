"""The tutorial, followed to the letter in an empty folder."""
import re
import unittest

from author import ROOT, AuthorTest, changed, refusal, run

PAGE = (ROOT / "docs/making-games/writing-a-game.md").read_text()
EXAMPLE = ROOT / "examples/carrot_run"


def blocks(language):
    return [code for kind, code in re.findall(r"^```(\w*)\n(.*?)^```$", PAGE, re.M | re.S)
            if kind == language]


class Tutorial(AuthorTest):
    def test_the_page_holds_the_whole_example(self):
        self.assertEqual("\n".join(blocks("c")), (EXAMPLE / "game.c").read_text())
        self.assertEqual(blocks(""), [(EXAMPLE / "test.script").read_text()])
        [call] = blocks("cmake")
        self.assertTrue((EXAMPLE / "CMakeLists.txt").read_text().endswith(call))

    def test_following_it_gives_a_game_that_passes_its_script(self):
        start, fetch, test = blocks("sh")
        project = self.folder / "carrot-run"
        lists, source = project / "CMakeLists.txt", project / "game.c"

        # With this flag, `make run` ends at once.
        run("env", "ARGS=--version", f"NEW={ROOT}/tools/new-game.sh", "sh", "-ec",
            start.replace("discade-new", '"$NEW"'), folder=self.folder)
        run("sh", "-ec", fetch, folder=project)
        lists.write_text(lists.read_text().split("discade_add_game")[0] + blocks("cmake")[0])
        source.write_text("".join(blocks("c")))
        (project / "test.script").write_text(blocks("")[0])
        said = run("sh", "-ec", test, folder=project)
        self.assertIn("0 tests failed out of 3", said)
        self.assertNotIn("warning", said)

        with changed(source, "how == GAME_START_CONTINUE", "how == GAME_START_FRESH"):
            self.assertRegex(refusal("sh", "-ec", test, folder=project), r"test\.script:7: ")


if __name__ == "__main__":
    unittest.main(verbosity=2)
