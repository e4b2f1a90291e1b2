/** What a lesson's page is told by the build. pages.py makes it. */
interface SiteLesson {
  address: string;
  isOneFile: boolean;
  /** Each activity's first frame, or null if that differs from visit to visit: as JSON, gzipped, in base 64. */
  pictures: string;
  /** The query of a link that would change nothing. */
  usualLink: string;
  /** For in_browser/lesson.py. */
  python: string;
  packs: Record<string, { path: string; bytes: number }>;
  firstPacks: string[];
  usesMaths: boolean;
  /** The source of worker.js. */
  worker: string;
  words: Record<"fetching" | "starting" | "not_fetched" | "not_started" | "again", string>;
}

/** What Python has to say after each call. A job is its number, its text if it can be sent away, and any packs that only it needs. */
interface News { frames: [number, Frame][]; jobs: [number, string, string[]][]; stopped: number[] }

/** layouts.py puts this at the top of offline.js. */
declare const SITE: { version: string; paths: string[]; languages: Record<string, string[]> };
