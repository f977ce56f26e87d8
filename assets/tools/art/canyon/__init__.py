"""Swiftgorge: a courier plane, six gorges, and the crates that block them."""

from pathlib import Path

from art.canyon import gorge, hornets, sheets, things
from art.kit.mesh import write_meshes
from art.kit.texture import write_textures

sprites = things.sprites


def write_models(folder: Path) -> None:
    write_meshes(folder, gorge.meshes() | things.meshes() | hornets.meshes())
    write_textures(folder, gorge.textures() | things.textures())
    sheets.write(folder / "levels")
