/** In a class, does as the teacher says: pauses, keeps within some steps, or goes to another lesson. */

import { leadTo } from "../../../runtime/browser/arrival.js";
import { keepOpen } from "../../../runtime/browser/socket.js";
import { tab } from "../../../ui/storage.js";

const OBEYED = "call-obeyed";

/** @param {HTMLDialogElement} cover Fills the page during a pause. @param {import("./steps.js").Steps} steps */
export function followTheTeacher(cover, steps) {
  let isPaused = false;
  let obeyed = tab.read(OBEYED);

  /** @param {Guidance} guidance */
  function follow({ paused, elsewhere, must_follow, open, call, called_to }) {
    const isCalled = Boolean(call) && call !== obeyed;
    if (elsewhere && (isCalled || must_follow)) return leadTo(elsewhere);
    obeyed = call;
    tab.write(OBEYED, call);
    isPaused = paused;
    // First, so that the focus can go to a new step.
    if (!paused && cover.open) {
      cover.close();
      steps?.takeBackTheFocus();
    }
    document.body.toggleAttribute("data-kept", Boolean(open));
    steps?.keepWithin(open);
    if (isCalled && called_to !== null) steps?.goToPart(called_to);
    coverIfPaused();
  }

  function coverIfPaused() {
    if (isPaused && !cover.open) cover.showModal();
  }

  const address = `/shutthebox/guide?page=${encodeURIComponent(location.pathname)}`;
  const sayWhere = () => send({ part: steps?.part() ?? null });
  const send = keepOpen(address, follow, (isUp) => isUp && sayWhere());
  if (steps) steps.onMove = sayWhere;
  // Escape would close it.
  cover.addEventListener("cancel", (event) => event.preventDefault());
  cover.addEventListener("close", coverIfPaused);
  // A board on the full screen shows it too.
  document.body.style.setProperty("--stb-nickname", JSON.stringify(cover.dataset.nickname));
}
