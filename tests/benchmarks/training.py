"""Teaches the quick player's networks by self-play: ``python -m tests.benchmarks.training --help``.

In each round the quick player plays deals, and at each choice tries every card in that same deal.
The networks are then fitted to what each card gained, with most care for the cards that they like.
"""

import multiprocessing
from collections import deque
from functools import cache
from itertools import islice
from pathlib import Path

import click
import numpy as np
from scipy.sparse import csr_matrix

from tests.benchmarks.duplicate import interval
from tests.benchmarks.practised import practice, starts
from triomphe_core import load_variant
from triomphe_core.kernel.policy.experience import NETWORKS, ONE, ROWS, WIDTH, ZERO, Experience
from triomphe_core.kernel.policy.weights import NETWORKS_FILE, WEIGHTS, styles_of
from triomphe_core.runtime.contracts import contracts_of

STYLES = styles_of(WEIGHTS)
# Each variant, with the number of players at each of its tables in a round.
TABLES = {
    "belote": [4], "bridge": [4, 4], "briscola": [2, 2, 4], "coinche": [4], "doppelkopf": [4],
    "five-hundred": [4], "german-whist": [2], "hearts": [4, 4, 4, 4], "omnibus": [4],
    "oh-hell": [4, 4, 3, 5], "pinochle": [4], "schnapsen": [2], "skat": [3],
    "spades": [4, 4, 4, 4], "tarot": [4, 4, 4, 3, 5], "whist": [4, 4, 4],
}  # fmt: skip
FIRST_SEED = 10_000_000  # far above those that measure strength
DOUBT = 0.08  # the loss that is 1 doubt, as a share of what a card usually gains or loses
HEED = 3  # a card with so much more doubt counts for e times less
MEMORY = 6  # rounds
BATCH, RATE, DECAY, DAMPING = 4096, 0.012, 0.1, 10
SIGNS = np.repeat(np.float32([1, -1]), WIDTH // 2)


@cache
def variant_of(name, players):
    if name == "omnibus":  # Hearts with a card that is worth taking
        points = {"hearts": 1, "QS": 13, "JD": -10}
        return load_variant("hearts", players, {"cards.points": points})
    return load_variant(name, players)


def packed(weights):
    return (np.rint(weights * ONE) + ZERO).astype("uint8").tobytes()


def lessons(name, players, seed, cards, weights):
    """Return the size of each choice, and each card's rows, plain rating and gain in doubts."""
    variant, player = variant_of(name, players), (STYLES, Experience(weights))
    found = practice().lessons(contracts_of(variant), starts(variant, seed), player, cards)
    networks, sizes, traits, plain, gains = found
    rows = traits + np.repeat(ROWS * networks, sizes).astype("int16")[:, None]
    return sizes, rows, plain, gains / (DOUBT * gains.std())


def gradient(weights, sizes, rows, plain, gains):
    """Return the slope of the squared error, where only the gaps within a choice count."""
    firsts = np.cumsum(sizes) - sizes

    def by_choice(values, reduction=np.add):
        return np.repeat(reduction.reduceat(values, firsts), sizes)

    ends = np.arange(0, rows.size + 1, rows.shape[1])
    traits = csr_matrix(
        (np.ones(rows.size, "float32"), rows.ravel(), ends), (len(rows), len(weights))
    )
    sums = traits @ (np.rint(weights * ONE) / ONE)
    ratings = plain + np.maximum(sums, 0) @ SIGNS
    heed = np.exp((ratings - by_choice(ratings, np.maximum)) / HEED)
    heed /= by_choice(heed)
    errors = ratings - gains
    errors = heed * (errors - by_choice(heed * errors))
    return traits.T @ ((sums > 0) * SIGNS * errors[:, None])


class Pupil:
    """The weights, as Adam moves them. They start with two equal halves, which cancel."""

    def __init__(self):
        self.random = np.random.default_rng(0)
        half = self.random.normal(0, 0.05, (NETWORKS * ROWS, WIDTH // 2))
        self.weights = np.hstack([half, half]).astype("float32")
        self.slope, self.square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.steps = 0

    def study(self, lessons, rate):
        """Go once through some lessons, with a rate that falls to a tenth."""
        sizes, *columns = map(np.concatenate, zip(*lessons, strict=True))
        firsts, order = np.cumsum(sizes) - sizes, self.random.permutation(len(sizes))
        for start in range(0, len(order), BATCH):
            chosen = order[start : start + BATCH]
            size = sizes[chosen]
            cards = np.repeat(firsts[chosen] - np.cumsum(size) + size, size) + np.arange(size.sum())
            slope = gradient(self.weights, size, *(column[cards] for column in columns))
            self._step(slope, rate * (1 - 0.9 * start / len(order)))

    def _step(self, slope, rate):
        self.steps += 1
        self.slope += 0.1 * (slope - self.slope)
        self.square += 0.01 * (slope * slope - self.square)
        usual = np.sqrt(self.square / (1 - 0.99**self.steps)) + DAMPING
        self.weights -= rate * (self.slope / usual + DECAY * self.weights)
        np.clip(self.weights, (1 - ZERO) / ONE, (ZERO - 1) / ONE, out=self.weights)


@click.group()
def main():
    """A change to the traits, or to the plain rating of a card, calls for a new training."""


@main.command()
@click.argument("names", nargs=-1, type=click.Choice(TABLES))
@click.option("--rounds", default=24)
@click.option("--cards", default=50_000, help="How many to try at each table in a round.")
@click.option("--jobs", default=2)
@click.option("--out", default=NETWORKS_FILE, type=Path, help="Written after each round.")
def teach(names, rounds, cards, jobs, out):
    """Train the networks from nothing, in all the variants unless some are named."""
    tables = [(name, players) for name in names or TABLES for players in TABLES[name]]
    pupil, memory = Pupil(), deque(maxlen=MEMORY * len(tables))
    practice()
    with multiprocessing.get_context("fork").Pool(jobs) as pool:
        for done in range(rounds):
            first, weights = FIRST_SEED + done * len(tables) * cards, packed(pupil.weights)
            work = [(*it, first + at * cards, cards, weights) for at, it in enumerate(tables)]
            memory.extend(pool.starmap(lessons, work, chunksize=1))
            pupil.study(memory, RATE * (1 - 0.8 * done / rounds))
            out.write_bytes(packed(pupil.weights))
            click.echo(f"round {done + 1} of {rounds}")


@main.command()
@click.argument("names", nargs=-1)
@click.option("--deals", default=2000)
@click.option("--file", default=NETWORKS_FILE, type=Path)
def gain(names, deals, file):
    """The quick player's lead with the networks over itself without, in points a deal."""
    trained = STYLES, Experience(file.read_bytes())
    for name in names or TABLES:
        variant = variant_of(name, None)
        dealt = list(islice(starts(variant, 0), deals))
        leads = practice().duel(contracts_of(variant), dealt, trained, (STYLES, None))
        click.echo(f"{name:16} {interval(leads)} ({deals} deals)")


if __name__ == "__main__":
    main()
