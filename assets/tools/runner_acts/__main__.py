"""Regenerates runner's levels and collision images: `python3 -m runner_acts`, from assets/tools."""

from pathlib import Path

from art.kit.sprite import save_png
from art.runner.collision import collision_image
from art.runner.shapes import silhouettes

from runner_acts import acts

RUNNER = Path(__file__).resolve().parents[2] / "runner"


def main() -> None:
    for name, solid in silhouettes().items():
        save_png(RUNNER / "collision" / f"{name}.png", collision_image(solid))
    for make in (acts.coast, acts.aqueduct, acts.aurora, acts.flat):
        make().write(RUNNER / "levels", make.__name__)


if __name__ == "__main__":
    main()
