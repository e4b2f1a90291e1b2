/**
 * The `WorkStore` where there is no class. The device gives each pupil an animal, and keeps a record
 * of their work on each lesson. Only a reload resumes that work unasked.
 */

import { uniqueId } from "../../ui/dom.js";
import { parse, tab, whenErased } from "../../ui/storage.js";
import { freeAnimal } from "./animals.js";
import { wasReloaded } from "./arrival.js";
import { takeWorkFromTheFrame } from "./own-tab.js";
import { hasProgress, isLasting, isWork, recordsOf, removeExpired } from "./records.js";
import { createSavedWork } from "./saved-work.js";

// The tab notes who is using it, for its next lesson, and who has just handed the device on.
const [PUPIL, HANDED_ON_BY] = ["pupil", "handed-on-by"];

/** @param {Host} host @param {SavedWorkPolicy} policy @returns {WorkStore} */
export function createDeviceStore({ address: { base, route }, lesson }, policy) {
  const owner = policy.owner || base;
  const records = recordsOf(owner);
  const inTab = (/** @type {string} */ name) => `${route}:${name}`;
  /** @type {(() => void)[]} */
  const reopeners = [];
  /** @type {DevicePupil} */
  let pupil;
  /** @type {Work} */
  let work = {};
  /** The pupil's record as this tab last saw it. Any other value is another tab's doing. */
  let lastSeen = "";
  let [isAsking, isResuming, isKept, hasWarned, isLeaving] = [false, false, false, false, false];

  const onTheDevice = () => JSON.stringify(records.read(route, pupil.id)?.work) ?? "";
  const newPupil = () => ({ id: uniqueId(), animal: freeAnimal(policy.animals, records.all().map(({ animal }) => animal)) });

  /** Lists each pupil's record for this lesson, or else their newest. Those with work here come first. */
  function everyone() {
    const all = records.all().filter(({ animal }) => animal);
    const inOrder = [...all.filter((record) => record.route === route), ...all];
    return inOrder.filter((record, index) => inOrder.findIndex(({ id }) => id === record.id) === index);
  }

  /** @param {DevicePupil} next */
  function become({ id, animal }) {
    pupil = { id, animal };
    work = records.read(route, id)?.work ?? {};
    [lastSeen, isKept] = [onTheDevice(), hasProgress(work)];
  }

  /** Decides who the visitor is, or that they must be asked. */
  function arrive() {
    removeExpired(policy.days);
    // Work from an iframe is offered like any other, so that a link cannot replace a pupil's own.
    const brought = takeWorkFromTheFrame();
    if (brought) records.write({ id: uniqueId(), animal: "", route, left: Date.now(), work: brought });
    for (const record of policy.is_a_pupils ? records.all() : []) {
      if (!record.animal && record.route === route) records.write({ ...record, animal: newPupil().animal });
    }
    const note = parse(tab.read(inTab("tab")));
    if (wasReloaded() && note.owner === owner && !note.asking) return resume(note);
    // The first release left saves in the tab with no note, and those are still opened.
    if ("owner" in note) emptyTheTab();
    const [last, handedOnBy] = [parse(tab.read(PUPIL)), tab.read(HANDED_ON_BY)];
    const others = everyone().filter(({ id }) => id !== handedOnBy);
    const isMovingOn = last.owner === owner && !others.some((record) => record.route === route);
    tab.write(HANDED_ON_BY, "");
    isAsking = !isMovingOn && others.length > 0;
    become(isMovingOn ? { id: String(last.id), animal: String(last.animal) } : newPupil());
  }

  /** @param {Record<string, unknown>} note */
  function resume(note) {
    const id = String(note.id || note.record || uniqueId());
    become({ id, animal: String(note.animal || records.read(route, id)?.animal || newPupil().animal) });
    isResuming = true;
    // The tab has the saves only while the device does not. If both have some, the device's are stale.
    if (!note.record) [work, isKept] = [{}, false];
    else if (!isKept) emptyTheTab();
  }

  /** Writes the work to the device, or else to the tab. @returns False if the device refused work that would be missed. */
  function persist() {
    if (isLeaving || leaveIfOvertaken()) return true;
    const isWanted = hasProgress(work) && !isAsking;
    isKept = isWanted && records.write({ ...pupil, route, left: Date.now(), work });
    if (!isWanted && lastSeen) records.remove({ ...pupil, route });
    lastSeen = onTheDevice();
    for (const [name, { saved }] of Object.entries(work)) tab.write(inTab(name), isKept ? "" : saved);
    writeTheNote();
    return isKept || !isWanted;
  }

  function writeTheNote() {
    tab.write(inTab("tab"), JSON.stringify({ owner, ...pupil, record: isKept ? pupil.id : "", asking: isAsking }));
    tab.write(PUPIL, isAsking ? "" : JSON.stringify({ owner, ...pupil }));
    savedWork.draw({ pupil, work, isKept, offers: isAsking ? everyone() : null });
  }

  function emptyTheTab() {
    for (const name of tab.names(inTab(""))) tab.write(name, "");
  }

  /** Loads the page again as a stranger would. Only that is sure to leave nothing of the last pupil's. */
  function leave(handedOnBy = "") {
    isLeaving = true;
    for (const name of tab.names()) if (name !== "language") tab.write(name, "");
    tab.write(HANDED_ON_BY, handedOnBy);
    document.documentElement.style.display = "none";
    location.reload();
  }

  /** Gives way if another tab has carried on with this work, or has erased it. */
  function leaveIfOvertaken() {
    if (!isLeaving && onTheDevice() !== lastSeen) leave();
    return isLeaving;
  }

  const savedWork = createSavedWork(lesson, route, {
    choose(chosen) {
      isAsking = false;
      if (chosen) {
        emptyTheTab();
        become(chosen);
      }
      isResuming = isKept;
      if (chosen) writeTheNote();
      else persist();
      // Each hello also tells Python the pupil's animal.
      if (chosen) reopeners.forEach((reopen) => reopen());
    },
    handOn: () => leave(pupil.id),
    leave,
  });

  arrive();
  const carried = parse(window.name);
  if (isWork(carried.work) && wasReloaded()) [work, window.name, isResuming] = [carried.work, String(carried.name), true];
  addEventListener("storage", leaveIfOvertaken);
  whenErased(() => !isLeaving && policy.is_a_pupils && hasProgress(work) && leave());
  // The Back button can show a page just as it was left, perhaps by another child.
  addEventListener("pageshow", (event) => event.persisted && policy.is_a_pupils && leave());

  /** @type {WorkStore} */
  const store = {
    animal: () => pupil.animal,
    isResuming: () => isResuming,
    register(name, { is_a_pupils }, reopen) {
      reopeners.push(reopen);
      if (is_a_pupils) writeTheNote();
    },
    follow: savedWork.follow,
    read: (name) => work[name]?.saved ?? tab.read(inTab(name)),
    otherSaves(name) {
      const own = records.all().filter(({ id }) => id === pupil.id);
      const saves = own.flatMap((record) => Object.entries(record.work).filter(([other]) => isLasting(other) && !(record.route === route && other === name)));
      return saves.map(([, { saved }]) => saved);
    },
    write(name, save) {
      // The same work may now be described in another language, but that is no change.
      if (!save.saved || work[name]?.saved === save.saved) return false;
      work = { ...work, [name]: save };
      const warns = !persist() && Boolean(save.progress) && !hasWarned;
      hasWarned ||= warns;
      return warns;
    },
    isKept: () => isKept,
    isSafe: () => !hasProgress(work) || isKept || Object.entries(work).every(([name, { saved }]) => tab.read(inTab(name)) === saved),
    draftFor: (name) => ({
      read: () => tab.read(inTab(`${name}:draft`)),
      write: (text) => void (isLeaving || tab.write(inTab(`${name}:draft`), text)),
    }),
  };
  // A change of language reloads the page. Where nothing can be stored, only the window's name outlasts that.
  addEventListener("stb-reloading", () => {
    if (!store.isSafe()) window.name = JSON.stringify({ name: window.name, work });
  });
  return store;
}
