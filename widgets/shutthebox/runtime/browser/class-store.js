/**
 * The `WorkStore` in a class. The server has the saves, but stores no typed words, and may lose the
 * last second in a crash. So the device keeps a copy too, under a key that the server gives it.
 */

import { tab } from "../../ui/storage.js";
import { wasReloaded } from "./arrival.js";
import { createChooser } from "./chooser.js";
import { hasProgress, recordsOf, removeExpired } from "./records.js";

/** @param {BookOnAPage} book @param {Host} host @param {SavedWorkPolicy} policy @returns {WorkStore} */
export function createClassStore(book, { address: { base, route }, lesson }, policy) {
  const records = recordsOf(`class-${book.owner}`);
  removeExpired(policy.days);
  for (const record of records.all()) {
    if (book.copies && !book.copies.includes(record.id)) records.remove(record);
  }
  const asWork = (/** @type {Record<string, string>} */ saves) =>
    Object.fromEntries(Object.entries(saves).map(([name, saved]) => [name, { saved, progress: "" }]));
  /** @type {Work} */
  let work = { ...asWork(book.stored), ...records.read(route, book.copy)?.work, ...asWork(book.whole) };
  /** @type {(() => void)[]} */
  const reopeners = [];

  // Before the server kept work, a device kept it with no pupil's name on it.
  const unclaimed = recordsOf(base);
  let offers = unclaimed.all().filter((record) => record.route === route && !record.animal);
  // The first release kept saves only in the tab, each under a key that ends in its copy's number.
  const inTheTab = tab.read(`${route}:tab`) ? [] : tab.names(`${route}:`).filter((key) => /:\d+$/.test(key));
  if (inTheTab.length) {
    const saves = Object.fromEntries(inTheTab.map((key) => [key.slice(route.length + 1), tab.read(key)]));
    offers.push({ id: "", animal: "", route, left: Date.now(), work: asWork(saves) });
  }
  if (!book.tab || Object.keys(work).length) offers = [];
  const chooser = createChooser(lesson);

  /** @param {WorkRecord} record */
  function claim(record) {
    work = record.work;
    if (records.write({ ...record, id: book.copy })) unclaimed.remove(record);
    if (!record.id) inTheTab.forEach((key) => tab.write(key, ""));
    offers = [];
    reopeners.forEach((reopen) => reopen());
  }

  return {
    animal: () => "",
    isResuming: wasReloaded,
    register: (name, _, reopen) => void reopeners.push(reopen),
    follow(frame, { words }) {
      if (!offers.length) return;
      const choices = offers.map((record) => ({ picture: "📄", label: [words.carry_on], record, choose: () => claim(record) }));
      chooser.ask(frame, words, { title: words.offer, choices, fresh: words.start_again, startAfresh: () => (offers = []) });
    },
    read: (name) => work[name]?.saved ?? "",
    otherSaves: () => [book.practice],
    write(name, save) {
      if (work[name]?.saved === save.saved && work[name].progress === save.progress) return false;
      work = { ...work, [name]: save };
      const record = { id: book.copy, animal: "", route, left: Date.now(), work };
      // A copy that could not be brought up to date must not outrank the server's.
      if (hasProgress(work) && !records.write(record)) records.remove(record);
      return false;
    },
    isKept: () => true,
    isSafe: () => true,
    draftFor(name) {
      const key = `${book.copy}:${route}:${name}:draft`;
      return { read: () => tab.read(key), write: (text) => void tab.write(key, text) };
    },
  };
}
