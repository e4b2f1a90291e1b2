/** The notice that covers a widget when Python stops answering. */

import { createButton, localButton } from "./buttons.js";
import { make, setAttributes, setText } from "./dom.js";

const PROBE_MS = 4000;

/** @param {{ standalone: boolean, base: string }} page */
export function createLostNotice(page) {
  const text = make("p", "", { role: "alert" });
  const relaunch = make("a", "button", { hidden: true });
  const back = createButton("primary", comeBack);
  const card = make("div", "lost-card", { tabindex: -1 }, text, back.element, relaunch);
  const element = make("div", "lost", { hidden: true }, card);
  /** @type {View["connection"]} */
  let words;

  // Reloading with no server would swap this page for the browser's own error page.
  async function comeBack() {
    const options = { method: "HEAD", signal: AbortSignal.timeout(PROBE_MS) };
    const probe = `${page.base}voila/static/voila.js`;
    const answer = await fetch(probe, { ...options, cache: "no-store" }).catch(() => null);
    if (answer?.ok) return location.reload();
    setText(text, words.unreachable);
    setText(relaunch, words.relaunch);
    setAttributes(relaunch, { href: words.launch, hidden: !words.launch });
  }

  return {
    element,
    /** @param {boolean} lost @param {View["connection"]} connection @param {boolean} takeFocus */
    draw(lost, connection, takeFocus) {
      words = connection;
      if (element.hidden !== lost) return;
      element.hidden = !lost;
      relaunch.hidden = true;
      setText(text, lost ? (page.standalone ? words.lost : words.notebook) : "");
      back.draw(page.standalone ? localButton(words.back) : null);
      if (lost && takeFocus) (page.standalone ? back.element : card).focus();
    },
  };
}
