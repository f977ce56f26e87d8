"""Regenerates runner's levels and collision images: `python3 -m runner_acts`, from assets/tools."""

from pathlib import Path

from art.kit.sprite import save_png
from art.runner.collision import collision_image
from art.runner.shapes import silhouettes

from runner_acts import files, flat, glacier, ruins, seaside
from runner_acts.classic import aqueduct, aurora, coast

RUNNER = Path(__file__).resolve().parents[2] / "runner"


def main() -> None:
    for name, solid in silhouettes().items():
        save_png(RUNNER / "collision" / f"{name}.png", collision_image(solid))
    classic = {"coast": coast.course(), "aqueduct": aqueduct.course(), "aurora": aurora.course()}
    for name, course in {**classic, "flat": flat.course(belted=False)}.items():
        files.write(course, RUNNER / "rules/1/levels", name)
    acts = {**seaside.acts(), **ruins.acts(), **glacier.acts()}
    for name, course in {**acts, "flat": flat.course(belted=True)}.items():
        files.write(course.clear_run_ups(), RUNNER / "levels", name)


if __name__ == "__main__":
    main()
