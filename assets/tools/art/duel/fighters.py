"""The brawler, the fencer, the lamplighter and the acrobat."""

from pathlib import Path

from footage.making import STANCES
from studio import acting, cast, duelling
from studio.camera import shoot_fighter


def takes_of(style: str) -> acting.Takes:
    base, blows = {
        "brawler": (acting.GUARD, acting.in_duel(acting.unarmed())),
        "sword": (acting.EN_GARDE, acting.in_duel(acting.with_sword())),
        "pole": (duelling.AT_THE_READY, duelling.with_pole()),
        "kicks": (duelling.ON_TIPTOE, duelling.acrobatics()),
    }[style]
    stances = acting.stances(base, 24)
    takes = {name: stances[name] for name in STANCES} | {"block": acting.brace(base)}
    return takes | duelling.leaps(base) | blows


def write_fighters(game: Path) -> None:
    for title, style, costume, wall in (
        ("Odo", "brawler", cast.odo(), cast.RED_WALL),
        ("Isaura", "sword", cast.isaura(), cast.GREEN_WALL),
        ("Ansel", "pole", cast.ansel(), cast.RED_WALL),
        ("Pim", "kicks", cast.pim(), cast.GREEN_WALL),
    ):
        shoot_fighter(game, title, style, costume, takes_of(style), wall)
