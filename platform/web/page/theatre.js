// The open game: its frames, and what only the page can do for it.
import { byId, tell } from "./dom.js";
import { AIMING, FULL_SCREEN, LEFT } from "./program.js";

const canvas = byId("canvas");
const SITE_TITLE = document.title;

// SDL would swallow these: reloading, the address bar, zoom, and the way out of the canvas.
const isBrowserKey = ({ code, ctrlKey, metaKey, shiftKey }) =>
  metaKey ||
  /^F(5|6|12)$/.test(code) ||
  (shiftKey && code === "Tab") ||
  (ctrlKey && /^(Key[RL]|Equal|Minus|Digit0)$/.test(code));

// After a refusal, the hint asks for a click.
const lockPointer = () => Element.prototype.requestPointerLock?.call(canvas)?.catch(() => {});

export class Theatre {
  #program;
  #games;
  #onLeave;
  #wants = 0;
  #nextFrame;
  game = null;

  constructor(program, games, onLeave) {
    this.#program = program;
    this.#games = games;
    this.#onLeave = onLeave;
    // These come before SDL's own listeners, and so can keep an event from it.
    this.#guardKeys();
    this.#guardPointer();
    this.#watchInterruptions();
    for (const gesture of ["keydown", "mousedown", "touchend"]) {
      addEventListener(gesture, () => program.askForSound(), { capture: true });
    }
    for (const dialog of document.querySelectorAll("dialog")) {
      dialog.addEventListener("close", () => this.game && canvas.focus());
    }
    // SDL measures the canvas only when the window's size changes.
    new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
  }

  open(game) {
    this.close();
    this.#program.attempt("open", game.id);
    this.game = game;
    this.#show();
    canvas.focus();
    this.#nextFrame = requestAnimationFrame((time) => this.#frame(time));
  }

  close() {
    if (!this.game) return;
    this.#program.call("close");
    this.#program.store.save();
    this.#stop();
  }

  interrupt() {
    if (!this.game) return;
    this.#program.call("interrupt");
    this.#program.store.save();
  }

  // Whether the game stays open, to ask before its play is ended.
  asksToLeave() {
    if (!this.#hasRunToLose()) return false;
    this.#program.call("ask_to_leave");
    canvas.focus();
    return true;
  }

  // A replay is shown over the open game, whose play waits, even if it is of another game.
  watch(path) {
    this.#program.call("watch", path);
    this.#followGame();
    canvas.focus();
  }

  #hasRunToLose() {
    return this.game !== null && this.#program.call("has_run_to_lose") !== 0;
  }

  #followGame() {
    const id = this.#program.text("game");
    if (id === this.game.id) return;
    this.game = this.#games.find((game) => game.id === id);
    history.replaceState(null, "", `#${id}`);
    this.#show();
  }

  #stop() {
    cancelAnimationFrame(this.#nextFrame);
    this.game = null;
    this.#follow(0);
    this.#show();
  }

  #show() {
    document.body.classList.toggle("playing", this.game !== null);
    const isNamed = this.game && this.#games.length > 1;
    document.title = isNamed ? `${this.game.title} · ${SITE_TITLE}` : SITE_TITLE;
    byId("theatre").inert = !this.game;
    byId("title").textContent = this.game?.title ?? "";
  }

  #frame(time) {
    try {
      this.#follow(this.#program.call("frame", time));
      this.#followGame();
    } catch (error) {
      this.#break(`The program failed (${error.message}).`);
      throw error;
    }
    if (this.#wants & LEFT) this.#onLeave();
    else this.#nextFrame = requestAnimationFrame((next) => this.#frame(next));
  }

  #break(cause) {
    this.#program.store.save();
    this.#stop();
    tell(`${cause} Your play is among the recordings. The page will now reload.`);
    byId("notice").addEventListener("close", () => location.reload());
  }

  #follow(wants) {
    const changed = wants ^ this.#wants;
    const locked = document.pointerLockElement === canvas;
    this.#wants = wants;
    if (changed & wants & AIMING && !locked) lockPointer();
    if (!(wants & AIMING) && locked) document.exitPointerLock();
    if (changed & FULL_SCREEN) this.#fill(Boolean(wants & FULL_SCREEN));
    let hint = "";
    if (wants & AIMING && !locked) hint = "Click to aim with the mouse";
    else if (this.game && this.#program.awaitsGesture) hint = "Press a key or click for sound";
    byId("hint").hidden = !hint;
    if (byId("hint").textContent !== hint) byId("hint").textContent = hint;
  }

  // A browser allows full screen only just after a gesture, and the setting follows what it did.
  async #fill(wanted) {
    if (wanted === Boolean(document.fullscreenElement)) return;
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      this.#noteFullScreen();
    }
  }

  #noteFullScreen() {
    if (this.game) this.#program.call("set_full_screen", Boolean(document.fullscreenElement));
  }

  #guardKeys() {
    canvas.addEventListener("keydown", (event) => {
      if (isBrowserKey(event)) {
        event.stopImmediatePropagation();
      } else if (event.repeat) {
        // It may be the key that chose the game, which SDL would take for a new press.
        event.stopImmediatePropagation();
        event.preventDefault();
      }
    });
  }

  #guardPointer() {
    // SDL would ask for the lock too, but only at the next key, which may be the one that pauses.
    canvas.requestPointerLock = () => {};
    const awaitsLock = () => this.#wants & AIMING && document.pointerLockElement !== canvas;
    canvas.addEventListener("mousemove", (event) => awaitsLock() && event.stopImmediatePropagation());
    canvas.addEventListener("mousedown", (event) => {
      canvas.focus();
      if (awaitsLock()) {
        event.stopImmediatePropagation();
        lockPointer();
      }
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  #watchInterruptions() {
    canvas.addEventListener("blur", () => this.interrupt());
    addEventListener("beforeunload", (event) => {
      this.interrupt();
      if (this.#hasRunToLose()) event.preventDefault();
    });
    addEventListener("pagehide", () => this.interrupt());
    document.addEventListener("visibilitychange", () => document.hidden && this.interrupt());
    // The browser keeps to itself the Escape that frees the pointer.
    document.addEventListener("pointerlockchange", () => {
      if (!document.pointerLockElement && this.#wants & AIMING) this.interrupt();
    });
    document.addEventListener("fullscreenchange", () => this.#noteFullScreen());
    canvas.addEventListener("webglcontextlost", () => {
      this.interrupt();
      this.#break("The browser took the graphics away.");
    });
  }
}
