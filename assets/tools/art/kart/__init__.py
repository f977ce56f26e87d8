"""Harvest Derby: eight vegetables in karts, Classic's three tracks and the two cups' eight."""

from pathlib import Path

from art.kart import country, cups, hazards, karts, landmarks, tracks
from art.kit.mesh import write_meshes
from art.kit.sprite import Sprite
from art.kit.texture import write_textures


def sprites() -> dict[str, Sprite]:
    return karts.sprites() | hazards.icons()


def write_models(folder: Path) -> None:
    write_meshes(folder, karts.meshes() | country.meshes() | hazards.meshes() | landmarks.meshes())
    write_textures(folder, country.textures() | landmarks.textures())
    tracks.write(folder / "levels")
    cups.write(folder / "levels")
