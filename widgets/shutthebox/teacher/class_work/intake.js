/** Takes files that are chosen or dropped, and sends them a batch at a time. */

import { createButton, localButton } from "../../ui/buttons.js";
import { make } from "../../ui/dom.js";
import { encodedIfItFits } from "../../ui/files.js";

/** @typedef {{ label: string, limit: number, at_a_time: number, batches: number, wants_more: boolean }} PileIntakeView */

/** @param {Stage<Untyped>} stage */
export function createPileIntake({ root, send }) {
  const chooser = make("input", "", { type: "file", multiple: true, hidden: true });
  const choose = createButton("primary", () => chooser.click());
  /** @type {File[]} */
  let waiting = [];
  /** @type {PileIntakeView} */
  let terms;

  async function sendABatch() {
    const batch = [];
    let room = terms.limit;
    while (waiting.length && batch.length < terms.at_a_time && (batch.length === 0 || waiting[0].size <= room)) {
      room -= waiting[0].size;
      batch.push(/** @type {File} */ (waiting.shift()));
    }
    const files = await Promise.all(batch.map((file) => encodedIfItFits(file, terms.limit)));
    send({ type: "upload", files, sizes: batch.map((file) => file.size), to_come: waiting.length });
  }

  /** @param {Iterable<File>} files */
  function add(files) {
    const isUnderWay = waiting.length > 0 && terms.wants_more;
    waiting = isUnderWay ? [...waiting, ...files] : [...files];
    if (!isUnderWay && waiting.length) sendABatch();
  }

  chooser.addEventListener("change", () => {
    add(chooser.files ?? []);
    chooser.value = "";
  });
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    event.preventDefault();
    add(event.dataTransfer?.files ?? []);
  });

  return {
    elements: [choose.element, chooser],
    /** @param {PileIntakeView} view */
    draw(view) {
      const hasTakenOne = view.batches !== terms?.batches;
      terms = view;
      choose.draw(localButton(view.label));
      if (hasTakenOne && view.wants_more) sendABatch();
    },
  };
}
