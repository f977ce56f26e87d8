"""Hull Down: chunky painted tanks on downs, dunes and snow."""

from pathlib import Path

from art.kit.mesh import write_meshes
from art.kit.texture import write_textures
from art.tanks import armour, levels, pictures, scenery
from art.tanks.pictures import sprites

__all__ = ["sprites", "write_models"]


def write_models(folder: Path) -> None:
    write_meshes(folder, armour.meshes() | scenery.meshes())
    write_textures(folder, pictures.skies() | {"ripples": pictures.ripples()})
    levels.write(folder / "levels")
