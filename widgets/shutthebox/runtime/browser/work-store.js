/**
 * Stores a lesson page's saves twice: in the tab, for a reload, and on the device, for another day.
 * Each load of the page writes a record of its own, so not even a duplicated tab can overwrite another.
 * An activity's `name` is its identity and its copy.
 */

import { uniqueId } from "../../ui/dom.js";
import { parse, tab } from "../../ui/storage.js";
import { wasReloaded } from "./arrival.js";
import { takeWorkFromAddress } from "./own-tab.js";
import { isWork, recordsOf, removeExpired } from "./records.js";

const MINUTE_MS = 60 * 1000;

/**
 * What a tab notes beside its saves: whose they are, the id of their record, and whether an offer is open.
 * @typedef {{ owner: string, record: string, asking: boolean }} TabNote
 */

/** @param {PageAddress} address @param {SavedWorkPolicy} policy */
export function createWorkStore({ base, route }, policy) {
  const owner = policy.owner || base;
  const records = recordsOf(owner, route);
  /** @param {string} name */
  const inTab = (name) => `${route}:${name}`;
  /** @type {Map<string, () => void>} For each activity, the function that makes it open its save again. */
  const activities = new Map();
  /** @type {WorkRecord} */
  let own = { id: uniqueId(), left: Date.now(), work: {} };
  let mayOffer = false;
  let hasWarned = false;

  const store = {
    /** Whether the offer to carry on with other work is waiting for the pupil's answer. */
    isAsking: false,
    onChange() {},

    /** @param {string} name @param {() => void} reopen */
    register(name, reopen) {
      activities.set(name, reopen);
      if (mayOffer && !hasWork() && store.others().length) store.isAsking = true;
      store.onChange();
    },
    /** @param {string} name */
    read: (name) => own.work[name]?.saved ?? tab.read(inTab(name)),
    /** Stores a frame's save. @param {string} name @param {Frame} frame @returns Whether to warn now that storing failed. */
    write(name, { saved, progress }) {
      const kept = own.work[name];
      const work = { ...own.work, [name]: { saved, progress } };
      if (kept?.saved === saved) {
        // The same work may now be described in another language.
        if (kept.progress && progress && kept.progress !== progress) {
          own = { ...own, work };
          persist();
        }
        return false;
      }
      own = { id: own.id, left: Date.now(), work };
      const warns = !persist() && Boolean(progress) && !hasWarned;
      hasWarned ||= warns;
      return warns;
    },
    /** Protects a save that could not be opened from being overwritten, in case it can be later. @param {string} name */
    keepUnread(name) {
      tab.write(inTab(`${name}:unread`), store.read(name));
      own = { ...own, id: uniqueId() };
    },
    /** Holds what has been typed but not yet sent, for as long as the tab's work lasts. @param {string} name */
    draftFor: (name) => ({
      read: () => tab.read(inTab(`${name}:draft`)),
      write: (/** @type {string} */ text) => void tab.write(inTab(`${name}:draft`), text),
    }),
    /** All of this page's work. Null until there is some that would be missed. */
    work: () => (hasWork() ? own.work : null),
    isOnTheDevice: () => isSame(records.read(own.id)?.work, own.work),
    /** Whether a reload would find all of the work. */
    isSafe: () => !hasWork() || isInTab(own.work) || store.isOnTheDevice(),

    /** Lists the other records that have work for this page's activities, newest first. */
    others() {
      const fits = (/** @type {WorkRecord} */ { work }) => [...activities.keys()].some((name) => work[name]?.progress);
      const all = [own, ...records.all().filter((record) => record.id !== own.id && fits(record))];
      return all.filter((record, index) => all.findIndex(({ work }) => isSame(work, record.work)) === index).slice(1);
    },
    /** Opens an offered record. Any work that it replaces stays on the device. @param {WorkRecord} offered */
    carryOn(offered) {
      mayOffer = store.isAsking = false;
      takeOver({ ...(records.read(offered.id) ?? offered), left: Date.now() });
      activities.forEach((reopen) => reopen());
    },
    stopAsking() {
      if (!store.isAsking) return;
      mayOffer = store.isAsking = false;
      persist();
    },
  };

  function hasWork() {
    return Object.values(own.work).some(({ progress }) => progress);
  }

  /** @param {Work} work */
  function isInTab(work) {
    return Object.entries(work).every(([name, { saved }]) => tab.read(inTab(name)) === saved);
  }

  /** Writes the work to both stores. @returns False if the device refused work that would be missed. */
  function persist() {
    const isWanted = hasWork() && !store.isAsking;
    const isOnTheDevice = isWanted && records.write(own);
    if (!isWanted) records.remove(own.id);
    const copied = Object.entries(own.work).map(([name, { saved }]) => tab.write(inTab(name), saved));
    /** @type {TabNote} */
    const note = { owner, record: isOnTheDevice ? own.id : "", asking: store.isAsking };
    tab.write(inTab("tab"), JSON.stringify(note));
    // The tab is full, so its saves are stale. A reload must offer the record in their place.
    if (isOnTheDevice && copied.includes(false)) emptyTheTab();
    store.onChange();
    return isOnTheDevice || !isWanted;
  }

  function emptyTheTab() {
    for (const name of tab.names(inTab(""))) tab.write(name, "");
  }

  /** Moves a record to a new id, which is this load's own. @param {WorkRecord} record */
  function takeOver({ id, left, work }) {
    own = { id: uniqueId(), left, work, from: id };
    if (persist()) records.remove(id);
  }

  /** Decides whether what the tab holds is this visitor's, to be resumed without asking. */
  function arrive() {
    removeExpired(policy.days);
    // Work brought from an iframe is offered like any other, so a link cannot replace a pupil's own.
    const brought = takeWorkFromAddress();
    if (brought) records.write({ id: uniqueId(), left: Date.now(), work: brought });
    const note = parse(tab.read(inTab("tab")));
    const last = note.record ? records.read(String(note.record)) : null;
    const isRecent = last && Date.now() - last.left < policy.sitting_minutes * MINUTE_MS;
    const isANewSitting = note.record && !isRecent && !wasReloaded();
    const wasErased = note.record && !last;
    if ("owner" in note && (note.owner !== owner || isANewSitting || wasErased)) emptyTheTab();
    mayOffer = Boolean(note.asking) || tab.names(inTab("")).length === 0;
    if (last && !mayOffer && isInTab(last.work)) takeOver(last);
  }

  // If another tab takes over this tab's record, this tab is still open, and so writes a new one.
  records.watch((taken) => {
    if (taken !== own.id) return;
    own = { id: uniqueId(), left: own.left, work: own.work };
    persist();
  });
  // A change of language reloads the page. Where nothing can be stored, only the window's name outlasts that.
  addEventListener("stb-reloading", () => {
    if (!store.isSafe()) window.name = JSON.stringify({ name: window.name, work: own.work });
  });
  arrive();
  const carried = parse(window.name);
  if (isWork(carried.work) && wasReloaded()) [own, window.name] = [{ ...own, work: carried.work }, String(carried.name)];
  return store;
}

/** Whether the saves are equal. Their `progress` may be in different languages. @param {Work | undefined} one @param {Work} other */
function isSame(one, other) {
  const serialise = (/** @type {Work | undefined} */ work) => JSON.stringify(work, (key, part) => (key === "progress" ? undefined : part));
  return serialise(one) === serialise(other);
}

/** @typedef {ReturnType<typeof createWorkStore>} WorkStore */
