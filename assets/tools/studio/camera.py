"""Footage with the faults of a phone's, and fighters made from it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from art.kit.arrays import Mask, Picture
from art.kit.noise import dice
from footage import making, writing
from footage.editing import Cutout

from studio.body import Costume, Pose, build
from studio.clay import Clay, soften

FRAME_CM = (370, 320)
FEET_CM = 140 + 304j
GRAIN = 4.0  # standard deviation, in levels of 255
Wall = tuple[int, int, int]


def film(
    costume: Costume, poses: Sequence[Pose], wall: Wall, pixels_a_cm: float = 1.9
) -> Iterator[tuple[Picture, Mask]]:
    """Frames with noise, uneven light, a shadow and a soft edge, and their true silhouettes."""
    width, height = (round(side * pixels_a_cm / 2) * 2 for side in FRAME_CM)
    y, x = np.indices((height, width), dtype=np.float32)
    lamp = 1.08 - 0.5 * np.hypot(x / width - 0.62, y / height - 0.3)
    folds = 0.04 * np.sin(x / width * 23 + y / height * 3)
    backdrop = (lamp + folds)[..., None] * np.array(wall, np.float32)
    random = dice(len(poses))
    grain = (random.standard_normal((height + 32, width + 32, 3)) * GRAIN).astype(np.float32)
    for pose in poses:
        clay = Clay((width, height), FEET_CM * pixels_a_cm, pixels_a_cm)
        build(clay, costume, pose)
        colours, mask = clay.lit()
        cover = mask.astype(np.float32)
        blurred = soften(cover, 1)
        shadow = np.roll(blurred, (round(6 * pixels_a_cm), -round(24 * pixels_a_cm)), (0, 1))
        opacity = (cover * (0.6 + 0.4 * blurred))[..., None]
        person = colours * (255 * (0.8 + 0.25 * lamp))[..., None]
        frame = person * opacity + backdrop * (1 - 0.45 * shadow[..., None]) * (1 - opacity)
        top, left = random.randint(0, 32, 2)
        frame += grain[top : top + height, left : left + width]
        yield np.clip(frame, 0, 255).astype(np.uint8), mask


def shoot_fighter(
    game: Path,
    title: str,
    style_name: str,
    costume: Costume,
    takes: dict[str, list[Pose]],
    wall: Wall,
    scale: int = 1,
) -> None:
    """The move list is read from the project's own assets, wherever `game` is."""
    style = making.read_style(Path(__file__).resolve().parents[2] / game.name, style_name)
    actions = [*style.actions(), *(a for a in making.OPTIONAL_STANCES if a in takes)]

    def cutouts_of(action: str) -> list[Cutout]:
        frames = (frame for frame, _ in film(costume, takes[action], wall))
        return making.cut_out(action, frames, making.Key())

    strips = making.make_strips(style, actions, cutouts_of, style.height / scale)
    folder = game / "fighters" / title.lower()
    writing.write_fighter(folder, title, style_name, strips, scale, with_sheet=False)
