"""Meshes, built from simple solids and written as OBJ. +x is forward, +y left and +z up."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import TypeAlias

import numpy as np

from art.kit.arrays import Field, Point
from art.kit.colour import colour

Triple: TypeAlias = tuple[float, float, float]
CORNER_UVS = np.array([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)])


@dataclass(frozen=True)
class Face:
    points: Field  # anticlockwise, as seen from outside
    paint: str  # RRGGBB, followed by ! if it shines by itself
    normals: Field | None = None  # None for a flat face
    uvs: Field | None = None


@dataclass(frozen=True)
class Mesh:
    faces: tuple[Face, ...] = ()
    texture: str = ""

    def __add__(self, other: "Mesh") -> "Mesh":
        return Mesh(self.faces + other.faces, self.texture or other.texture)

    def mapped(self, matrix: Field, offset: Triple = (0, 0, 0)) -> "Mesh":
        order = slice(None, None, -1 if np.linalg.det(matrix) < 0 else 1)
        inverse = np.linalg.inv(matrix)
        faces = (
            Face(
                (face.points @ matrix.T + offset)[order],
                face.paint,
                None if face.normals is None else (face.normals @ inverse)[order],
                None if face.uvs is None else face.uvs[order],
            )
            for face in self.faces
        )
        return replace(self, faces=tuple(faces))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return self.mapped(np.eye(3), (x, y, z))

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> "Mesh":
        return self.mapped(np.diag(np.array([x, y, z], dtype=float)))

    def turned(self, axis: str, degrees: float) -> "Mesh":
        """Anticlockwise, as seen from where the axis points."""
        first, second = (("xyz".index(axis) + step) % 3 for step in (1, 2))
        matrix = np.eye(3)
        matrix[first, first] = matrix[second, second] = math.cos(math.radians(degrees))
        matrix[second, first] = math.sin(math.radians(degrees))
        matrix[first, second] = -matrix[second, first]
        return self.mapped(matrix)

    def paired(self) -> "Mesh":
        """With its mirror image on the other side."""
        return self + self.scaled(y=-1)

    def around(self, axis: str, count: int) -> "Mesh":
        return sum((self.turned(axis, 360 * step / count) for step in range(count)), Mesh())

    def repainted(self, choose: Callable[[Face], str]) -> "Mesh":
        return replace(self, faces=tuple(replace(f, paint=choose(f)) for f in self.faces))

    def textured(self, texture: str) -> "Mesh":
        return replace(self, texture=texture)


def facet(points: Sequence[Triple] | Field, paint: str) -> Mesh:
    """One flat face. A texture fills it if it has four corners."""
    corners = np.array(points, dtype=float)
    return Mesh((Face(corners, paint, uvs=CORNER_UVS if len(corners) == 4 else None),))


def loft(rings: Sequence[Sequence[Triple]], paint: str | Sequence[str]) -> Mesh:
    """A closed skin over rings of equally many points, with a paint for each band or for all.

    Each ring goes anticlockwise as seen from the next.
    """
    paints = [paint] * (len(rings) - 1) if isinstance(paint, str) else paint
    mesh = facet(rings[0][::-1], paints[0]) + facet(rings[-1], paints[-1])
    for (low, high), band in zip(pairwise(rings), paints, strict=True):
        for at in range(len(low)):
            mesh += facet([low[at - 1], low[at], high[at], high[at - 1]], band)
    return mesh


def prism(outline: Sequence[Point], height: float, paint: str) -> Mesh:
    """A convex outline, anticlockwise in x and y, raised half of `height` each way."""
    return loft([[(x, y, z) for x, y in outline] for z in (-height / 2, height / 2)], paint)


def box(x: float, y: float, z: float, paint: str, bevel: float = 0, edge: str = "") -> Mesh:
    """Centred. `edge` is the paint of its bevels."""
    if not bevel:
        return prism([(-x / 2, -y / 2), (x / 2, -y / 2), (x / 2, y / 2), (-x / 2, y / 2)], z, paint)
    half = np.array([x, y, z]) / 2

    def point(signs: Field, axis: int) -> Field:
        return np.asarray(signs * (half - bevel * (np.arange(3) != axis)))

    def outward(points: Sequence[Field], ink: str) -> Mesh:
        normal = np.cross(points[1] - points[0], points[2] - points[0])
        return facet(np.array(points)[:: 1 if normal @ points[0] > 0 else -1], ink)

    mesh = Mesh()
    square = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    for axis in range(3):
        for side in (-1.0, 1.0):
            corners = [np.roll([side, a, b], axis) for a, b in square]
            mesh += outward([point(signs, axis) for signs in corners], paint)
        for a, b in square:
            low, high = (np.roll([side, a, b], axis) for side in (-1.0, 1.0))
            one, other = (axis + 1) % 3, (axis + 2) % 3
            strip = [point(low, one), point(high, one), point(high, other), point(low, other)]
            mesh += outward(strip, edge or paint)
    for signs in (np.array([a, b, c]) for a, b in square for c in (-1.0, 1.0)):
        mesh += outward([point(signs, axis) for axis in range(3)], edge or paint)
    return mesh


def lathe(
    profile: Sequence[Point], sides: int, paint: str | Sequence[str], smooth: bool = True
) -> Mesh:
    """(radius, z) points, from the bottom up the outside, turned about z.

    It is smooth round the axis, and along the profile wherever that bends by under 40 degrees.
    """
    paints = [paint] * (len(profile) - 1) if isinstance(paint, str) else paint
    steps = np.diff(np.array(profile, dtype=float), axis=0)
    outward = np.stack([steps[:, 1], -steps[:, 0]], axis=1) / np.hypot(*steps.T)[:, None]
    faces = []
    for band, ink in enumerate(paints):
        for side in range(sides):
            points, normals, uvs = [], [], []
            for turn, level in (
                (side, band),
                (side + 1, band),
                (side + 1, band + 1),
                (side, band + 1),
            ):
                x, y = math.cos(math.tau * turn / sides), math.sin(math.tau * turn / sides)
                near = [
                    n for n in outward[max(level - 1, 0) : level + 1] if n @ outward[band] > 0.76
                ]
                across, up = sum(near)
                points.append((profile[level][0] * x, profile[level][0] * y, profile[level][1]))
                normals.append((across * x, across * y, up))
                uvs.append((turn / sides, level / len(paints)))
            faces.append(
                Face(np.array(points), ink, np.array(normals) if smooth else None, np.array(uvs))
            )
    return Mesh(tuple(faces))


def cylinder(radius: float, height: float, sides: int, paint: str) -> Mesh:
    low, high = -height / 2, height / 2
    return lathe([(0, low), (radius, low), (radius, high), (0, high)], sides, paint)


def sphere(radius: float, sides: int, paint: str | Sequence[str], smooth: bool = True) -> Mesh:
    """It has `sides // 2` bands."""
    angles = np.linspace(0, math.pi, sides // 2 + 1)
    return lathe(
        [(radius * math.sin(a), -radius * math.cos(a)) for a in angles], sides, paint, smooth
    )


def torus(radius: float, thickness: float, sides: int, paint: str, bands: int = 6) -> Mesh:
    angles = np.linspace(0, math.tau, bands + 1)
    ring = [(radius + thickness * math.sin(a), -thickness * math.cos(a)) for a in angles]
    return lathe(ring, sides, paint)


def _material(paint: str) -> str:
    return "shine_" + paint[:-1] if paint.endswith("!") else "paint_" + paint


def _obj_text(name: str, mesh: Mesh) -> str:
    lists: dict[str, dict[str, int]] = {"v": {}, "vt": {}, "vn": {}}

    def number(kind: str, values: Field) -> str:
        text = " ".join(f"{round(float(value), 3) + 0:g}" for value in values)
        return str(lists[kind].setdefault(text, len(lists[kind]) + 1))

    def corner(face: Face, at: int) -> str:
        uv = number("vt", face.uvs[at]) if face.uvs is not None and mesh.texture else ""
        normal = ""
        if face.normals is not None:
            normal = number("vn", face.normals[at] / np.linalg.norm(face.normals[at]))
        return f"{number('v', face.points[at])}/{uv}/{normal}".rstrip("/")

    lines = []
    for paint in sorted({face.paint for face in mesh.faces}):
        lines.append(f"usemtl {_material(paint)}")
        for face in (face for face in mesh.faces if face.paint == paint):
            # Where a ring shrinks to a point, a face has corners in common.
            points = face.points
            kept = [
                at for at in range(len(points)) if np.abs(points[at] - points[at - 1]).max() > 1e-4
            ]
            if len(kept) >= 3:
                lines.append("f " + " ".join(corner(face, at) for at in kept))
    values = [f"{kind} {text}" for kind, known in lists.items() for text in known]
    return "\n".join([f"mtllib {name}.mtl", *values, *lines, ""])


def _mtl_text(mesh: Mesh) -> str:
    lines = []
    for paint in sorted({face.paint for face in mesh.faces}):
        shares = " ".join(f"{part / 255:.3f}" for part in colour(paint.rstrip("!"))[:3])
        lines += [f"newmtl {_material(paint)}", f"Kd {shares}"]
        lines += ["Ke 1 1 1"] if paint.endswith("!") else []
        lines += [f"map_Kd ../textures/{mesh.texture}.png"] if mesh.texture else []
    return "\n".join([*lines, ""])


def write_meshes(folder: Path, meshes: Mapping[str, Mesh]) -> None:
    """Writes meshes/NAME.obj and its materials, meshes/NAME.mtl."""
    (folder / "meshes").mkdir(parents=True, exist_ok=True)
    for name, mesh in meshes.items():
        (folder / "meshes" / f"{name}.obj").write_text(_obj_text(name, mesh), encoding="utf-8")
        (folder / "meshes" / f"{name}.mtl").write_text(_mtl_text(mesh), encoding="utf-8")
