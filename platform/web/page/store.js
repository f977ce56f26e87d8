// Keeps a folder of the program's in IndexedDB. Emscripten's IDBFS mirrors a whole folder, so one
// tab would erase another's recordings; this writes only what this tab has changed. It then tells the
// other tabs, since the program makes each change of settings or scores to the file as it finds it.

const TABLE = "files";
const SAVE_EVERY_MILLISECONDS = 1000;

const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = (event) => reject(event.target.error);
  });

export class Store {
  #program;
  #folder;
  #tell;
  #database;
  #tabs;
  #saved = new Map(); // from a path to its stamp when it was last read or written
  #troubled = false;

  constructor(program, folder, tell) {
    this.#program = program;
    this.#folder = folder;
    this.#tell = tell;
  }

  async open(name) {
    this.#program.files.mkdirTree(this.#folder);
    try {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "path" });
      this.#database = await answerTo(request);
      this.#tabs = new BroadcastChannel(name);
      this.#tabs.onmessage = ({ data }) => this.#hear(data);
    } catch (error) {
      this.#complain(error);
      return;
    }
    await this.refresh();
    setInterval(() => this.save(), SAVE_EVERY_MILLISECONDS);
    addEventListener("focus", () => this.refresh());
  }

  // What could not be saved is tried again the next time.
  async save() {
    const stamps = this.#stamps();
    const changed = [...new Set([...stamps.keys(), ...this.#saved.keys()])].filter(
      (path) => stamps.get(path) !== this.#saved.get(path),
    );
    if (!this.#database || changed.length === 0) return;
    try {
      const transaction = this.#database.transaction(TABLE, "readwrite");
      const table = transaction.objectStore(TABLE);
      for (const path of changed) {
        if (!stamps.has(path)) table.delete(path);
        else table.put({ path, stamp: stamps.get(path), bytes: this.#program.files.readFile(path) });
      }
      transaction.commit();
      await answerTo(transaction);
    } catch (error) {
      this.#complain(error);
      return;
    }
    this.#troubled = false;
    for (const path of changed) {
      if (stamps.has(path)) this.#saved.set(path, stamps.get(path));
      else this.#saved.delete(path);
    }
    this.#tabs.postMessage({
      written: changed.filter((path) => stamps.has(path)),
      removed: changed.filter((path) => !stamps.has(path)),
    });
  }

  // Another tab cannot know what is open here, so what it prunes of that is saved again.
  #hear({ written, removed }) {
    const stem = (path) => path.replace(/\.(replay|golden|level\/.*)$/, "");
    const open = this.#program.text("open_files").split("\n").map(stem);
    const needed = removed.filter((path) => open.includes(stem(path)));
    for (const path of needed) this.#saved.delete(path);
    if (needed.length > 0) this.save();
    this.refresh(written);
  }

  // Takes in what was saved earlier or by another tab, apart from files that this one has changed.
  async refresh(paths) {
    if (!this.#database) return;
    let rows;
    try {
      const table = this.#database.transaction(TABLE).objectStore(TABLE);
      const requests = paths?.map((path) => table.getAll(path)) ?? [table.getAll()];
      rows = (await Promise.all(requests.map(answerTo))).flat();
    } catch (error) {
      this.#complain(error);
      return;
    }
    const stamps = this.#stamps();
    for (const { path, stamp, bytes } of rows) {
      if (stamp !== stamps.get(path) && stamps.get(path) === this.#saved.get(path)) {
        const time = parseInt(stamp);
        this.#program.write(path, bytes);
        this.#program.files.utime(path, time, time);
        this.#saved.set(path, stamp);
      }
    }
  }

  #stamps(folder = this.#folder, stamps = new Map()) {
    const files = this.#program.files;
    for (const name of files.readdir(folder).filter((each) => !each.startsWith("."))) {
      const path = `${folder}/${name}`;
      const { mode, mtime, size } = files.stat(path);
      if (files.isDir(mode)) this.#stamps(path, stamps);
      else stamps.set(path, `${mtime.getTime()} ${size}`);
    }
    return stamps;
  }

  #complain(error) {
    if (!this.#troubled) {
      this.#tell(
        `This browser is not keeping your plays, scores and settings (${error?.message}). ` +
          "You can still play, and download replays.",
      );
    }
    this.#troubled = true;
  }
}
