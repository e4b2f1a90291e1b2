/** Does slow jobs in a second worker, one at a time, so that the first is always free for taps. */

import { createPython } from "./python.js";

const TO_WAKE_MS = 5000;
const LONGEST_MS = 120000;

export class TooSlowError extends Error {}

/** @param {SiteLesson} lesson @param {import("./packs.js").Packs} packs */
export function createJobDoer(lesson, packs) {
  /** @type {import("./python.js").Python | null} */
  let python = null;
  /** @type {Promise<unknown>} */
  let lastJob = Promise.resolve();

  /** A worker that the browser has ended says nothing about it. */
  async function livingPython() {
    if (python && (await within(TO_WAKE_MS, python.call("prepare_for_jobs")).then(() => true, () => false))) return python;
    python?.stop();
    const all = await packs.need([...new Set([...lesson.firstPacks, "maths"])]);
    const fresh = (python = createPython(lesson.worker));
    await within(LONGEST_MS, fresh.start(all).then(() => fresh.call("prepare_for_jobs")));
    return fresh;
  }

  /** @template Answer @param {() => Promise<Answer>} task */
  function inTurn(task) {
    const answer = lastJob.then(task);
    lastJob = answer.catch(() => {
      python?.stop();
      python = null;
    });
    return answer;
  }

  return {
    prepare: () => inTurn(livingPython),
    /**
     * @param {string} job
     * @param {string[]} morePacks
     * @param {(shareDone: number) => void} onProgress
     * @param {AbortSignal} signal Python cannot be interrupted, so this ends its worker.
     * @returns {Promise<string>} Its outcome.
     */
    do: (job, morePacks, onProgress, signal) =>
      inTurn(async () => {
        const worker = await livingPython();
        for (const pack of await packs.need(morePacks)) await worker.install(pack);
        if (signal.aborted) return "";
        signal.addEventListener("abort", worker.stop);
        return within(LONGEST_MS, worker.work(job, onProgress));
      }),
  };
}

/** @template Answer @param {number} milliseconds @param {Promise<Answer>} answer @returns {Promise<Answer>} */
export function within(milliseconds, answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TooSlowError()), milliseconds);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
