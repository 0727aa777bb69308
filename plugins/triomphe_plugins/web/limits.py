"""What a browser may ask of the server."""

from triomphe_core import COMPILED

# A record of over a thousand deals; a usual match takes a few thousand bytes.
MAX_REQUEST_BYTES = 512 * 1024

# Tables in memory. One that nobody has looked at for a while makes room, and stays on disk.
MAX_OPEN_TABLES = 250
IDLE_SECONDS = 120

# Tables on disk. Only a player deletes one, so past this the server refuses new ones.
MAX_SAVED_TABLES = 10_000

# Variants and records being read at once. Reading is quick, but holds the interpreter.
MAX_READERS = 2

MAX_NAME_LENGTH = 24
MAX_SEED = 2**64 - 1

# How long a request for news is held, below the idle timeout of the usual proxies.
POLL_SECONDS = 25

# A player whose page has been silent for this long is away. A reload is quicker.
AWAY_SECONDS = 8

# A browser picks a key. Only the server turns it into a player and a budget.
BOTS = {
    "expert": "expert:samples=150" if COMPILED else "expert",
    "equilibrium": "equilibrium",
    "novice": "novice",
    "random": "random",
}
ADVISER = STAND_IN = BOTS["expert"]
