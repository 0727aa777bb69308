"""Measures the bundled players: ``python -m tests.benchmarks.strength --help``."""

from functools import partial
from statistics import fmean

import click

from tests.benchmarks.duplicate import RELEASE, Book, duplicate, interval, margin, play
from triomphe_core import COMPILED, Game, Registry, create_player, load_variant
from triomphe_core.events import DealEnded

SEED = 2_000_000  # tuning and pilot runs use seeds below this

# How many deals each variant gets: novice over random, and expert over novice and the release.
# They come from the variance of pilot runs, within about five hours of CPU in all.
DEALS = {
    "as-qui-pille": (200, 300, 200), "as-qui-pille-36": (200, 600, 200), "belote": (100, 60, 0),
    "bete": (100, 300, 0), "bridge": (40, 40, 0), "briscola": (100, 40, 80),
    "chacun-pour-soi": (400, 600, 80), "coinche": (40, 40, 0), "doppelkopf": (100, 20, 0),
    "ecarte": (100, 120, 40), "euchre": (100, 100, 80), "five-hundred": (40, 50, 0),
    "french-ruff": (200, 600, 200), "german-whist": (60, 16, 12), "hearts": (60, 30, 80),
    "loo": (600, 800, 0), "napoleon": (60, 1000, 30), "oh-hell": (60, 30, 240),
    "pinochle": (40, 16, 0), "pitch": (60, 120, 0), "rams": (100, 1000, 60),
    "schnapsen": (100, 30, 0), "skat": (60, 40, 0), "spades": (60, 40, 400),
    "spoil-five": (300, 60, 0), "tarot": (40, 50, 0), "triomphe": (200, 300, 200),
    "triomphe-36": (200, 400, 200), "triomphe-fermee": (200, 500, 120), "whist": (60, 30, 120),
}  # fmt: skip
AUCTIONS = (
    "belote", "bete", "bridge", "coinche", "euchre", "five-hundred", "napoleon", "pinochle",
    "pitch", "skat", "tarot",
)  # fmt: skip


def _seeds(deals):
    return range(SEED, SEED + deals)


def _lead(book, name, player, opponent, deals, whole=False):
    # An older player is slow, so it takes half of the seats rather than all but one.
    how = {"in_halves": "@" in opponent, "max_deals": None if whole else 1}
    work = partial(duplicate, load_variant(name), player, opponent, **how)
    unit = "matches" if whole else "deals"
    results = book.results(
        f"{name}: {player} over {opponent}{' in matches' * whole}", _seeds(deals), work
    )
    margins, charged, seconds, moves, longest = zip(*results, strict=True)
    click.echo(
        f"{name:16} {player} over {opponent}: {interval(margins, 3)} ({deals} {unit}), "
        f"{1000 * sum(seconds) / sum(moves):.1f} ms a move, at most {1000 * max(longest):.0f}"
    )
    if charged != margins and not whole:
        click.echo(f"{'':16} with its counters paid for: {interval(charged, 3)}")


@click.group()
@click.option("--book", default="build/strength.jsonl", help="Where results are kept, to resume.")
@click.pass_context
def main(context, book):
    """Each lead is in points a deal over duplicate deals, with its 95% interval."""
    context.obj = Book(book)


@main.command()
@click.argument("names", nargs=-1)
@click.pass_obj
def ladder(book, names):
    """Expert over novice, and novice over random."""
    for name in names or DEALS:
        _lead(book, name, "novice", "random", DEALS[name][0])
        _lead(book, name, "expert", "novice", DEALS[name][1])


@main.command()
@click.argument("names", nargs=-1)
@click.pass_obj
def released(book, names):
    """Expert over the released expert, which is read from git."""
    for name in names or [name for name, deals in DEALS.items() if deals[2]]:
        _lead(book, name, "expert", f"expert@{RELEASE}", DEALS[name][2])


