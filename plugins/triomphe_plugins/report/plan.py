"""Decides how much to play of each variant.

The amount follows from a count of the work, not from a clock, so that a seed repeats a report.
"""

import itertools
import math
from collections.abc import Sequence

from attrs import frozen

from triomphe_core import Game, Variant, create_player, printable
from triomphe_core.events import DealBegan
from triomphe_plugins.arena.referee import next_view

USUAL_PLAYER = "novice"

# Seconds of one core, with the compiled kernel. `python -m tests.benchmarks.arena` checks them.
_FOR_SELF_PLAY = 18.0
_FOR_SKILL = 36.0
_A_MOVE = 100e-6
_AN_OPTION = 32e-6  # of a call, for each card in the hands; only a few are tried
_MOST_OPTIONS = 4
_A_STEP = 0.5e-6
_A_GUESS = 25e-6  # for each of the expert's samples, at each move
_LONG_DEAL, _DEARER = 40, 3  # from so many moves a deal, a sample costs so many times as much

_MOST_MATCHES = 10_000
_OTHER_PLAYERS_MATCHES = 200
_WANTED_SKILL_DEALS = 600
_FEWEST_SAMPLES, _MOST_SAMPLES = 4, 64
_TRIAL_DEALS, _LONGEST_TRIAL = 60, 200
_BANDS = 10


@frozen
class Scale:
    """Sorts whole numbers into ``count`` bands of equal ``width``. The outer two are open."""

    low: int
    width: int
    count: int

    @classmethod
    def over(cls, low: int, high: int, most: int) -> "Scale":
        """Cover a range with at most ``most`` bands of a round width."""
        widths = (step * 10**power for power in itertools.count() for step in (1, 2, 5))
        width = next(width for width in widths if high // width - low // width < most)
        return cls(low // width * width, width, high // width - low // width + 1)

    def band(self, value: int) -> int:
        """Return the band of a number."""
        return min(max((value - self.low) // self.width, 0), self.count - 1)


@frozen
class Plan:
    """What to play of one variant."""

    label: str
    variant: Variant
    matches: int
    skill_deals: int
    skill_matches: int
    scores: Scale


@frozen
class _Trial:
    """What a few matches show of a variant's size."""

    length: float  # deals a match
    seconds: float  # a deal
    moves: float  # a deal
    steps: float  # a deal, to try each legal action once and play on to the end
    scores: Scale

    @property
    def sample(self) -> float:
        """The seconds that each of the expert's samples adds to a deal."""
        seconds = self.steps * _A_STEP + self.moves * _A_GUESS
        return seconds * (_DEARER if self.moves >= _LONG_DEAL else 1)


def _trial(variant: Variant) -> _Trial:
    player = create_player(USUAL_PLAYER, 0)
    matches = deals = moves = options = steps = 0
    scores = {0}
    while deals < _TRIAL_DEALS:
        game = Game(variant, matches, max_deals=_LONGEST_TRIAL)
        deal = choices = 0
        while not game.is_over:
            view = next_view(game)
            choices = choices if view.deal_number == deal else 0
            deal = view.deal_number
            choices += len(view.legal_actions) if len(view.legal_actions) > 1 else 0
            moves, steps = moves + 1, steps + choices
            if len(view.legal_actions) > 1 and not all(
                action.card for action in view.legal_actions
            ):
                options += min(len(view.legal_actions), _MOST_OPTIONS) * sum(view.hand_sizes)
            game.apply(player.choose(view))
        scores.update(*(event.scores for event in game.events() if isinstance(event, DealBegan)))
        matches, deals = matches + 1, deals + game.deal_number
    if variant.match.target is not None and variant.match.target <= 2 * max(scores) + 1:
        scores.add(variant.match.target - 1)
    scale = Scale.over(min(scores), max(scores), _BANDS)
    seconds = max(1, moves) * _A_MOVE + options * _AN_OPTION
    return _Trial(deals / matches, seconds / deals, moves / deals, max(1, steps) / deals, scale)


def _labels(variants: Sequence[Variant]) -> list[str]:
    """Call each variant by its title, unless another has the same."""
    titles = [printable(variant.title or variant.name) for variant in variants]
    names = [
        title if titles.count(title) == 1 else variant.name
        for title, variant in zip(titles, variants, strict=True)
    ]
    return [name if names.count(name) == 1 else f"{name} #{n}" for n, name in enumerate(names, 1)]


def _round(number: float) -> int:
    """Round down to two figures."""
    unit: int = 10 ** max(0, len(str(int(number))) - 2)
    return int(number) // unit * unit


def plan(variants: Sequence[Variant], player: str, matches: int | None) -> tuple[list[Plan], str]:
    """Return each variant's plan, and the expert that all of them can afford."""
    trials = [_trial(variant) for variant in variants]
    for_each = _FOR_SKILL / len(variants) / 2  # half for its deals, and half for its matches
    heaviest = max(trial.sample for trial in trials)
    samples = int(for_each / (_WANTED_SKILL_DEALS * heaviest))
    samples = min(max(samples // 4 * 4, _FEWEST_SAMPLES), _MOST_SAMPLES)
    plans = []
    for label, variant, trial in zip(_labels(variants), variants, trials, strict=True):
        usual = _FOR_SELF_PLAY / len(variants) / (trial.length * trial.seconds)
        usual = min(max(2, _round(usual)), _MOST_MATCHES)
        if player != USUAL_PLAYER:
            usual = min(usual, _OTHER_PLAYERS_MATCHES)
        group = samples * trial.sample + len(variant.sides) * trial.seconds
        deals = for_each / group * (matches or usual) / usual
        skill = (max(2, _round(math.ceil(amount))) for amount in (deals, deals / trial.length))
        plans.append(Plan(label, variant, matches or usual, next(skill), next(skill), trial.scores))
    return plans, f"expert:samples={samples}"
