"""The look of each act."""

from dataclasses import dataclass, replace

from art.kit.colour import Ramp, colour, ramp

INK = colour("1a1230")
GOLD = ramp("6a3408 b06810 e8a018 ffd840 fff8b8")
STEEL = ramp("1e2038 485070 8088a8 bcc4dc f4f8ff")
CORAL = ramp("4a1028 a02040 e04050 ff7868 ffc0a0")
TEAL = ramp("0c3848 109098 30d8c0 c8fff0")
COPPER = ramp("48200c 984018 d87028 f8a850 ffe0a8")
PLUM = ramp("201038 403078 6850b0 9880e0 d0c0ff")
WOOD = ramp("341c20 60342c 8c5438 b87c4c")


@dataclass(frozen=True)
class Look:
    sky: Ramp  # From the top down.
    cloud: Ramp
    far: Ramp
    near: Ramp
    rock: Ramp
    turf: Ramp
    track: Ramp
    leaves: Ramp


LOOKS = {
    "coast": Look(
        sky=ramp("2060d8 3088e8 50b0f0 88d8f8 c8f4f8"),
        cloud=ramp("98c8f0 c0e0f8 e8f6ff ffffff"),
        far=ramp("1868c0 2088d0 38b0dc 78dce8 e0fcff"),
        near=ramp("186878 208888 38a890 68c898"),
        rock=ramp("50283c 8c4844 c07450 e0a068 f4cc90"),
        turf=ramp("0c4838 187c38 38b038 80dc40 d0f870"),
        track=ramp("482048 b84058 f07068 f8e8d0 ffffff"),
        leaves=ramp("0c3c38 187040 30a448 78d450"),
    ),
    "aqueduct": Look(
        sky=ramp("483878 885090 d07088 f8a078 ffd898"),
        cloud=ramp("a05c90 d87c90 f8a890 ffd8b0"),
        far=ramp("94606c ac7074 c4847c dc9c88 f8c8a0"),
        near=ramp("483444 5c404c 785054 986460"),
        rock=ramp("242440 404868 60708c 8898a8 b8c4c4"),
        turf=ramp("501c30 9c3030 dc6028 f89c30 ffdc68"),
        track=ramp("183848 287880 48b0a0 e8d8a8 fff8e0"),
        leaves=ramp("501c30 a83430 e46c28 fcb040"),
    ),
    "aurora": Look(
        sky=ramp("080820 101038 182058 203c78 306890"),
        cloud=ramp("30e8a018 30e8a040 48f0b078 a0ffd8b0"),
        far=ramp("203468 284880 386098 6890c0 b0d0f0"),
        near=ramp("0c1838 142448 1c345c 486c98"),
        rock=ramp("181848 2c3488 4058b8 6088d8 98c4f4"),
        turf=ramp("303878 7888c8 b0c4ec e0ecff ffffff"),
        track=ramp("281850 7838a8 b868d8 b8f4f8 ffffff"),
        leaves=ramp("0c2838 145058 288078 d8ecff"),
    ),
}

# Other hours and places behind the same ground.
BACKDROPS = {
    "reef": replace(
        LOOKS["coast"],
        sky=ramp("282068 583890 b85898 f89078 ffd890"),
        cloud=ramp("784898 b86098 f09098 ffd0a8"),
        far=ramp("302878 504090 8858a0 e08898 ffe0a8"),
        near=ramp("181c48 202c60 304078 486090"),
    ),
    "foundry": replace(
        LOOKS["aqueduct"],
        sky=ramp("180c18 301020 581824 983020 e06828"),
        cloud=ramp("281420 401c28 602830 884030"),
        far=ramp("401820 502024 642828 803430 b85030"),
        near=ramp("180c18 24121c 341a24 58282c"),
    ),
    "summit": replace(
        LOOKS["aurora"],
        sky=ramp("3048a0 5878c8 98a8e0 f0c0d0 fff0c8"),
        cloud=ramp("b0a8e0 d8c0e8 f8e0e8 ffffff"),
        far=ramp("7878c0 8888cc a8a0d8 e0c8e8 fff0f0"),
        near=ramp("384880 485c98 6078b0 b8c8e8"),
    ),
}