@main.command()
@click.argument("player")
@click.argument("opponent")
@click.argument("names", nargs=-1)
@click.option("--deals", default=100)
@click.option("--whole", is_flag=True, help="Play so many whole matches instead.")
@click.pass_obj
def pair(book, player, opponent, names, deals, whole):
    """Any player over any other. NAME@COMMIT is a bundled player of that commit."""
    for name in names or sorted(Registry().variants):
        _lead(book, name, player, opponent, deals, whole)


def _contract(variant, player, seed):
    """Tell whether the makers came out ahead, or return ``None`` if the deal was thrown in."""
    players = [create_player(player, 8 * seed + seat) for seat in range(variant.players)]
    view = play(Game(variant, seed=seed, max_deals=1), players).view(None)
    end = next(it for it in view.events if isinstance(it, DealEnded))
    if end.thrown_in:
        return None
    return margin(variant, end.points, variant.side_of(view.facts["maker"].index(1))) > 0


@main.command()
@click.argument("names", nargs=-1)
@click.option("--player", default="expert")
@click.option("--deals", default=50)
@click.pass_obj
def contracts(book, names, player, deals):
    """How often a table of one player passes a deal out, and makes its contract."""
    for name in names or AUCTIONS:
        work = partial(_contract, load_variant(name), player)
        results = book.results(f"{name}: contracts of {player}", _seeds(deals), work)
        played = [it for it in results if it is not None]
        click.echo(
            f"{name:16} {player}: {deals - len(played)} of {deals} passed out, "
            f"{sum(played)} of {len(played)} made"
        )


@main.command()
@click.option("--player", default="expert")
@click.option("--deals", default=300)
@click.pass_obj
def openspiel(book, player, deals):
    """A player over OpenSpiel's ISMCTS bot at Euchre."""
    from tests.benchmarks import ismcts_match

    def work(seed):
        result = ismcts_match.play(player, [seed])
        return result.margins[0], result.ours, result.theirs

    results = book.results(f"euchre: {player} over OpenSpiel", _seeds(deals), work)
    margins, ours, theirs = zip(*results, strict=True)
    click.echo(
        f"{player} over OpenSpiel's ISMCTS: {interval(margins)} ({deals} deals), "
        f"in {sum(ours):.0f} s of CPU against {sum(theirs):.0f} s"
    )


@main.command()
@click.option("--player", default="expert")
@click.option("--deals", default=40)
@click.pass_obj
def colver(book, player, deals):
    """A player over colver's smart IS-MCTS, in the card play of Coinche."""
    from tests.benchmarks import colver_match

    work = partial(colver_match.play, player)
    results = book.results(f"coinche: {player} over colver", _seeds(deals), work)
    points, scores, ours, our_moves, theirs, their_moves = zip(*results, strict=True)
    click.echo(
        f"{player} over colver: {interval(points, 1)} card points and {interval(scores, 1)} of "
        f"score ({deals} deals), in {1000 * sum(ours) / sum(our_moves):.0f} ms a move against "
        f"{1000 * sum(theirs) / sum(their_moves):.0f} ms"
    )


@main.command()
@click.option("--deals", default=30)
def simulations(deals):
    """The CPU time of a simulation of `ismcts` and of OpenSpiel's bot, on the same Euchre cards."""
    from tests.benchmarks.ismcts_match import race

    ours, theirs = map(fmean, zip(*race(_seeds(deals)), strict=True))
    click.echo(f"{1e6 * ours:.2f} µs against {1e6 * theirs:.2f} µs: {theirs / ours:.1f}x")


@main.command()
@click.argument("names", nargs=-1)
@click.option("--player", default="expert")
@click.option("--deals", default=2)
def slowest(names, player, deals):
    """The longest thought in each variant, with its usual players and its most, in CPU seconds."""
    click.echo("compiled kernel" if COMPILED else "pure Python kernel")
    for name in names or sorted(Registry().variants):
        usual, clock = load_variant(name), []
        for count in sorted({usual.players, max(usual.player_counts)}):
            for seed in _seeds(deals):
                game = Game(usual.with_players(count), seed, max_deals=1)
                play(game, [create_player(player, seed)] * count, [clock] * count)
        click.echo(f"{name:16} {max(clock):.2f} s, the longest of {len(clock)} moves")


if __name__ == "__main__":
    main()
