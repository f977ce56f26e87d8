// The compiled program (see ../bridge.h) and its files. Each part is fetched when first needed.
import { byId, tell } from "./dom.js";
import { fetchBytes, loadScript } from "./fetching.js";
import { Store } from "./store.js";

export const LEFT = 1;
export const AIMING = 2;
export const FULL_SCREEN = 4;

const SHARE = "/share";
export const USER = "/user";

export class Program {
  #catalogue;
  #module;
  #loads = new Map();
  #soundAllowed = false;
  store;

  constructor(catalogue) {
    this.#catalogue = catalogue;
  }

  get files() {
    return this.#module.FS;
  }

  // Firefox also keeps sound suspended when there is no audio device, which no gesture mends.
  get awaitsGesture() {
    return !this.#soundAllowed && this.#module.SDL2?.audioContext?.state === "suspended";
  }

  // SDL asks only at the first key, which may be one that the browser does not count as a gesture.
  askForSound() {
    const context = this.#module?.SDL2?.audioContext;
    if (!context || navigator.userActivation?.isActive === false) return;
    this.#soundAllowed = true;
    if (context.state === "suspended") context.resume().catch(() => {});
  }

  // Makes the program ready, and with it a game of the catalogue, if one is given.
  async load(game) {
    byId("loading-label").textContent = `Loading ${game?.title ?? document.title}`;
    const started = this.#once("program", () => this.#start());
    const unpack = (bundle) =>
      this.#once(bundle.url, async () => {
        const [bytes] = await Promise.all([fetchBytes(bundle), started]);
        this.#unpack(bytes);
      });
    await Promise.all([started, ...(game ? [this.#catalogue.common, game.files] : []).map(unpack)]);
  }

  call(name, ...values) {
    return this.#call(name, "number", values);
  }

  text(name, ...values) {
    return this.#call(name, "string", values);
  }

  // For the functions that return an error. Its paths lose the folders that the user never sees.
  attempt(name, ...values) {
    const error = this.text(name, ...values);
    if (error) throw new Error(error.replace(/\/(uploads\/\d+|user\/recordings|share)\//g, ""));
  }

  write(path, bytes) {
    this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.files.writeFile(path, bytes, { canOwn: true });
  }

  exists(path) {
    return this.files.analyzePath(path).exists;
  }

  #call(name, result, values) {
    return this.#module.ccall(`rp_web_${name}`, result, values.map((value) => typeof value), values);
  }

  // A load that fails is forgotten, so that it can be tried again.
  #once(key, load) {
    if (!this.#loads.has(key)) {
      this.#loads.set(key, load());
      this.#loads.get(key).catch(() => this.#loads.delete(key));
    }
    return this.#loads.get(key);
  }

  async #start() {
    const { wasm, script } = this.#catalogue;
    const [wasmBinary] = await Promise.all([fetchBytes(wasm), loadScript(script)]);
    this.#module = await globalThis.createReprise({
      wasmBinary,
      canvas: byId("canvas"),
      arguments: [`${SHARE}/assets`, USER],
      printErr: console.error,
    });
    this.store = new Store(this, USER, tell);
    await this.store.open(this.#storeName());
  }

  // Two copies of the collection on one host keep their files apart. A game that is alone goes by
  // its own names, since a host may give each upload another folder.
  #storeName() {
    const { alone, games } = this.#catalogue;
    return alone ? `game ${games[0].id} ${games[0].title}` : `reprise ${new URL(".", location).pathname}`;
  }

  // The kit's website.py writes the format.
  #unpack(bytes) {
    let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
    for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
      this.write(`${SHARE}/${path}`, bytes.subarray(at, at + size));
      at += size;
    }
  }
}
