/** Applies the teacher's steering to a pupil's page: a pause, a limit on the steps, or a call to a lesson or step. */

import { goToTheDoor } from "../../../runtime/browser/arrival.js";
import { bookOnThePage } from "../../../runtime/browser/book.js";
import { keepOpen } from "../../../runtime/browser/socket.js";
import { setAttributes } from "../../../ui/dom.js";
import { tellTheNarrator } from "../../../ui/listening-event.js";
import { tab } from "../../../ui/storage.js";

/** @param {HTMLDialogElement} cover Fills the page during a pause. @param {import("./steps.js").Steps} steps */
export function followTheTeacher(cover, steps) {
  let [isPaused, isLeaving] = [false, false];
  // The tab stores the last call that each pupil followed, so that a reload does not repeat it.
  const obeyedKey = `${bookOnThePage()?.copy}:call-obeyed`;
  let obeyed = tab.read(obeyedKey);

  /** @param {Guidance | Dismissal} message */
  function receive(message) {
    if (isLeaving) return;
    if (!("is_replaced" in message)) return follow(message);
    isLeaving = true;
    if (message.is_replaced) goToTheDoor();
    else location.reload();
  }

  /** @param {Guidance} guidance */
  function follow({ paused, elsewhere, must_follow, open, call, called_to, speaks, has_sounds }) {
    const isCalled = Boolean(call) && call !== obeyed;
    if (elsewhere && (isCalled || must_follow)) return location.replace(elsewhere);
    obeyed = call;
    tab.write(obeyedKey, call);
    isPaused = paused;
    // The cover closes before the step changes, as a modal dialog would keep the focus.
    if (!paused && cover.open) {
      cover.close();
      steps?.focusOnCurrent();
    }
    document.body.toggleAttribute("data-steps-limited", Boolean(open));
    steps?.keepWithin(open);
    if (isCalled && called_to !== null) steps?.goToPart(called_to);
    coverIfPaused();
    setAttributes(document.body, { "data-speaks": speaks, "data-sounds": has_sounds });
    tellTheNarrator();
  }

  function coverIfPaused() {
    if (isPaused && !cover.open) cover.showModal();
  }

  const address = `${bookOnThePage()?.base}shutthebox/guide?page=${encodeURIComponent(location.pathname)}&tab=${bookOnThePage()?.tab}`;
  const reportStep = () => send(/** @satisfies {PartMessage} */ ({ part: steps?.part() ?? null }));
  const send = keepOpen(address, receive, (isUp) => {
    document.body.toggleAttribute("data-cut-off", !isUp);
    if (isUp) reportStep();
  });
  if (steps) steps.onMove = reportStep;
  // Escape must not close the cover.
  cover.addEventListener("cancel", (event) => event.preventDefault());
  cover.addEventListener("close", coverIfPaused);
  // A board on the full screen hides the header, so its styles show the nickname from this property.
  document.body.style.setProperty("--stb-nickname", JSON.stringify(cover.dataset.nickname));
}
