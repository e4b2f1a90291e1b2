/** The saved work that outlives its tab. The device has one record for each pupil's work on a lesson. */

import { device, parse } from "../../ui/storage.js";

const FORMAT = "shutthebox/saved-work";
const VERSION = 2;
const EVERY_OWNER = "work:";
const DAY_MS = 24 * 60 * 60 * 1000;

/** Gives access to one owner's records. @param {string} owner */
export function recordsOf(owner) {
  const prefix = `${EVERY_OWNER}${owner}:`;
  const nameOf = (/** @type {string} */ route, /** @type {string} */ id) => `${prefix}${route}:${id}`;

  /** Null if the record is damaged, or from a later release. @param {string} route @param {string} id @returns {WorkRecord | null} */
  function read(route, id) {
    const { format, version, left, work, animal } = parse(device.read(nameOf(route, id)));
    if (format !== FORMAT || !(version === 1 || version === VERSION)) return null;
    return typeof left === "number" && isWork(work) ? { id, route, left, work, animal: String(animal ?? "") } : null;
  }

  return {
    read,
    /** Lists the records of every lesson, newest first. */
    all() {
      const places = device.names(prefix).map((name) => /(.*):(.*)/s.exec(name.slice(prefix.length)) ?? []);
      return places.flatMap(([, route, id]) => read(route, id) ?? []).sort((one, other) => other.left - one.left);
    },
    /** @param {WorkRecord} record */
    write: ({ route, id, ...record }) => device.write(nameOf(route, id), JSON.stringify({ format: FORMAT, version: VERSION, ...record })),
    /** @param {{ route: string, id: string }} record */
    remove: ({ route, id }) => device.write(nameOf(route, id), ""),
  };
}

/** Whether something that was stored is at least one activity's save, and is undamaged. @param {unknown} stored @returns {stored is Work} */
export function isWork(stored) {
  const saves = Object.values(Object(stored));
  return saves.length > 0 && saves.every((save) => typeof save?.saved === "string" && typeof save.progress === "string");
}

/** Whether anyone would miss this work. @param {Work} work */
export function hasProgress(work) {
  return Object.values(work).some(({ progress }) => progress);
}

export function deviceHasWork() {
  return device.names(EVERY_OWNER).length > 0;
}

/** Whether a save is one of Practice's, which never expire. @param {string} name */
export function isLasting(name) {
  return name.startsWith("practice:");
}

/** Forgets the name in Hand in's save. The id stays, so that Class work takes next term's file as the same pupil's. @param {Work[string]} card */
function onlyTheIdentity(card) {
  const { format, version, pupil, made } = parse(card?.saved);
  return { saved: JSON.stringify({ format, version, pupil, made, name: "" }), progress: "" };
}

/** Removes every owner's old work, except for each animal's lasting saves. @param {number} days */
export function removeExpired(days) {
  for (const name of device.names(EVERY_OWNER)) {
    const record = parse(device.read(name));
    // A record dated in the future expires too, or a clock that was once wrong would keep it for ever.
    const age = Math.abs(Date.now() - Number(record.left));
    if (age <= days * DAY_MS) continue;
    const saves = Object.entries(Object(record.work));
    const lasting = saves.filter(([activity]) => record.animal && isLasting(activity));
    const cards = saves.filter(([activity]) => activity.startsWith("hand-in-card:")).map(([activity, card]) => [activity, onlyTheIdentity(card)]);
    device.write(name, lasting.length ? JSON.stringify({ ...record, work: Object.fromEntries([...lasting, ...cards]) }) : "");
  }
}
