"""The tool that makes a fighter, on generated footage whose silhouettes are known."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from art.duel.fighters import takes_of
from footage import clips, keying, making
from PIL import Image
from studio import acting, camera, cast
from studio.clay import Stuff
from support import ASSETS, FILES, REPLAYS, final_hash, replace_once, trace, write_replay

pytestmark = pytest.mark.sweep

SKINS = ["f6d2b8", "d8a070", "9a6844", "553524"]
WALLS = {"red": cast.RED_WALL, "green": cast.GREEN_WALL}


def docker_with(skin):
    bare = Stuff(skin, gloss=0.2)
    return replace(cast.odo(), skin=bare, upper_arm=[(0, bare)], forearm=[(0, bare)], fist=bare)


def encode(frames, path, flags="-pix_fmt yuv420p"):
    height, width = frames[0].shape[:2]
    command = f"ffmpeg -v error -f rawvideo -pix_fmt rgb24 -s {width}x{height} -r 30 -i -"
    command += f" -c:v libx264 -preset ultrafast {flags}"
    subprocess.run([*command.split(), path], input=np.stack(frames).tobytes(), check=True)


def overlap(frame, truth, find_subject=keying.subject_mask):
    mask = find_subject(frame, keying.find_wall(frame))
    return (mask & truth).sum() / (mask | truth).sum()


@pytest.mark.parametrize("wall", WALLS)
def test_the_mask_is_the_silhouette(wall, tmp_path):
    poses = [acting.GUARD, acting.unarmed()["high_kick"][4]]
    shots = [shot for s in SKINS for shot in camera.film(docker_with(s), poses, WALLS[wall], 2.1)]
    encode([frame for frame, _ in shots], tmp_path / "clip.mp4")
    decoded = zip(clips.read_frames(tmp_path / "clip.mp4"), shots, strict=True)
    plain = min(overlap(frame, truth) for frame, truth in shots)
    compressed = min(overlap(frame, truth) for frame, (_, truth) in decoded)
    print(f"{wall}: {plain:.3f}, and {compressed:.3f} after H.264")
    assert min(plain, compressed) >= 0.97


def test_the_floor_a_mark_on_the_wall_and_the_fringe_go():
    filmed, truth = next(camera.film(cast.odo(), [acting.GUARD], cast.GREEN_WALL))
    frame = filmed.copy()
    frame[-20:] = frame[:, :30] = (120, 100, 90)
    frame[60:80, 500:520] = 230
    assert overlap(frame, truth) >= 0.97

    def green_pixels(picture):
        red, green, blue = picture[truth][:, :3].astype(int).T
        return np.count_nonzero(green > np.maximum(red, blue) + 12)

    assert green_pixels(keying.clean_fringe(frame, truth)) < green_pixels(frame) / 10


def still(name):
    return np.array(Image.open(FILES / name).convert("RGB"))


def figure_in(name):
    """Its wall is of one colour."""
    return (still(name) != still(name)[0, 0]).any(axis=2)


def test_a_person_who_fills_the_frame_is_whole():
    frame, truth = still("tall.png"), figure_in("tall.png")
    assert overlap(frame, truth) >= 0.99
    cropped = np.s_[8:-8]
    assert overlap(frame[cropped], truth[cropped]) >= 0.99
    narrow = np.s_[:, 186:304]
    assert overlap(frame[narrow], truth[narrow]) >= 0.99


def test_a_rail_behind_the_person_goes():
    frame, truth = still("good.png"), figure_in("good.png")
    frame[120:126][~truth[120:126]] = 200
    assert overlap(frame, truth) >= 0.99


def test_a_bright_patch_of_wall_goes():
    assert overlap(still("hotspot.png"), figure_in("good.png")) >= 0.99


@pytest.mark.parametrize("wall", WALLS)
def test_a_lamp_on_a_noisy_wall_goes(wall):
    frame, truth = next(camera.film(docker_with(SKINS[1]), [acting.GUARD], WALLS[wall], 2.1))
    y, x = np.indices(truth.shape)
    lamp = 130 * np.exp(-((x - 430) ** 2 + (y - 400) ** 2) / 9800) * ~truth
    assert overlap(np.minimum(frame + lamp[..., None], 255).astype(np.uint8), truth) >= 0.97


@pytest.mark.parametrize("skin", SKINS)
def test_blurred_skin_is_no_bright_patch_of_a_red_wall(skin):
    frame, truth = next(camera.film(docker_with(skin), [acting.GUARD], cast.RED_WALL, 2.1))
    moving = np.mean([np.roll(frame, x, axis=1) for x in range(-10, 11)], axis=0).astype(np.uint8)
    covered = np.all([np.roll(truth, x, axis=1) for x in range(-10, 11)], axis=0)
    assert keying.subject_mask(moving, keying.find_wall(moving))[covered].mean() >= 0.995


def test_hdr_video_has_the_colours_and_the_mask_of_a_photo():
    frame, photo = next(clips.read_frames(FILES / "cloth_hlg.mov")), still("cloth.png")
    for wall_shirt_or_skin in ((5, 5), (100, 240), (45, 240)):
        assert frame[wall_shirt_or_skin] == pytest.approx(photo[wall_shirt_or_skin], abs=6)
    # The video is coarse, and has blocks round the figure.
    truth = figure_in("cloth.png")
    assert overlap(frame, truth, keying.hdr_subject_mask) >= 0.96
    (cutout,) = making.cut_out("jab", [frame], making.Key(), clips.is_hdr(FILES / "cloth_hlg.mov"))
    assert np.count_nonzero(cutout.picture[..., 3]) == pytest.approx(truth.sum(), rel=0.04)


@pytest.mark.parametrize("wall", WALLS)
@pytest.mark.parametrize("transfer", clips.HDR_TRANSFERS)
def test_the_mask_of_hdr_video_is_the_silhouette(wall, transfer, tmp_path):
    shots = [next(camera.film(docker_with(s), [acting.GUARD], WALLS[wall], 2.1)) for s in SKINS]
    convert = "format=gbrp,zscale=tin=bt709:pin=bt709:min=gbr:rin=full"
    convert += f":t={transfer}:p=bt2020:m=bt2020nc:r=tv:npl=203,format=yuv420p10le"
    flags = f"-vf {convert} -color_trc {transfer} -color_primaries bt2020 -colorspace bt2020nc"
    encode([frame for frame, _ in shots], tmp_path / "clip.mov", f"{flags} -crf 18")
    decoded = zip(clips.read_frames(tmp_path / "clip.mov"), shots, strict=True)
    least = min(overlap(frame, truth, keying.hdr_subject_mask) for frame, (_, truth) in decoded)
    print(f"{wall}: {least:.3f} as {transfer}")
    assert least >= 0.96


def test_the_lack_of_numpy_is_named(build):
    command = [sys.executable, "-I", "-S", build / "bin/reprise-make-fighter", "sam", "clips"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert result.stderr.startswith("The fighter tool needs numpy and Pillow")


@pytest.fixture(scope="module")
def filmed(tmp_path_factory):
    """Small footage of every action. The jab is a video, with a wait at each end."""
    folder = tmp_path_factory.mktemp("clips")
    for action, poses in takes_of("brawler").items():
        shown = poses if action == "jab" else poses[::2]
        frames = [frame for frame, _ in camera.film(cast.nima(), shown, cast.GREEN_WALL, 0.8)]
        if action == "jab":
            encode([frames[0]] * 12 + frames + [frames[-1]] * 5, folder / "Jab.MP4")
            continue
        (folder / action).mkdir()
        for number, frame in enumerate(frames, 8):
            Image.fromarray(frame).save(folder / action / f"{number}.bmp")
    return folder


def make(assets, *arguments):
    command = [sys.executable, ASSETS / "tools/make_fighter.py", "--assets", assets, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_a_filmed_friend_plays_in_duel(headless, desk, filmed, assets, tmp_path):
    result = make(assets, "sam", filmed)
    assert (result.returncode, result.stderr) == (0, "")
    assert "[7/14] Jab.MP4 ... 26 frames" in result.stdout
    folder = assets / "duel/fighters/sam"
    assert Image.open(folder / "contact-sheet.png").height > 13 * 100

    actions = json.loads((folder / "fighter.json").read_text())["actions"]
    idle, jab = (np.array(Image.open(folder / f"{name}.png")) > 0 for name in ("idle", "jab"))
    assert abs(len(idle) - 176) <= 8
    frames = np.hsplit(jab, actions["jab"]["frames"])
    assert all(frame[-2].any() for frame in frames)
    reaches = [np.flatnonzero(frame.any(axis=0))[-1] for frame in frames]
    assert np.argmax(reaches) == actions["jab"]["strike"]
    assert reaches[0] < max(reaches) - 15

    listed = json.loads(headless("list", "--json", "--assets", assets).stdout)
    options = next(game for game in listed if game["game"] == "duel")["options"]
    assert options["fighter"] == options["rival"] == ["ansel", "isaura", "odo", "pim", "sam"]

    # A brawler is a brawler, so the bot's win with Odo is a win for Sam.
    bundled = REPLAYS / "duel/wharf.replay"
    replay = shutil.copy(bundled, tmp_path / "sam.replay")
    replace_once(replay, "option fighter odo", "option fighter sam")
    assert " status won " in headless("run", replay, "--assets", assets).stdout
    assert final_hash(headless, bundled, "--assets", assets) == final_hash(headless, bundled)
    assert headless("verify", REPLAYS / "duel", "--assets", assets).stderr == ""

    shot = tmp_path / "sam.png"
    arguments = ("--replay", replay, "--tick", 120, "--screenshot", shot, "--assets", assets)
    assert desk.run(*arguments) == (0, "")
    red, green, blue = np.array(Image.open(shot).convert("RGB"), int)[380:520, 280:400].T
    indigo_trousers = (blue > red + 40) & (abs(red - green) < 16)
    assert indigo_trousers.sum() > 1000


def test_a_fighter_is_replaced_by_one_who_faces_the_other_way(filmed, assets):
    result = make(assets, "odo", filmed, "--force", "--flip", "--key", "green", "--style", "sword")
    assert (result.returncode, result.stderr) == (0, "")
    fighters = assets / "duel/fighters"
    assert sorted(path.name for path in fighters.iterdir()) == ["ansel", "isaura", "odo", "pim"]
    written = json.loads((fighters / "odo/fighter.json").read_text())
    assert written["moves"] == "sword"
    # The jab now reaches left, which leaves the feet in the right half of the picture.
    assert written["actions"]["jab"]["origin"][0] > 0.55


def empty_wall(folder):
    for path in (folder / "block").iterdir():
        Image.new("RGB", (296, 256), cast.GREEN_WALL).save(path)


def white_wall(folder):
    Image.new("RGB", (296, 256), "white").save(folder / "idle/8.bmp")


def broken_video(folder):
    shutil.rmtree(folder / "idle")
    (folder / "idle.mov").write_text("not a video")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (empty_wall, "clips/block: nobody can be told from the wall"),
        (white_wall, "clips/idle: there is no wall of a strong colour"),
        (broken_video, "clips/idle.mov: ffmpeg cannot read this video"),
        (lambda folder: shutil.rmtree(folder / "rise"), "clips: there is no clip of rise;"),
        (lambda folder: (folder / "walk/9.bmp").write_text("?"), "walk/9.bmp: cannot read"),
    ],
    ids=["empty", "white", "broken", "missing", "image"],
)
def test_bad_footage_is_named_and_nothing_is_written(filmed, assets, tmp_path, spoil, message):
    def files():
        return {path: path.lstat().st_mtime_ns for path in (assets / "duel").rglob("*")}

    before = files()
    spoil(shutil.copytree(filmed, tmp_path / "clips"))
    result = make(assets, "odo", tmp_path / "clips", "--force")
    assert result.returncode == 2
    assert message in result.stderr
    assert files() == before


def test_a_fighter_is_not_replaced_unasked(filmed, assets):
    result = make(assets, "odo", filmed)
    assert (result.returncode, "--force replaces it" in result.stderr) == (2, True)


def test_a_replay_names_the_fighter_that_it_lacks(headless, replay):
    result = headless("run", write_replay(replay, "game duel\noption rival sam\n1 -\n"))
    assert result.returncode == 2
    assert f'{replay}:3: unknown rival "sam"' in result.stderr
    write_replay(replay, "game duel\noption rival ODO\n1 -\n")
    assert trace(headless, replay, "player2.fighter.who")[0]["player2.fighter.who"] == "odo"


def test_a_fighter_with_an_action_missing_is_refused(headless, assets):
    replace_once(assets / "duel/fighters/odo/fighter.json", '"heavy"', '"hefty"')
    result = headless("check", assets / "duel")
    assert 'odo/fighter.json:5: actions: the key "heavy" is missing' in result.stderr
