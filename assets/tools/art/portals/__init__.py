"""Hither & Yon: a tiled municipal building under a glass roof, and its apparatus."""

from pathlib import Path

from art.kit.mesh import write_meshes
from art.kit.texture import write_textures
from art.portals import apparatus, fittings, furniture, hud, machines, posters, signs, surfaces

sprites = hud.sprites


def write_models(folder: Path) -> None:
    write_meshes(
        folder, apparatus.meshes() | fittings.meshes() | furniture.meshes() | machines.meshes()
    )
    write_textures(folder, surfaces.textures() | signs.textures() | posters.textures())
