/** The work that outlives its tab: one record on the device for each tab's work on a lesson. */

import { device, parse, PREFIX } from "../../ui/storage.js";

const FORMAT = "shutthebox/saved-work";
const VERSION = 1;
const EVERY_LESSON = "work:";
const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {string} owner @param {string} route */
export function recordsOf(owner, route) {
  const start = `${EVERY_LESSON}${owner}:${route}:`;

  /** Null if it is damaged, or from a later release. @param {string} id @returns {WorkRecord | null} */
  function read(id) {
    const { format, version, left, work } = parse(device.read(start + id)) ?? {};
    const isWhole = (/** @type {any} */ part) => typeof part?.saved === "string" && typeof part.progress === "string";
    if (format !== FORMAT || version !== VERSION || typeof left !== "number" || !work) return null;
    return Object.values(work).every(isWhole) ? { id, left, work } : null;
  }

  return {
    read,
    /** The newest first. */
    all() {
      const records = device.names(start).flatMap((name) => read(name.slice(start.length)) ?? []);
      return records.sort((one, other) => other.left - one.left);
    },
    /** @param {WorkRecord} record */
    write: ({ id, ...record }) => device.write(start + id, JSON.stringify({ format: FORMAT, version: VERSION, ...record })),
    /** @param {string} id */
    remove: (id) => device.write(start + id, ""),
    /** @param {(id: string) => void} taken Called when another tab carries on from a record. */
    watch(taken) {
      addEventListener("storage", ({ key, newValue }) => {
        const from = key?.startsWith(PREFIX + start) && parse(newValue)?.from;
        if (from) taken(from);
      });
    },
  };
}

export function deviceHasWork() {
  return device.names(EVERY_LESSON).length > 0;
}

/** Of every lesson. A clock that was once wrong must not keep a record for ever. @param {number} days */
export function removeExpired(days) {
  for (const name of device.names(EVERY_LESSON)) {
    const age = Math.abs(Date.now() - parse(device.read(name))?.left);
    if (Number.isNaN(age) || age > days * DAY_MS) device.write(name, "");
  }
}
