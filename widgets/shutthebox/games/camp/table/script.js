/** The Camp Dice table. Python has already settled each roll, and this animates it. */

import { make, motionAllowed } from "../../../ui/dom.js";
import { createSurroundings, isShortcut } from "../../common/game.js";
import { numberForKey } from "../../../ui/keys.js";
import { createRing, crowding } from "./ring.js";
import { createTicker } from "../../../ui/ticker.js";
import { createTrays } from "./trays.js";

/** @typedef {ViewOf<"camp-table">} TableView */

// The times for sorting the dice and for reading a message. Both are multiples
// of the time that one marker takes to travel.
const SORTING = 1.4;
const READING = 2.6;
// The main button sends this harmless action while the last markers fly. Otherwise a tap meant
// for Roll would land on Play again, and skip the winner.
const WAIT = /** @type {ButtonAction} */ ({ type: "ping" });

/** @param {StageOf<"camp-table">} stage */
function createTable(stage) {
  const { root, send, signal } = stage;
  const ring = createRing((to) => root.dataset.phase === "move" && send({ type: "send", to }), signal);
  const trays = createTrays();
  const table = make("div", "camp-table", {}, ring.element, trays.element);
  const surroundings = createSurroundings(stage, table);
  /** @type {TableView | null} The newest view, whatever is on the screen. */
  let latest = null;
  /** @type {Animation[]} */
  let playing = [];
  // Goes up to cancel the animation that is playing.
  let generation = 0;
  const scheduleTick = createTicker(stage);

  root.addEventListener("keydown", (event) => {
    const action = latest?.extras[numberForKey(event) - 1]?.action;
    if (isShortcut(event) && action?.type === "send") send(action);
  });
  signal.addEventListener("abort", () => generation++);

  /** @param {TableView} view @param {CampPositionView} position */
  function paint(view, position) {
    root.dataset.crowding = crowding(view.names.length);
    root.dataset.marker = view.marker_kind;
    ring.draw(view, position);
    trays.draw(view.trays, position);
    surroundings.draw(view);
  }

  /** @type {(() => void) | null} Draws the beat that is on show. */
  let paintBeat = null;

  function settle() {
    paintBeat = null;
    root.removeAttribute("data-playing");
    if (!latest) return;
    paint(latest, latest.position);
    scheduleTick(latest.autoplay && !latest.dialog ? latest.pace * READING : null, latest.revision);
  }

  /**
   * Plays the beats from `first` on. A newer view cuts this short, and starts from its own
   * first beat, so the picture can never drift from the game.
   * @param {TableView} view @param {number} first @param {TableView} before
   */
  async function play(view, first, before) {
    const startedIn = generation;
    const byHand = view.phase === "move";
    root.setAttribute("data-playing", "");
    for (let beat = first; beat < view.beats.length; beat++) {
      const { status, message, to, position } = view.beats[beat];
      const from = view.beats[Math.max(beat - 1, 0)].position;
      // The result is kept back until the last marker has landed.
      const ending = view.phase === "over" ? { primary: { ...before.primary, action: WAIT } } : {};
      const during = byHand ? {} : { status, message, scores: before.scores, celebrate: false, ...ending };
      paintBeat = () => latest && paint({ ...latest, ...during }, from);
      paintBeat();
      playing = beat ? [ring.fly(position.seat, to, view.pace)] : trays.sort(view.pace * SORTING);
      await Promise.allSettled(playing.map((animation) => animation.finished));
      if (startedIn !== generation) return;
    }
    settle();
  }

  return (/** @type {TableView} */ view) => {
    const before = latest;
    latest = view;
    if (before?.revision === view.revision) return paintBeat ? paintBeat() : settle();
    generation++;
    scheduleTick(null, view.revision);
    playing.forEach((animation) => animation.cancel());
    const first = before?.roll_id === view.roll_id ? before.beats.length : 0;
    if (before && view.roll_id && before.roll_id !== view.roll_id) stage.sound("dice");
    if (before && motionAllowed() && first < view.beats.length) play(view, first, before);
    else settle();
  };
}

/** @type {Script<"camp-table">} */
export default { kinds: ["camp-table"], classes: "camp", create: createTable };
