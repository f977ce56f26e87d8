// Joins the page's parts. The address says which game is open, as in #pong. A site
// whose catalogue is `alone` has one game, which is always open, and no list.
import { byId, telling } from "./dom.js";
import { Program } from "./program.js";
import { Replays } from "./replays.js";
import { fillShelf, focusCard } from "./shelf.js";
import { Theatre } from "./theatre.js";

function findLack({ alone }) {
  const needs = alone ? "This game needs" : "The games need";
  if (!globalThis.WebAssembly) return `${needs} WebAssembly, which this browser does not offer.`;
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context
    ? ""
    : `${needs} WebGL2, which this browser does not offer. ` +
        "Turn on its graphics acceleration, or try another browser.";
}

async function fetchCatalogue() {
  const response = await fetch("catalogue.json", { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) throw new Error("catalogue.json did not load. Try reloading the page.");
  return response.json();
}

function takeFiles(replays) {
  const upload = telling((files) => files.length && replays.upload(files));
  byId("upload").onchange = ({ target }) => {
    upload([...target.files]);
    target.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    upload([...event.dataTransfer.files]);
  });
}

function connectButtons(program, theatre, replays) {
  const actions = {
    upload: () => byId("upload").click(),
    recordings: () => replays.list(),
    settings: () => program.call("show_settings"),
    fullScreen: () => program.call("set_full_screen", true),
    download() {
      const path = program.text("recording");
      return path ? replays.download(path) : replays.list();
    },
  };
  for (const button of document.querySelectorAll("[data-does]")) {
    button.onclick = telling(() => {
      theatre.interrupt();
      byId("canvas").focus();
      return actions[button.dataset.does]();
    });
  }
}

// It leaves the address alone, which in a frame would fill the history of the page around it.
async function startAlone(catalogue, program) {
  const [game] = catalogue.games;
  const theatre = new Theatre(program, [game], () => theatre.open(game));
  const replays = new Replays(program, [game], (_, path) => theatre.watch(path));
  await program.load(game);
  theatre.open(game);
  takeFiles(replays);
  connectButtons(program, theatre, replays);
}

async function start() {
  const catalogue = await fetchCatalogue();
  const lack = findLack(catalogue);
  const program = new Program(catalogue);
  if (catalogue.alone) {
    if (lack) throw new Error(lack);
    return startAlone(catalogue, program);
  }
  const theatre = new Theatre(program, catalogue.games, () => (location.hash = ""));
  const named = () => catalogue.games.find((game) => location.hash === `#${game.id}`);

  function enter(game) {
    if (lack) throw new Error(lack);
    if (theatre.game !== game) theatre.open(game);
    location.hash = game.id;
  }

  async function followAddress() {
    const game = named();
    const last = theatre.game;
    if (game && game === last) return;
    if (!game && theatre.asksToLeave()) {
      history.pushState(null, "", `#${last.id}`);
      return;
    }
    theatre.close();
    focusCard(last);
    try {
      if (lack) throw new Error(lack);
      if (!game && location.hash) throw new Error(`No game is called "${location.hash.slice(1)}".`);
      if (game) await program.load(game);
      if (game && game === named()) enter(game);
    } catch (error) {
      // So that choosing the same game again tries again.
      history.replaceState(null, "", location.pathname + location.search);
      throw error;
    }
  }

  const replays = new Replays(program, catalogue.games, (game, path) => {
    if (!theatre.game) enter(game);
    theatre.watch(path);
  });
  fillShelf(catalogue.games);
  takeFiles(replays);
  connectButtons(program, theatre, replays);
  addEventListener("hashchange", telling(followAddress));
  await followAddress();
}

telling(start)();
