"""The command that makes a project: its names, its refusals, and the size of what it makes."""
import re
import unittest

from author import ROOT, AuthorTest, attempt, refusal, run

NEW = ROOT / "tools/new-game.sh"


class NewGame(AuthorTest):
    def test_the_example_is_short(self):
        self.assertLess(len((ROOT / "examples/moon_hop/game.c").read_text().splitlines()), 200)

    def test_a_name_gives_a_title_and_an_id(self):
        cases = [("Space Race", "Space Race", "space_race"),
                 ("  Bob’s game! ", "Bob's game!", "bobs_game"),
                 ("2048", "2048", "my_2048"),
                 ("Chess", "Chess", "my_chess"),
                 ("moon_hop 2 & %s", "moon_hop 2 & %s", "moon_hop_2_s"),
                 ('"a" \\ ??/ $(b)', '\\"a\\" \\\\ \\?\\?/ $(b)', "a_b")]
        for number, (name, title, id) in enumerate(cases):
            project = self.folder / f"named {number}"
            run(NEW, project, name)
            source = (project / "game.c").read_text()
            self.assertIn(f'#define TITLE "{title}"\n', source)
            self.assertIn(f'const game_t {id}_game = {{\n    .id = "{id}",', source)
            self.assertIn(f"discade_add_game({id}\n", (project / "CMakeLists.txt").read_text())

    def test_the_folder_names_the_game_and_may_be_there_if_empty(self):
        (self.folder / "sky-race").mkdir()
        run(NEW, ".", folder=self.folder / "sky-race")
        self.assertIn('.id = "sky_race"', (self.folder / "sky-race/game.c").read_text())

    def test_wrong_usage_is_explained_and_makes_nothing(self):
        cases = [([], "name a folder"), (["x", "My", "game"], "quotation marks"),
                 (["x", ""], "needs a letter"), (["x", "?!"], "needs a letter"),
                 (["x", "a" * 25], "25 characters"), (["x", "Café"], "ASCII"),
                 (["x", "a\nb"], "ASCII"), (["x", "--git"], "needs a URL"),
                 (["x", "--tag", "v1"], "goes with --git"), (["x", "--fast"], "--fast")]
        for arguments, cause in cases:
            result = attempt(NEW, *arguments, folder=self.folder)
            self.assertEqual(result.returncode, 2, arguments)
            self.assertIn(cause, result.stdout)
            self.assertFalse((self.folder / "x").exists())

    def test_nothing_is_overwritten(self):
        work = self.folder / "taken/game.c"
        work.parent.mkdir()
        work.write_text("mine")
        for path in work, work.parent:
            self.assertIn("is there already", refusal(NEW, path))
        self.assertEqual(work.read_text(), "mine")
        self.assertEqual(list(work.parent.iterdir()), [work])

    def test_a_url_that_leads_nowhere_is_found_out_at_once(self):
        said = refusal(NEW, "--git", (self.folder / "nowhere").as_uri(), self.folder / "lost")
        self.assertIn("no git repository", said)
        self.assertFalse((self.folder / "lost").exists())

    def test_help_and_version(self):
        self.assertIn("FOLDER [NAME]", run(NEW, "--help"))
        self.assertTrue(re.fullmatch(r"discade-new \d+\.\d+\.\d+\n", run(NEW, "--version")))


if __name__ == "__main__":
    unittest.main()
