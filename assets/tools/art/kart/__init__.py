"""Harvest Derby: four vegetables in karts, and three tracks."""

from pathlib import Path

from art.kart import country, karts, tracks
from art.kit.mesh import write_meshes
from art.kit.texture import write_textures

sprites = karts.sprites


def write_models(folder: Path) -> None:
    write_meshes(folder, karts.meshes() | country.meshes())
    write_textures(folder, country.textures())
    tracks.write(folder / "levels")
