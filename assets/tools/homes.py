"""Where a game's assets/ and replays/ folders are."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = {"drizzle": "harness/example", "thaw": "harness/example-four"}


def home_of(game: str) -> Path:
    return ROOT / EXAMPLES.get(game, "")


def assets_of(game: str, given: Path | None = None) -> Path:
    """The game's own folder, inside `given` or else inside its usual assets/."""
    return (given or home_of(game) / "assets") / game
