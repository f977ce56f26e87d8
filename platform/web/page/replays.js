// Replays on their way in and out, and the list of recordings.
import { byId, fromTemplate, telling } from "./dom.js";
import { USER } from "./program.js";

const RECORDINGS = `${USER}/recordings`;
const OUTGOING = "/tmp/outgoing.replay";
const RECORDING_NAME = /^(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)\d\d-\d\d-(\w+)-(.*)\.replay$/;
const LARGEST_FILE = 256 << 20;
const DOWNLOAD_MILLISECONDS = 60000;
const DOWNLOAD_GAP_MILLISECONDS = 500;

const goldenOf = (path) => path.replace(/(\.[^./]*)?$/, ".golden");

function textOf(bytes) {
  const encodings = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(encodings[bytes.subarray(0, 2).join()]).decode(bytes);
}

function offer(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

// Safari is reported to drop a download when another starts in the same task.
async function offerInTurn(files) {
  for (const [index, { name, bytes }] of files.entries()) {
    if (index > 0) await new Promise((resolve) => setTimeout(resolve, DOWNLOAD_GAP_MILLISECONDS));
    offer(name, bytes);
  }
}

export class Replays {
  #program;
  #games;
  #show;
  #uploads = 0;

  // `show` puts a replay on screen, given its game, which is loaded.
  constructor(program, games, show) {
    this.#program = program;
    this.#games = games;
    this.#show = show;
  }

  async watch(path) {
    const game = await this.#loadGameOf(path);
    this.#program.attempt("check", path);
    this.#show(game, path);
  }

  // Takes a replay, and with it, optionally, its golden.
  async upload(files) {
    const goldens = files.filter((file) => /\.golden$/i.test(file.name));
    const replays = files.filter((file) => !goldens.includes(file));
    if (replays.length !== 1 || goldens.length > 1) {
      throw new Error("Choose one replay, with its golden or without.");
    }
    await this.#program.load();
    const path = `/uploads/${++this.#uploads}/${replays[0].name}`;
    for (const file of files) {
      if (file.size > LARGEST_FILE) throw new Error(`${file.name}: this file is too large`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      this.#program.write(file === replays[0] ? path : goldenOf(path), bytes);
    }
    await this.watch(path);
  }

  async download(path) {
    let source = OUTGOING;
    try {
      await this.#loadGameOf(path);
      this.#program.attempt("send", path, OUTGOING);
    } catch (error) {
      source = path;
      throw new Error(`${error.message} (the files are downloaded as they are)`);
    } finally {
      const files = [(same) => same, goldenOf]
        .filter((name) => this.#program.exists(name(source)))
        .map((name) => ({
          name: name(path).split("/").pop(),
          bytes: this.#program.files.readFile(name(source)),
        }));
      await offerInTurn(files);
    }
  }

  async list() {
    await this.#program.load();
    await this.#program.store.refresh();
    const names = this.#program.exists(RECORDINGS) ? this.#program.files.readdir(RECORDINGS) : [];
    const rows = names.filter((name) => RECORDING_NAME.test(name)).sort().reverse();
    byId("recordings-note").textContent = rows.length
      ? "Your latest plays. A download is a replay and its golden."
      : "Play a game, and it will be here.";
    byId("recordings").querySelector("ul").replaceChildren(...rows.map((name) => this.#row(name)));
    byId("recordings").showModal();
  }

  #row(name) {
    const [, day, hour, minute, id, level] = name.match(RECORDING_NAME);
    const row = fromTemplate("recording");
    const [watch, download] = row.querySelectorAll("button");
    const title = this.#games.find((game) => game.id === id)?.title ?? id;
    const time = new Date(`${day}T${hour}:${minute}Z`);
    row.querySelector("span").textContent = `${title}: ${level}`;
    row.querySelector("time").textContent = time
      .toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    watch.onclick = telling(() => {
      byId("recordings").close();
      return this.watch(`${RECORDINGS}/${name}`);
    });
    download.onclick = telling(() => this.download(`${RECORDINGS}/${name}`));
    return row;
  }

  // This only guesses which files to fetch. What is wrong with a replay, the program says.
  async #loadGameOf(path) {
    const text = textOf(this.#program.files.readFile(path));
    const id = text.match(/^[ \t]*game[ \t]+"?(\w+)/im)?.[1].toLowerCase();
    const game = this.#games.find((each) => each.id.toLowerCase() === id);
    await this.#program.load(game);
    return game;
  }
}
