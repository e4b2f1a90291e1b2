/** Runs jobs in a second worker, one at a time, so that the lesson's worker is always free for taps. */

import { createPython, within } from "./python.js";

const LONGEST_PING_MS = 5000;
const LONGEST_JOB_MS = 120000;

/** @param {SiteLesson} lesson @param {import("./packs.js").Packs} packs */
export function createJobRunner(lesson, packs) {
  /** @type {import("./python.js").Python | null} */
  let python = null;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** The browser can end a worker without any event, so the only test is to ask it something. */
  async function isAlive() {
    if (!python) return false;
    return within(LONGEST_PING_MS, python.call({ type: "prepare_for_jobs" })).then(() => true, () => false);
  }

  /** Gives the worker, after starting a new one if there is none or it has died. */
  async function readyWorker() {
    if ((await isAlive()) && python) return python;
    python?.stop();
    const started = (python = createPython(lesson.worker));
    await packs.load([...new Set([...lesson.first_packs, "maths"])], started.install);
    await within(LONGEST_JOB_MS, started.call({ type: "prepare_for_jobs" }));
    return started;
  }

  /** Does the work after all that is queued. A failure discards the worker. @template Answer @param {() => Promise<Answer>} work */
  function enqueue(work) {
    const answer = queue.then(work);
    queue = answer.catch(() => {
      python?.stop();
      python = null;
    });
    return answer;
  }

  return {
    prepare: () => enqueue(readyWorker),
    /**
     * @param {JobRequest} job
     * @param {(shareDone: number) => void} onProgress
     * @param {AbortSignal} signal Python cannot be interrupted, so this ends its worker.
     * @returns {Promise<string>} The job's pickled outcome.
     */
    run: (job, onProgress, signal) =>
      enqueue(async () => {
        const worker = await readyWorker();
        await packs.load(job.packs, worker.install);
        if (signal.aborted) return "";
        signal.addEventListener("abort", worker.stop);
        return within(LONGEST_JOB_MS, worker.call({ type: "run_job", job: job.pickled }, onProgress));
      }),
  };
}

/** @typedef {ReturnType<typeof createJobRunner>} JobRunner */
