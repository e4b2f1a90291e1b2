/**
 * Keeps a lesson page's work twice: in the tab, for a reload, and on the device, for tomorrow.
 * Each load writes a record of its own, so not even a duplicated tab can overwrite another.
 */

import { wasReloaded } from "./arrival.js";
import { uniqueId } from "../../ui/dom.js";
import { takeWorkFromAddress } from "./own-tab.js";
import { recordsOf, removeExpired } from "./records.js";
import { parse, tab } from "../../ui/storage.js";

const MINUTE_MS = 60 * 1000;

/** @param {PageAddress} address @param {SavedWorkPolicy} terms */
export function createKeeper({ base, route }, terms) {
  const owner = terms.owner || base;
  const records = recordsOf(owner, route);
  /** @param {string} name */
  const inTab = (name) => `${route}:${name}`;
  /** @type {Map<string, () => void>} How to make each activity open its work again. */
  const activities = new Map();
  /** @type {WorkRecord} */
  let own = { id: uniqueId(), left: Date.now(), work: {} };
  let mayOffer = false;
  let hasWarned = false;

  const keeper = {
    /** Whether an offer of other work is waiting for its answer. */
    isAsking: false,
    onChange() {},

    /** @param {string} name @param {() => void} reopen */
    join(name, reopen) {
      activities.set(name, reopen);
      if (mayOffer && !hasWork() && keeper.others().length) keeper.isAsking = true;
      keeper.onChange();
    },
    /** @param {string} name */
    read: (name) => own.work[name]?.saved ?? tab.read(inTab(name)),
    /** @param {string} name @param {Frame} frame @returns Whether to say now that work is not being kept. */
    keep(name, { saved, progress }) {
      const kept = own.work[name];
      const work = { ...own.work, [name]: { saved, progress } };
      if (kept?.saved === saved) {
        // The same work may now be described in another language.
        if (kept.progress && progress && kept.progress !== progress) {
          own = { ...own, work };
          store();
        }
        return false;
      }
      own = { id: own.id, left: Date.now(), work };
      const warns = !store() && Boolean(progress) && !hasWarned;
      hasWarned ||= warns;
      return warns;
    },
    /** Work that could not be opened stays where it is, in case it can be later. @param {string} name */
    setAside(name) {
      tab.write(inTab(`${name}:unread`), keeper.read(name));
      own = { ...own, id: uniqueId() };
    },
    /** What has been typed but not yet sent. It lasts as long as the tab's work. @param {string} name */
    draftFor: (name) => ({
      read: () => tab.read(inTab(`${name}:draft`)),
      write: (/** @type {string} */ text) => void tab.write(inTab(`${name}:draft`), text),
    }),
    /** All of this page's work. Null until there is some that would be missed. */
    work: () => (hasWork() ? own.work : null),
    isOnTheDevice: () => isSame(records.read(own.id)?.work, own.work),
    /** Whether a reload would find all of the work. */
    isSafe: () => !hasWork() || isInTab(own.work) || keeper.isOnTheDevice(),

    /** The other records that have work for this page's activities, newest first. */
    others() {
      const fits = (/** @type {WorkRecord} */ { work }) => [...activities.keys()].some((name) => work[name]?.progress);
      const all = [own, ...records.all().filter((record) => record.id !== own.id && fits(record))];
      return all.filter((record, place) => all.findIndex(({ work }) => isSame(work, record.work)) === place).slice(1);
    },
    /** Any work that is here already stays on the device. @param {WorkRecord} offered */
    carryOn(offered) {
      mayOffer = keeper.isAsking = false;
      takeOver({ ...(records.read(offered.id) ?? offered), left: Date.now() });
      activities.forEach((reopen) => reopen());
    },
    stopAsking() {
      if (!keeper.isAsking) return;
      mayOffer = keeper.isAsking = false;
      store();
    },
  };

  function hasWork() {
    return Object.values(own.work).some(({ progress }) => progress);
  }

  /** @param {Work} work */
  function isInTab(work) {
    return Object.entries(work).every(([name, { saved }]) => tab.read(inTab(name)) === saved);
  }

  /** @returns False if there was work to put on the device, and it would not go. */
  function store() {
    const isWanted = hasWork() && !keeper.isAsking;
    const isOnTheDevice = isWanted && records.write(own);
    if (!isWanted) records.remove(own.id);
    const copied = Object.entries(own.work).map(([name, { saved }]) => tab.write(inTab(name), saved));
    tab.write(inTab("tab"), JSON.stringify({ owner, record: isOnTheDevice ? own.id : "", asking: keeper.isAsking }));
    // A reload should offer the record, not resume an older copy.
    if (isOnTheDevice && copied.includes(false)) emptyTheTab();
    keeper.onChange();
    return isOnTheDevice || !isWanted;
  }

  function emptyTheTab() {
    for (const name of tab.names(inTab(""))) tab.write(name, "");
  }

  /** @param {WorkRecord} record */
  function takeOver({ id, left, work }) {
    own = { id: uniqueId(), left, work, from: id };
    if (store()) records.remove(id);
  }

  /** Decides whether what the tab holds is this visitor's, to be resumed without asking. */
  function arrive() {
    removeExpired(terms.days);
    // Work from a frame is offered like any other, so a link cannot replace a pupil's own.
    const brought = takeWorkFromAddress();
    if (brought) records.write({ id: uniqueId(), left: Date.now(), work: brought });
    const note = parse(tab.read(inTab("tab")));
    const last = note?.record ? records.read(note.record) : null;
    const isRecent = last && Date.now() - last.left < terms.sitting_minutes * MINUTE_MS;
    const isANewSitting = note?.record && !isRecent && !wasReloaded();
    const wasErased = note?.record && !last;
    if (note && (note.owner !== owner || isANewSitting || wasErased)) emptyTheTab();
    mayOffer = Boolean(note?.asking) || tab.names(inTab("")).length === 0;
    if (last && !mayOffer && isInTab(last.work)) takeOver(last);
  }

  // The other tab has removed the record, but this one is still open, and its work is still its own.
  records.watch((taken) => {
    if (taken !== own.id) return;
    own = { id: uniqueId(), left: own.left, work: own.work };
    store();
  });
  // A change of language reloads the page. Where nothing can be stored, only the window's name outlasts that.
  addEventListener("stb-reloading", () => {
    if (!keeper.isSafe()) window.name = JSON.stringify({ name: window.name, work: own.work });
  });
  arrive();
  const carried = parse(window.name);
  if (carried?.work && wasReloaded()) [own, window.name] = [{ ...own, work: carried.work }, carried.name];
  return keeper;
}

/** Whatever language each is described in. @param {Work | undefined} one @param {Work} other */
function isSame(one, other) {
  const spelt = (/** @type {Work | undefined} */ work) => JSON.stringify(work, (key, part) => (key === "progress" ? undefined : part));
  return spelt(one) === spelt(other);
}

/** @typedef {ReturnType<typeof createKeeper>} Keeper */
