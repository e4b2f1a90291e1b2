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
