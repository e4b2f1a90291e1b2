// Offers the classes that this browser has kept, on the teacher's start page.

import { tab } from "../../../ui/storage.js";
import { CARRIED_ON, deleteCopy, downloadCopy, fileOf, storedCopies } from "../../classroom/browser/copies.js";
import { refuseIfTooBig } from "../../classroom/browser/file-size.js";

const [onShow, folded] = document.querySelectorAll(".stb-copies");
const template = /** @type {HTMLTemplateElement} */ (document.querySelector("template"));
const chooser = /** @type {HTMLInputElement} */ (document.querySelector("[type=file]"));

/** Sends a copy as if the teacher had chosen its file. @param {import("../../classroom/browser/copies.js").ClassCopy} copy */
function carryOn(copy) {
  const [{ name, text }, files] = [fileOf(copy), new DataTransfer()];
  files.items.add(new File([text], name));
  chooser.files = files.files;
  tab.write(CARRIED_ON, copy.key);
  document.body.toggleAttribute("data-starting", true);
  chooser.form?.submit();
}

/** @param {import("../../classroom/browser/copies.js").ClassCopy} copy */
function offer(copy) {
  const item = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (item.querySelector(`[data-part="${name}"]`));
  if (copy.label.name) part("name").textContent = copy.label.name;
  part("time").textContent = new Date(copy.time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  part("animals").textContent = copy.label.animals;
  part("carry-on").addEventListener("click", () => carryOn(copy));
  part("download").addEventListener("click", () => downloadCopy(copy));
  part("delete").addEventListener("click", () => {
    if (confirm(part("delete").dataset.question)) deleteCopy(copy.key).then(offerEveryCopy);
  });
  return item;
}

async function offerEveryCopy() {
  const offers = (await storedCopies()).map(offer);
  // Only the newest is on show, so that a term's copies do not push Start a class off the screen.
  onShow.replaceChildren(...offers.slice(0, 1));
  folded.replaceChildren(...offers.slice(1));
  for (const list of [onShow, folded]) list.toggleAttribute("hidden", !list.childElementCount);
}

// An attempt to carry on that failed must not cost its copy when some other file is opened.
tab.write(CARRIED_ON, "");
refuseIfTooBig(chooser);
offerEveryCopy();
addEventListener("submit", () => document.body.toggleAttribute("data-starting", true));
addEventListener("pageshow", () => document.body.removeAttribute("data-starting"));
