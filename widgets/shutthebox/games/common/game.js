/** What surrounds every game: the status bar, the next action, the scores and the settings. */

import { buttonsIn, createButton, localButton } from "../../ui/buttons.js";
import { throwConfetti } from "./confetti.js";
import { copyText } from "../../ui/sharing.js";
import { createDialog } from "../../ui/dialog.js";
import { isForTheYoung, make, setAttributes, setText } from "../../ui/dom.js";
import { createFullScreen } from "./fullscreen.js";
import { keepInSight } from "../../ui/keep-in-sight.js";
import { latinKey } from "../../ui/keys.js";
import { createListening } from "../../ui/listening.js";
import { createScores, seatColour } from "./scores.js";
import { switchesIn } from "./switches.js";
import { hold } from "../../ui/taps.js";
import { shareWidth } from "../../ui/width.js";

// The main button ignores taps for this long after a turn ends, so that the result is seen.
const SEE_THE_END_MS = 700;
// Such as a tablet at 200% zoom, or a phone.
const SMALL_SCREEN = "(max-height: 479px), (max-width: 619px)";
const SHORTCUTS = /** @type {Record<string, string>} */ ({ h: "hint", u: "undo" });

/**
 * Builds the surroundings of a table. A game's script passes each view to their `draw`.
 * @param {Stage<import("./switches.js").ChangeSetting | { type: "close" }>} stage
 * @param {HTMLElement} table The game's own picture.
 * @param {() => Record<string, unknown>} [values] What has been typed on the table.
 */
export function createSurroundings(stage, table, values = () => ({})) {
  const { root, body, send } = stage;
  /** @param {ButtonView} view */
  const press = (view) => {
    if (view.copy) copyText(view.copy, body);
    send({ ...view.action, values: values() });
  };
  const who = make("span", "who");
  const detail = make("span", "detail");
  const status = make("p", "status", {}, who, " ", detail);
  const listening = createListening(stage);
  const isYoung = isForTheYoung(root);
  const settings = createButton(isYoung ? "quiet" : "quiet compact", press);
  const fullScreen = createFullScreen(stage);
  const bar = make("div", "bar", {}, status, ...listening.elements, settings.element, fullScreen.element);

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
  const adults = createButton("quiet for-adults", () => {
    adults.element.ariaExpanded = String(root.toggleAttribute("data-adults"));
    foot.scrollIntoView({ block: "nearest" });
  });
  const foot = make("div", "foot", {}, tools, keys);
  if (isYoung) foot.prepend(adults.element, settings.element);
  adults.element.ariaExpanded = "false";
  body.append(make("div", "layout", {}, main, side, foot), dialog.element);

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
      listening.draw(view);
      settings.draw(view.settings);
      adults.draw(localButton(view.for_adults, "lock"));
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
      if (cheering) stage.sound("fanfare");
      const hasNews = before && (before.revision !== view.revision || (view.message.tone !== "plain" && view.message.text !== before.message.text));
      if (hasNews && matchMedia(SMALL_SCREEN).matches) keepInSight(table, actions);
      before = view;
    },
  };
}

/** Whether a key is meant for the game, and not for a text box. @param {KeyboardEvent} event */
export function isShortcut(event) {
  const elsewhere = /** @type {Element} */ (event.target).closest("dialog, input[type=text]");
  return !(elsewhere || event.ctrlKey || event.metaKey || event.altKey || event.repeat);
}
