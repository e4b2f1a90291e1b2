/** What surrounds every game: the status bar, the next action, the scores and the settings. */

import { buttonsIn, createButton } from "../../ui/buttons.js";
import { throwConfetti } from "./confetti.js";
import { copyText } from "../../ui/sharing.js";
import { createDialog } from "../../ui/dialog.js";
import { make, setAttributes, setText } from "../../ui/dom.js";
import { createFullScreen } from "./fullscreen.js";
import { latinKey } from "../../ui/keys.js";
import { createScores, seatColour } from "./scores.js";
import { createReadAloud } from "../../ui/speech.js";
import { switchesIn } from "./switches.js";
import { hold } from "../../ui/taps.js";
import { shareWidth } from "../../ui/width.js";

// The main button ignores taps for this long after a turn ends, so that the result is seen.
const SEE_THE_END_MS = 700;
const SHORTCUTS = /** @type {Record<string, string>} */ ({ h: "hint", u: "undo" });

/**
 * Builds the surroundings of a table. A game's script passes each view to their `draw`.
 * @param {Stage<import("./switches.js").ChangeSetting | { type: "close" }>} stage
 * @param {HTMLElement} table The game's own picture.
 * @param {() => Record<string, unknown>} [values] What has been typed on the table.
 */
export function createSurroundings(stage, table, values = () => ({})) {
  const { root, body, send, signal } = stage;
  /** @param {ButtonView} view */
  const press = (view) => {
    if (view.copy) copyText(view.copy, body);
    send({ ...view.action, values: values() });
  };
  const who = make("span", "who");
  const detail = make("span", "detail");
  const status = make("p", "status", {}, who, " ", detail);
  const readAloud = createReadAloud(signal);
  const settings = createButton("quiet compact", press);
  const fullScreen = createFullScreen(stage);
  const bar = make("div", "bar", {}, status, readAloud.element, settings.element, fullScreen.element);

  const message = make("p", "message");
  const primary = createButton("primary", press);
  const second = createButton("primary second", press);
  const extras = make("div", "extras");
  const actions = make("div", "actions", {}, primary.element, second.element, extras);
  const main = make("div", "main", {}, bar, table, message, actions);
  shareWidth(main, stage, "main", [640]);

  const scores = createScores();
  const switches = make("div", "switches");
  const tools = make("div", "tools");
  const keys = make("p", "keys");
  const side = make("div", "side", {}, scores.element, switches);
  const dialog = createDialog(stage);
  body.append(make("div", "layout", {}, main, side, make("div", "foot", {}, tools, keys)), dialog.element);

  const drawExtras = buttonsIn(extras, "", press);
  const drawTools = buttonsIn(tools, "quiet", press);
  const drawSwitches = switchesIn(switches, send);

  root.addEventListener("keydown", (event) => {
    if (!isShortcut(event)) return;
    const extra = extras.querySelector(`[data-action="${SHORTCUTS[latinKey(event)]}"]`);
    /** @type {HTMLElement | null} */ (extra)?.click();
  });

  /** @type {GameView & CommonView | null} */
  let before = null;
  return {
    main,
    side,
    primary: primary.element,
    /** @param {GameView & CommonView} view */
    draw(view) {
      root.dataset.phase = view.phase;
      setAttributes(status, { style: seatColour(view.status.seat), "data-seated": view.status.seat !== null });
      setText(who, view.status.text);
      setText(detail, view.status.detail);
      setText(message, view.message.text);
      message.dataset.tone = view.message.tone;
      setText(keys, view.keys);
      readAloud.draw(view);
      settings.draw(view.settings);
      fullScreen.draw(view.full_screen);
      primary.draw(view.primary);
      second.draw(view.second);
      drawExtras(view.extras);
      drawTools(view.tools);
      drawSwitches(view.switches);
      scores.draw(view.scores);
      dialog.draw(view.dialog);
      const cheering = before && view.celebrate && !before.celebrate;
      const ending = before && before.revision !== view.revision && ["ended", "over"].includes(view.phase);
      if (cheering || ending) hold(primary.element, SEE_THE_END_MS);
      if (cheering) throwConfetti(table);
      before = view;
    },
  };
}

/** Whether a key is meant for the game, and not for a text box. @param {KeyboardEvent} event */
export function isShortcut(event) {
  const elsewhere = /** @type {Element} */ (event.target).closest("dialog, input[type=text]");
  return !(elsewhere || event.ctrlKey || event.metaKey || event.altKey || event.repeat);
}
