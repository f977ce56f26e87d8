// The list of games, with the arrows or a gamepad to move through it.
import { byId, fromTemplate } from "./dom.js";

const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// In the Gamepad API's standard layout.
const PAD_BUTTONS = { 0: "A", 12: "ArrowUp", 13: "ArrowDown", 14: "ArrowLeft", 15: "ArrowRight" };
const STICK_PUSHED = 0.6;

const cards = () => [...byId("games").querySelectorAll("a")];

const isInFront = () =>
  byId("theatre").inert && byId("loading").hidden && !document.querySelector("dialog[open]");

function move([across, down]) {
  const all = cards();
  const from = all.indexOf(document.activeElement);
  const columns = all.filter((card) => card.offsetTop === all[0].offsetTop).length;
  const to = from < 0 ? 0 : from + across + down * columns;
  all[Math.min(to, all.length - 1)]?.focus();
}

function heldOnPads() {
  const held = new Set();
  for (const { buttons, axes } of [...navigator.getGamepads()].filter(Boolean)) {
    for (const [number, name] of Object.entries(PAD_BUTTONS)) {
      if (buttons[number]?.pressed) held.add(name);
    }
    for (const [name, [across, down]] of Object.entries(WAYS)) {
      if (axes[0] * across + axes[1] * down > STICK_PUSHED) held.add(name);
    }
  }
  return held;
}

// A chooses as it is let go, so that the game does not see it too.
function followPads(before = new Set()) {
  const held = heldOnPads();
  if (isInFront()) {
    for (const name of held) {
      if (name in WAYS && !before.has(name)) move(WAYS[name]);
    }
  }
  if (before.has("A") && !held.has("A")) {
    if (byId("notice").open) byId("notice").close();
    else if (isInFront() && cards().includes(document.activeElement)) document.activeElement.click();
    else if (isInFront()) move([0, 0]);
  }
  requestAnimationFrame(() => followPads(held));
}

export function fillShelf(games) {
  for (const game of games) {
    const item = fromTemplate("game");
    item.querySelector("a").href = `#${game.id}`;
    item.querySelector("img").src = game.picture.url;
    item.querySelector("h2").textContent = game.title;
    item.querySelector("p").textContent = game.about;
    byId("games").append(item);
  }
  addEventListener("keydown", (event) => {
    if (isInFront() && event.key in WAYS && !event.altKey) {
      event.preventDefault();
      move(WAYS[event.key]);
    }
  });
  addEventListener("gamepadconnected", () => followPads(), { once: true });
}

export function focusCard(game) {
  cards().find((card) => card.hash === `#${game?.id}`)?.focus();
}
