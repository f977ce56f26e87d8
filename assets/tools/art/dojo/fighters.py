"""The student and her sparring partner."""

from pathlib import Path

from studio import acting, cast
from studio.camera import shoot_fighter


def write_fighters(game: Path) -> None:
    takes = acting.stances(acting.GUARD, 9) | acting.unarmed()
    shoot_fighter(game, "Nima", "student", cast.nima(), takes, cast.GREEN_WALL, scale=2)
    shoot_fighter(game, "Brack", "partner", cast.brack(), takes, cast.RED_WALL, scale=2)
