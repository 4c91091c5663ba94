"""Plays our games and the examples as cartridges on every board in Renode, on an image that has no
game. Each recording must give the same frames on the desktop with the game built in."""
import subprocess
import sys

from boards import BOARDS, ROOT, CartridgeTest, build_thumb, emulated

WORK = ROOT / "build/cartridge-proof"
# What to choose, in order to be playing.
WAYS_IN = {
    "asteroids": ["Asteroids", "Endless"],
    "battleship": ["Battleship", "One player", "Hard", "Random", "Ready"],
    "chess": ["Chess", "Two players", "Start", "e2", "e4", "e7", "e5"],
    "wick": ["Wick", "Play"],
    "carrot_run": ["Carrot Run", "Play"],
    "embers": ["Embers"],
    "moon_hop": ["Moon Hop", "Play"],
}
# Each board passes over the input that it has no part for.
PLAY = "".join(f"stick {x} {y}\nhold a\ntouch {150 + x} {130 + y // 2}\nwait 8\nhash\n"
               "release a\nlift\nstick 0 0\nwait 8\nhash\n"
               for x, y in [(0, -100), (100, 0), (-100, 0), (100, 100), (0, 100)])


def build(game):
    """Returns the cartridge, and leaves the desktop's console with the game built in."""
    for command in (["-S", ROOT / "tests/cart_native/alone", "-B", WORK / "alone", "-G", "Ninja",
                     f"-DGAME={game}"], ["--build", WORK / "alone", "--target", "discade"]):
        subprocess.run(["cmake", *command], check=True, stdout=subprocess.DEVNULL)
    is_ours = (ROOT / "games" / game).exists()
    project, work = (ROOT, WORK / "ours") if is_ours else (ROOT / "examples" / game, WORK / game)
    return build_thumb(project, work, f"-DDISCADE_IDENTITY={1:032}") / f"{game}.cart"


class Proof(CartridgeTest):
    desktop = WORK / "alone/discade"

    def prove(self, game):
        cartridge = build(game)
        way_in = "".join(f'choose "{label}"\nwait 10\nhash\n' for label in WAYS_IN[game])
        for self.board in BOARDS:
            with self.subTest(self.board):
                self.image, flash = "later", ("--flash", self.board)
                self.play(f'install "{cartridge}"\n', *flash)
                frames = emulated.frames(self.play_as_if_built_in(way_in + PLAY, *flash))
                self.assertGreater(len(set(frames)), 3)
                print(f"\n{game} on {self.board}: {len(frames)} frames agree, of which "
                      f"{len(set(frames))} differ from each other", end="", file=sys.stderr)

    def test_a_loop_that_feeds_the_watchdog_is_ended(self):
        """It is here because it takes half a minute of the board's time."""
        self.board = "f429"
        self.play(f'install "{ROOT}/tests/cart_native/fixtures/sampler.cart"\nchoose Sampler\n'
                  'choose Churn\nsleep 32000\nexpect "Endless loop in Sampler"\n')


for name in WAYS_IN:
    setattr(Proof, f"test_{name}", lambda self, game=name: self.prove(game))
emulated.main("f407")
