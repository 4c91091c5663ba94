"""discade-battleship, played over pipes and a terminal by a referee that shares no code with it."""
import os
import pty
import random
import subprocess
import sys
import unittest

PROGRAM = sys.argv.pop(1)
FLEET = {"carrier": "A1 B1 C1 D1 E1", "battleship": "J1 J2 J3 J4", "cruiser": "A8 A9 A10",
         "submarine": "B10 C10 D10", "destroyer": "I10 J10"}


def run(*arguments, text=b""):
    done = subprocess.run([PROGRAM, *arguments], input=text, capture_output=True, timeout=60)
    return done.returncode, done.stdout.decode().split(), done.stderr.decode()


def referee(*arguments, games=1):
    """Returns the shots of each game, and all the answers."""
    played, answers = [], []
    with subprocess.Popen([PROGRAM, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True, bufsize=1) as gun:
        for _ in range(games):
            afloat, shots = {name: set(cells.split()) for name, cells in FLEET.items()}, []
            while any(afloat.values()):
                shots.append(gun.stdout.readline().removesuffix("\n"))
                answer = "miss"
                for name, cells in afloat.items():
                    if shots[-1] in cells:
                        cells.remove(shots[-1])
                        answer = "hit" if cells else f"sunk {name}"
                print(answer, file=gun.stdin)
                answers.append(answer)
            played.append(shots)
        gun.communicate()
    assert gun.returncode == 0
    return played, answers


class Play(unittest.TestCase):
    def test_each_level_plays_game_after_game(self):
        for level in ("easy", "normal", "Hard"):
            for shots in referee("--level", level, games=3)[0]:
                self.assertEqual(len(set(shots)), len(shots))
                self.assertRegex(" ".join(shots), r"^([A-J]([1-9]|10) ?)+$")

    def test_the_seed_settles_the_shots(self):
        self.assertEqual(referee("--seed", "7"), referee("--seed=7"))
        self.assertNotEqual(referee("--seed", "7"), referee("--seed", "4294967295"))

    def test_it_learns_only_when_asked(self):
        self.assertLess(len(referee("--learn", games=10)[0][-1]), 22)
        self.assertGreater(len(referee(games=10)[0][-1]), 30)

    def test_answers_as_people_type_and_save_them(self):
        answers = referee()[1]
        clean = run(text="".join(answer + "\n" for answer in answers).encode())
        self.assertEqual((clean[0], len(clean[1])), (0, len(answers) + 1))
        for text in ("\ufeff" + "\r\n".join(answers), "\n\n".join(answers).upper() + "\n \n",
                     " " + " \n ".join(answers).title().replace(" ", " \t")):
            self.assertEqual(run(text=text.encode()), clean)

    def test_someone_at_a_terminal_may_correct_an_answer(self):
        keyboard, terminal = pty.openpty()
        os.write(keyboard, b"mis\nsunk carrier\nmiss\n\x04")
        done = subprocess.run([PROGRAM], stdin=terminal, capture_output=True, text=True, timeout=60)
        os.close(keyboard)
        os.close(terminal)
        self.assertEqual((done.returncode, done.stdout.split()), run(text=b"miss\n")[:2])
        self.assertRegex(done.stderr, "line 1.*expected.*\n.*line 2.*impossible")


class Errors(unittest.TestCase):
    def test_malformed_answers(self):
        for line in (b"splash", b"sunk", b"sunk dinghy", b"hit carrier", b"sunk carrier twice",
                     b"hit\0", b"\xff\xfe", b"x" * 100_000, b" " * 300 + b"hit"):
            status, shots, errors = run(text=b"miss\n" + line)
            self.assertEqual((status, len(shots)), (1, 2), line[:20])
            self.assertIn(f"line 2, the answer to {shots[1]}: expected miss, hit or sunk <", errors)

    def test_impossible_answers(self):
        answers = referee()[1]
        sinking = next(answer for answer in answers if answer.startswith("sunk"))
        twice = answers[:answers.index(sinking) + 1] + [sinking]
        for level in ("easy", "normal", "hard"):
            for lines in (["sunk destroyer"], ["miss"] * 100, ["hit"] * 18):
                status, _, errors = run("--level", level, text="\n".join(lines).encode())
                self.assertEqual(status, 1)
                self.assertIn("impossible: no legal fleet fits", errors)
        self.assertIn("sunk already", run(text="\n".join(twice).encode())[2])

    def test_any_run_of_lies_ends_in_a_message(self):
        chance = random.Random(1)
        for seed in range(30):
            lines = chance.choices(["miss", "hit", "sunk destroyer"], [20, seed, 0.2], k=101)
            status, _, errors = run("--seed", str(seed), "--level", ("easy", "hard")[seed % 2],
                                    text="\n".join(lines).encode())
            self.assertEqual(status, 1)
            self.assertRegex(errors, r"^discade-battleship: line \d+.*impossible.*\n$")

    def test_wrong_usage(self):
        for arguments in (["--level", "brutal"], ["--level"], ["--seed", "-1"], ["--seed", "1x"],
                          ["--seed", "4294967296"], ["--fast"], ["B7"]):
            status, shots, errors = run(*arguments)
            self.assertEqual((status, shots), (2, []))
            self.assertIn("--help", errors)
        self.assertEqual(run("--help")[1][0], "Usage:")
        self.assertEqual(run("--version")[1][0], "discade-battleship")


unittest.main()
