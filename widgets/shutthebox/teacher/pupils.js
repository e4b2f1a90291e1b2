/** Read-only copies of a pupil's activities, each drawn by its own script. */

import scripts from "every-script";
import { listIn, make, setText, whenChanged } from "../ui/dom.js";
import { NO_DRAFT } from "../ui/drafts.js";
import { createPicture } from "../ui/picture.js";
import { ROOT_WIDTHS, shareWidth } from "../ui/width.js";

/** @param {AbortSignal} signal */
function createActivityCopy(signal) {
  // Screen readers skip inert elements, so the copy is also described in hidden text.
  const inWords = make("p", "unseen");
  const element = make("div", "activity-copy", {}, inWords);
  let lifetime = new AbortController();
  /** @type {(view: View) => void} */
  let drawView = () => {};
  signal.addEventListener("abort", () => lifetime.abort());

  // Another owner needs new elements, or one pupil's cards would animate into the next pupil's.
  const build = whenChanged((/** @type {{ kind: string, owner: string }} */ { kind }) => {
    lifetime.abort();
    lifetime = new AbortController();
    const script = /** @type {AnyScript} */ (scripts.find(({ kinds }) => kinds.includes(kind)));
    const body = make("div", "body");
    const root = make("div", `root ${script.classes}`, {}, body);
    const holder = make("div", "host", { inert: true }, root);
    element.replaceChildren(inWords, holder);
    const stage = { holder, root, body, send() {}, sound() {}, signal: lifetime.signal, draft: NO_DRAFT };
    shareWidth(body, stage, "root", ROOT_WIDTHS);
    drawView = whenChanged(script.create(stage));
  });

  return {
    element,
    /** @param {ActivityCopyView & { owner: string }} activity */
    draw({ kind, view, owner }) {
      build({ kind, owner });
      setText(inWords, "reading" in view ? `${view.label} ${view.reading}` : view.label);
      const silent = { ...view, read_aloud: null, silence: null };
      drawView(silent);
    },
  };
}

function createOwnTask() {
  const [heading, text, lines] = [make("p", "spread-title"), make("h3", ""), make("ul", "")];
  const [picture, code] = [createPicture(), make("pre", "source", { dir: "ltr" })];
  return {
    element: make("div", "task own-task", {}, heading, make("div", "task-head", {}, text, picture.element), lines, code),
    draw: whenChanged((/** @type {OwnTaskView} */ view) => {
      setText(heading, view.heading);
      setText(text, view.text);
      picture.draw(view.picture);
      setText(code, view.code);
      lines.replaceChildren(...view.lines.map((line) => make("li", "", {}, line)));
    }),
  };
}

/** @param {AbortSignal} signal */
export function createWork(signal) {
  const [title, note] = [make("bdi", "work-title"), make("p", "work-note")];
  const tasks = make("div", "tasks");
  const element = make("div", "work", {}, title, note, tasks);
  const drawTasks = listIn(tasks, createOwnTask);
  const drawActivities = listIn(element, () => createActivityCopy(signal));
  return {
    element,
    /** @param {PupilsWorkView} view */
    draw(view) {
      setText(title, view.title);
      setText(note, view.note);
      drawTasks(view.tasks);
      drawActivities(view.activities.map((activity) => ({ ...activity, owner: view.title })));
    },
  };
}
