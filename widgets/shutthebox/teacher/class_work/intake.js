/** Takes files that are chosen or dropped, and sends them a batch at a time. */

import { createButton, localButton } from "../../ui/buttons.js";
import { make } from "../../ui/dom.js";
import { encodedIfItFits } from "../../ui/files.js";

/** @param {StageOf<"class-work">} stage */
export function createPileIntake({ root, send }) {
  const chooser = make("input", "", { type: "file", multiple: true, hidden: true });
  const choose = createButton("primary", () => chooser.click());
  /** @type {File[]} */
  let waiting = [];
  /** @type {PileIntakeView} */
  let latest;

  async function sendABatch() {
    const batch = [];
    let room = latest.limit;
    while (waiting.length && batch.length < latest.at_a_time && (batch.length === 0 || waiting[0].size <= room)) {
      room -= waiting[0].size;
      batch.push(/** @type {File} */ (waiting.shift()));
    }
    const files = await Promise.all(batch.map((file) => encodedIfItFits(file, latest.limit)));
    send({ type: "upload", files, sizes: batch.map((file) => file.size), to_come: waiting.length });
  }

  /** @param {Iterable<File>} files */
  function add(files) {
    const isUnderWay = waiting.length > 0 && latest.wants_more;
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
      const batchWasTaken = view.batches !== latest?.batches;
      latest = view;
      choose.draw(localButton(view.label));
      if (batchWasTaken && view.wants_more) sendABatch();
    },
  };
}
