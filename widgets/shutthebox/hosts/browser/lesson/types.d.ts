/** Part of a lesson's page. `part` is how many headings have come so far, as in sources.py. */
interface Step { part: number; title: string; elements: HTMLElement[]; isTheEnding: boolean }

/** lesson-steps.html has these. */
type StepWords = Record<"start" | "end" | "where" | "wait" | "numbered" | "finished" | "first" | "go" | "later", string>;

/** What the class server tells a pupil's page. guide.py makes it. */
interface Guidance {
  paused: boolean;
  /** The address of the class's lesson, if this page is not that. */
  elsewhere: string;
  /** Whether this page may not stay where it is. */
  must_follow: boolean;
  /** The first and the last part that are open. Null if all are. */
  open: [number, number] | null;
  /** Changes each time that the teacher calls the class to a lesson, or to the part `called_to`. */
  call: string;
  called_to: number | null;
}
