"""Regenerates runner's levels and collision images: `python3 -m runner_acts`, from assets/tools."""

from pathlib import Path

from art.kit.sprite import save_png
from art.runner.collision import collision_image
from art.runner.shapes import silhouettes

from runner_acts import aqueduct, aurora, coast, files, flat

RUNNER = Path(__file__).resolve().parents[2] / "runner"


def main() -> None:
    for name, solid in silhouettes().items():
        save_png(RUNNER / "collision" / f"{name}.png", collision_image(solid))
    for name, level in {
        "coast": coast,
        "aqueduct": aqueduct,
        "aurora": aurora,
        "flat": flat,
    }.items():
        files.write(level.course(), RUNNER / "levels", name)


if __name__ == "__main__":
    main()
