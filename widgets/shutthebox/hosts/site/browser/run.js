/** One run of a lesson's Python, from starting it until it stops. */

import { TooSlowError, within } from "./jobs.js";
import { createPython } from "./python.js";

const NOTICEABLE_MS = 250;
const LONGEST_START_MS = 120000;

/**
 * @param {SiteLesson} lesson
 * @param {object} parts
 * @param {import("./packs.js").Packs} parts.packs
 * @param {import("./status.js").Status} parts.status
 * @param {ReturnType<typeof import("./jobs.js").createJobDoer>} parts.jobDoer
 * @param {(number: number, frame: Frame) => void} parts.onFrame
 * @param {() => void} parts.onFailure
 */
export function createRun(lesson, { packs, status, jobDoer, onFrame, onFailure }) {
  const python = createPython(lesson.worker, onFailure);
  /** @type {Promise<unknown> | null} */
  let maths = lesson.firstPacks.includes("maths") ? Promise.resolve() : null;
  /** @type {Map<number, AbortController>} */
  const jobsAway = new Map();

  /** A job's outcome may hold arrays, so this Python needs NumPy too. */
  function installMaths() {
    maths ??= packs.need(["maths"]).then(([pack]) => {
      status.clear();
      return python.install(pack);
    });
    return maths;
  }

  /** A failure is told to `onFailure`. @param {string} name @param {unknown[]} details */
  function tell(name, ...details) {
    python.call(name, ...details).then(passOn, () => {});
  }

  /** @param {string} text */
  function passOn(text) {
    const { frames, jobs, stopped } = /** @type {News} */ (JSON.parse(text));
    for (const [number, frame] of frames) onFrame(number, frame);
    for (const [number, job, morePacks] of jobs) {
      if (job) sendAway(number, job, morePacks);
      else doHere(number);
    }
    for (const number of stopped) jobsAway.get(number)?.abort();
  }

  /** @param {number} number @param {string} job @param {string[]} morePacks */
  async function sendAway(number, job, morePacks) {
    const timer = setTimeout(() => tell("say_job_is_slow", number), NOTICEABLE_MS);
    const life = new AbortController();
    jobsAway.set(number, life);
    try {
      await installMaths();
      if (morePacks.length) await packs.need(morePacks).then(status.clear);
      const outcome = await jobDoer.do(job, morePacks, (shareDone) => tell("say_how_far", number, shareDone), life.signal);
      tell("finish_job", number, outcome);
    } catch (error) {
      tell("fail_job", number, error instanceof TooSlowError);
    }
    jobsAway.delete(number);
    clearTimeout(timer);
  }

  /** The notebook's own code is in it. Python can say nothing while it runs, so it speaks first. @param {number} number */
  function doHere(number) {
    tell("say_job_is_slow", number);
    installMaths().then(
      () => tell("finish_job", number, ""),
      () => tell("fail_job", number, false),
    );
  }

  return {
    /** @returns {Promise<Frame[]>} Each activity's first frame. */
    async start() {
      const first = await packs.need(lesson.firstPacks);
      status.sayStarting();
      const open = () => within(LONGEST_START_MS, python.call("open_lesson", lesson.python));
      await within(LONGEST_START_MS, python.start(first));
      let news = await open();
      if (!news) {
        await installMaths();
        status.sayStarting();
        news = await open();
      }
      status.clear();
      return /** @type {News} */ (JSON.parse(news)).frames.map(([, frame]) => frame);
    },
    /** @param {number} number @param {Action} action */
    send: (number, action) => tell("act", number, JSON.stringify(action)),
    stop: python.stop,
  };
}
