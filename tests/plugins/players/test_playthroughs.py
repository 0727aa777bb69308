"""Stored playthroughs: a seed gives the same moves on each kernel and each version of Python.

After a deliberate change to a player, run this file as a script to store the new moves.
"""

from pathlib import Path

import pytest

from triomphe_core import Game, create_player, load_variant

STORED = Path(__file__).with_name("playthroughs.txt")
CASES = [
    ("triomphe", "random"),
    ("hearts", "novice:samples=2"),
    ("belote", "novice:samples=4"),
    ("ecarte", "ismcts:simulations=30"),
    ("euchre", "expert:samples=8"),
    ("schnapsen", "expert:samples=4"),
    ("oh-hell", "expert:samples=1"),
]


def playthrough(name, player):
    game = Game(load_variant(name), seed=3, max_deals=1)
    chooser = create_player(player, seed=4)
    moves = []
    while not game.is_over:
        action = chooser.choose(game.view(game.current_seat))
        game.apply(action)
        moves.append(str(action).removeprefix("play "))
    return f"{name} {player}: {', '.join(moves)}"


@pytest.mark.parametrize(("name", "player"), CASES)
def test_a_seed_gives_the_stored_moves(name, player):
    assert playthrough(name, player) in STORED.read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    STORED.write_text("".join(playthrough(*case) + "\n" for case in CASES), encoding="utf-8")
