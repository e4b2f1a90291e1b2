/** The saved work that outlives its tab. The device has one record for each tab's work on a lesson. */

import { device, parse, PREFIX } from "../../ui/storage.js";

const FORMAT = "shutthebox/saved-work";
const VERSION = 1;
const EVERY_LESSON = "work:";
const DAY_MS = 24 * 60 * 60 * 1000;

/** Gives access to one lesson's records. @param {string} owner @param {string} route */
export function recordsOf(owner, route) {
  const prefix = `${EVERY_LESSON}${owner}:${route}:`;

  /** Null if the record is damaged, or from a later release. @param {string} id @returns {WorkRecord | null} */
  function read(id) {
    const { format, version, left, work } = parse(device.read(prefix + id));
    if (format !== FORMAT || version !== VERSION) return null;
    return typeof left === "number" && isWork(work) ? { id, left, work } : null;
  }

  return {
    read,
    /** Lists the records, newest first. */
    all() {
      const records = device.names(prefix).flatMap((name) => read(name.slice(prefix.length)) ?? []);
      return records.sort((one, other) => other.left - one.left);
    },
    /** @param {WorkRecord} record */
    write: ({ id, ...record }) => device.write(prefix + id, JSON.stringify({ format: FORMAT, version: VERSION, ...record })),
    /** @param {string} id */
    remove: (id) => device.write(prefix + id, ""),
    /** @param {(id: string) => void} taken Called when another tab carries on from a record. */
    watch(taken) {
      addEventListener("storage", ({ key, newValue }) => {
        const from = key?.startsWith(PREFIX + prefix) && parse(newValue).from;
        if (typeof from === "string") taken(from);
      });
    },
  };
}

/** Whether something that was stored is at least one activity's save, and is undamaged. @param {unknown} stored @returns {stored is Work} */
export function isWork(stored) {
  const saves = Object.values(Object(stored));
  return saves.length > 0 && saves.every((save) => typeof save?.saved === "string" && typeof save.progress === "string");
}

export function deviceHasWork() {
  return device.names(EVERY_LESSON).length > 0;
}

/** Removes every lesson's old records. @param {number} days */
export function removeExpired(days) {
  for (const name of device.names(EVERY_LESSON)) {
    // A record dated in the future expires too, or a clock that was once wrong would keep it for ever.
    const age = Math.abs(Date.now() - Number(parse(device.read(name)).left));
    if (Number.isNaN(age) || age > days * DAY_MS) device.write(name, "");
  }
}
