"""The brawler and the fencer."""

from pathlib import Path

from footage.making import STANCES
from studio import acting, cast
from studio.camera import shoot_fighter


def takes_of(sword: bool) -> acting.Takes:
    base = acting.EN_GARDE if sword else acting.GUARD
    stances = acting.stances(base, 24)
    blows = acting.in_duel(acting.with_sword() if sword else acting.unarmed())
    return {name: stances[name] for name in STANCES} | {"block": acting.brace(base)} | blows


def write_fighters(game: Path) -> None:
    shoot_fighter(game, "Odo", "brawler", cast.odo(), takes_of(sword=False), cast.RED_WALL)
    shoot_fighter(game, "Isaura", "sword", cast.isaura(), takes_of(sword=True), cast.GREEN_WALL)
