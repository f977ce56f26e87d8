"""Colours, and the four themes."""

from dataclasses import dataclass

from art.kit.colour import Ramp, colour, ramp

INK = colour("26162c")
CREAM = colour("fff0d0")
FUR = ramp("8a3220 c85424 f08434 ffb460")
SCARF = ramp("1c6c9c 38b4e0")
SHELL = ramp("34205c 5c3498 8c54d0 c898f8")
GOLD = ramp("8c4c14 d88c1c ffcc38 fff4a8")
WOOD = ramp("4c2820 7c4428 ac6c38 dca058")
IRON = ramp("2c2c44 484c68 747c9c b4bcd4")
RED = ramp("8c1c34 d83c40 ff7c60")
GREEN = ramp("1c5438 38903c 70c840 c0ec68")
ICE = ramp("3c6cb0 70b4e8 b0e4fc ffffff")
WOOL = ramp("787898 b4b4cc e4e4f0 ffffff")


@dataclass(frozen=True)
class Theme:
    name: str
    sky: Ramp  # from the top down
    haze: Ramp
    far: Ramp
    near: Ramp
    soil: Ramp
    turf: Ramp
    brick: Ramp
    leaf: Ramp
    bloom: Ramp

    @property
    def prefix(self) -> str:
        return "" if self.name == "meadow" else f"{self.name}_"


THEMES = (
    Theme(
        "meadow",
        sky=ramp("4894e4 64b0f0 8ccef8 bce8f8 e8f8e4"),
        haze=ramp("b4d8f4 dceefc ffffff"),
        far=ramp("78a4d0 90bcdc e0f0f8"),
        near=ramp("4c9c84 60b088 80c890"),
        soil=ramp("58302c 7c4830 986038 b8804c"),
        turf=ramp("246838 40a038 78cc40 c0ec68"),
        brick=ramp("5c2c30 a04c3c c86c48 eca070"),
        leaf=ramp("1c5438 2c7c3c 4ca840 8cd450"),
        bloom=ramp("f06890 ffffff"),
    ),
    Theme(
        "grotto",
        sky=ramp("0c0c24 101834 142848 183c58 1c5464"),
        haze=ramp("141e3c 182848 1c3454"),
        far=ramp("142440 1c3854 285068"),
        near=ramp("101830 182644 243858"),
        soil=ramp("282044 3c3460 50487c 70689c"),
        turf=ramp("145060 1c8484 38c4a8 a0f8d8"),
        brick=ramp("242c54 44609c 6084c0 9cc0e8"),
        leaf=ramp("5c2068 a03490 e060b0 ffb0dc"),
        bloom=ramp("58e0f8 e0ffff"),
    ),
    Theme(
        "canyon",
        sky=ramp("54347c 984884 e06c74 fca068 ffdc90"),
        haze=ramp("c45c80 f48c80 ffc49c"),
        far=ramp("b05c74 cc7478 f09c80"),
        near=ramp("703458 88405c a85460"),
        soil=ramp("58242c 843830 a85038 c87448"),
        turf=ramp("a05c30 dc9848 f8c468 fff0a8"),
        brick=ramp("5c3834 a87c58 d0a470 f4d8a0"),
        leaf=ramp("1c4440 2c6c48 4c9450 90c468"),
        bloom=ramp("ff6088 ffe070"),
    ),
    Theme(
        "summit",
        sky=ramp("0c1034 182058 283c7c 40609c 6c8cb8"),
        haze=ramp("283c78 385490 5474ac"),
        far=ramp("344884 48609c b0c8ec"),
        near=ramp("1c2c58 243c68 4c6c9c"),
        soil=ramp("282c4c 404868 586484 7884a4"),
        turf=ramp("7494cc b0ccf0 e4f0ff ffffff"),
        brick=ramp("28508c 58a0d4 88ccec dcf8ff"),
        leaf=ramp("10343c 1c5450 307464 e4f0ff"),
        bloom=ramp("f05060 ffffff"),
    ),
)
