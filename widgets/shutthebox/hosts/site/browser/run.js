/** One run of a lesson's Python, from its start until it stops. It passes on actions, frames and jobs. */

import { createPython, TooSlowError, within } from "./python.js";

// A pupil notices a wait that is longer than this.
const NOTICEABLE_MS = 250;
const LONGEST_START_MS = 120000;

/**
 * @param {SiteLesson} lesson
 * @param {object} parts
 * @param {import("./packs.js").Packs} parts.packs
 * @param {import("./status.js").Status} parts.status
 * @param {import("./jobs.js").JobRunner} parts.jobRunner
 * @param {(index: number, frame: Frame) => void} parts.onFrame
 * @param {() => void} parts.onFailure
 */
export function createRun(lesson, { packs, status, jobRunner, onFrame, onFailure }) {
  const python = createPython(lesson.worker, onFailure);
  /** @type {Promise<void> | null} */
  let maths = lesson.first_packs.includes("maths") ? Promise.resolve() : null;
  /** @type {Map<number, AbortController>} By each job's id. */
  const runningJobs = new Map();

  /** A job's outcome may hold arrays, so the lesson's worker needs NumPy too. */
  function installMaths() {
    return (maths ??= packs.load(["maths"], python.install).then(status.clear));
  }

  /** A failure needs no handling here, as `onFailure` hears of it. @param {LessonCalls} call */
  function callLesson(...call) {
    python.call({ type: "call_lesson", call }).then((json) => applyUpdates(JSON.parse(json)), () => {});
  }

  /** @param {LessonUpdates} updates */
  function applyUpdates({ frames, started_jobs, stopped_jobs }) {
    for (const [index, frame] of frames) onFrame(index, frame);
    for (const job of started_jobs) {
      if (job.pickled) runInSecondWorker(job);
      else runInThisWorker(job);
    }
    for (const id of stopped_jobs) runningJobs.get(id)?.abort();
  }

  /** @param {JobRequest} job */
  async function runInSecondWorker(job) {
    const timer = setTimeout(() => callLesson("report_slow_job", job.id), NOTICEABLE_MS);
    const stopping = new AbortController();
    runningJobs.set(job.id, stopping);
    try {
      await installMaths();
      // Downloading these is no part of the job, so it must not hold up the queue of jobs.
      if (job.packs.length) await packs.load(job.packs).then(status.clear);
      const outcome = await jobRunner.run(job, (shareDone) => callLesson("report_progress", job.id, shareDone), stopping.signal);
      callLesson("finish_job", job.id, outcome);
    } catch (error) {
      callLesson("fail_job", job.id, error instanceof TooSlowError);
    }
    runningJobs.delete(job.id);
    clearTimeout(timer);
  }

  /** Runs a job that holds the notebook's own code. @param {JobRequest} job */
  async function runInThisWorker({ id }) {
    // The worker can send no frame while it runs the job, so it warns of the wait first.
    callLesson("report_slow_job", id);
    await installMaths();
    callLesson("finish_job", id, "");
  }

  /** Runs the lesson's cells. Null if they need NumPy. @returns {Promise<LessonUpdates | null>} */
  async function openLesson() {
    status.showStarting();
    const json = await within(LONGEST_START_MS, python.call({ type: "open_lesson", code: lesson.python }));
    return json ? JSON.parse(json) : null;
  }

  return {
    /** @returns {Promise<Frame[]>} Each activity's first frame. */
    async start() {
      await packs.load(lesson.first_packs, python.install);
      const updates = (await openLesson()) ?? (await installMaths().then(openLesson));
      if (!updates) throw new Error("NumPy could not be imported");
      status.clear();
      return updates.frames.map(([, frame]) => frame);
    },
    /** @param {number} index The activity's. @param {Action} action */
    send: (index, action) => callLesson("act", index, JSON.stringify(action)),
    stop: python.stop,
  };
}
