/** A pupil's activities, drawn by their own scripts, but only to be looked at. */

import scripts from "every-script";
import { listIn, make, setText, whenChanged } from "../ui/dom.js";
import { NO_DRAFT } from "../ui/drafts.js";
import { ROOT_WIDTHS, shareWidth } from "../ui/width.js";

/** @param {AbortSignal} signal */
function createLikeness(signal) {
  // A screen reader cannot see into what is inert.
  const inWords = make("p", "unseen");
  const element = make("div", "likeness", {}, inWords);
  let life = new AbortController();
  /** @type {(view: View) => void} */
  let drawView = () => {};
  signal.addEventListener("abort", () => life.abort());

  const build = whenChanged((/** @type {{ kind: string, owner: string }} */ { kind }) => {
    life.abort();
    life = new AbortController();
    const script = /** @type {AnyScript} */ (scripts.find(({ kinds }) => kinds.includes(kind)));
    const body = make("div", "body");
    const root = make("div", `root ${script.classes}`, {}, body);
    const holder = make("div", "host", { inert: true }, root);
    element.replaceChildren(inWords, holder);
    const stage = { holder, root, body, send() {}, signal: life.signal, draft: NO_DRAFT };
    shareWidth(body, stage, "root", ROOT_WIDTHS);
    drawView = whenChanged(script.create(stage));
  });

  return {
    element,
    /** @param {Untyped} activity */
    draw({ kind, view, owner }) {
      build({ kind, owner });
      setText(inWords, `${view.label} ${view.reading}`);
      drawView({ ...view, read_aloud: null });
    },
  };
}

/** @param {AbortSignal} signal */
export function createWork(signal) {
  const [title, note] = [make("bdi", "work-title"), make("p", "work-note")];
  const element = make("div", "work", {}, title, note);
  const drawActivities = listIn(element, () => createLikeness(signal));
  return {
    element,
    /** @param {WorkView} view */
    draw(view) {
      setText(title, view.title);
      setText(note, view.note);
      drawActivities(view.activities.map((activity) => ({ ...activity, owner: view.title })));
    },
  };
}
