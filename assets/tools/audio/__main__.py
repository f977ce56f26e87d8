"""The command line."""

import argparse
import pkgutil
import shutil
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from homes import assets_of
from outputs import writing_into

from . import games
from .files import SOUND_QUALITY, SPEECH_QUALITY, write_ogg, write_wav_loop
from .harmony import ScoreError
from .master import LevelError, Sound, master_music, master_sound
from .samples import RATE, decibels, peak, rms
from .song import Song, render


def catalogue() -> Iterator[tuple[str, str, Sound | Song]]:
    for module in pkgutil.iter_modules(games.__path__):
        package = f"{games.__name__}.{module.name}"
        for table in (
            import_module(f"{package}.sounds").SOUNDS,
            import_module(f"{package}.music").SONGS,
        ):
            for name, recipe in table.items():
                yield module.name, name, recipe


def build(folder: Path, name: str, recipe: Sound | Song) -> None:
    if isinstance(recipe, Song):
        signal, path = master_music(render(recipe)), folder / "music" / f"{name}.ogg"
        write_ogg(path, signal, recipe.quality)
    elif recipe.loops:
        signal, path = master_sound(recipe), folder / "sounds" / f"{name}.wav"
        write_wav_loop(path, signal)
    else:
        signal, path = master_sound(recipe), folder / "sounds" / f"{name}.ogg"
        write_ogg(path, signal, SPEECH_QUALITY if recipe.spoken else SOUND_QUALITY)
    print(
        f"{folder.name + '/' + path.name:28} {signal.shape[-1] / RATE:5.2f} s"
        f"  peak {decibels(peak(signal)):5.1f}  rms {decibels(rms(signal)):5.1f} dBFS"
        f"  {path.stat().st_size / 1000:3.0f} kB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="audio", description="Synthesize sounds and music.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="GAME or GAME/PIECE; default: all")
    parser.add_argument("--out", type=Path, help="default: the assets folder")
    parser.add_argument(
        "--force", action="store_true", help="with --out, replace files of your own"
    )
    arguments = parser.parse_args()

    pieces = list(catalogue())
    known = {key for game, name, _ in pieces for key in (game, f"{game}/{name}")}
    wanted = set(arguments.names) or known
    if unknown := sorted(wanted - known):
        parser.error(f"nothing is called '{unknown[0]}'; there are: {', '.join(sorted(known))}")
    if not shutil.which("oggenc"):
        sys.exit("oggenc was not found: install vorbis-tools")
    with writing_into(arguments.out, arguments.force) as out:
        for game, name, recipe in pieces:
            if not wanted & {game, f"{game}/{name}"}:
                continue
            try:
                build(assets_of(game, out), name, recipe)
            except (ScoreError, LevelError, OSError) as error:
                sys.exit(f"{game}/{name}: {error}")


if __name__ == "__main__":
    main()
