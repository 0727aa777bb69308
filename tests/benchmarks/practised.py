"""Compiles ``practice.pyx``, which must match the kernel that is built, and deals games for it."""

import importlib
import itertools
import tempfile
from functools import cache

import pyximport

from triomphe_core import Game
from triomphe_core.runtime.game import checked_match


@cache
def practice():
    """Return the compiled module."""
    pyximport.install(build_dir=tempfile.mkdtemp())
    return importlib.import_module("tests.benchmarks.practice")


def starts(variant, first):
    """Yield the state at the start of a match, for each seed from the first."""
    for seed in itertools.count(first):
        yield checked_match(Game(variant, seed=seed, max_deals=1)).deal
