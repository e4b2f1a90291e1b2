/** One step of a lesson, as elements on the page. */
interface Step {
  /** How many headings have come so far. The page and `Outline`, in sources.py, agree on a step by this. */
  part: number;
  title: string;
  elements: HTMLElement[];
  isTheEnding: boolean;
}

/** What the bar and the signposts show about one step. */
interface StepState {
  step: Step;
  name: string;
  /** False if the teacher has closed it. */
  isOpen: boolean;
  /** Null if it has nothing to finish. */
  finished: boolean | null;
  isCurrent: boolean;
}

/** An activity's status, with the step that the activity is in. */
type ActivityStatus = StepStatus & { step: Step | undefined };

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
