// The contract between an activity's script and its host. A host only carries actions and frames.

/** What a tap asks Python to do. The presenter's method `on_roll` takes `{ type: "roll" }`. */
type Action = { type: string; [detail: string]: unknown };

/** All that Python says about one activity. activity.py makes it. */
interface Frame {
  /** Chooses the script that draws it. */
  kind: string;
  view: View;
  /** The Page's language, which all the words in the frame are in. */
  language: { code: string; direction: "ltr" | "rtl" };
  /** The copy for the browser to keep, and how far it has got. That is empty if nobody would miss it. */
  saved: string;
  progress: string;
  keeping: Keeping;
  /** Where it is kept: the notebook's arguments, and which of the page's alike ones this is. */
  identity: string;
  copy: number;
  standing: Standing;
  /** The last action answered. `unread` if that brought saved work that could not be opened. */
  reply: { id?: string; unread?: boolean };
  /** Words to show while slow work goes on. The rest of the frame is then as it last was. */
  working: string;
  /** Python can no longer draw this activity. `saved` is from when it last could. */
  broken: boolean;
}

/** What a lesson's steps need to know about one activity. */
interface Standing {
  /** Which of its Page's activities it is, and those that it is waiting for. */
  place: number;
  waits_for: number[];
  begun: boolean;
  /** Null if it has nothing to finish. */
  finished: boolean | null;
  /** For a game: its number in a link, and the names of the settings that a link can have. */
  link: { board: number; names: string[] } | null;
}

/** The terms on which work outlives its tab. keeping.py makes them, the same for a whole page. */
interface Keeping {
  days: number;
  sitting_minutes: number;
  /** Work is offered only to the same owner. If this is empty, the owner is the place's `base`. */
  owner: string;
  words: Record<
    | "offer" | "today" | "yesterday" | "before" | "carry_on" | "start_again" | "others" | "open"
    | "saved_work" | "own" | "expiry" | "erase" | "erased" | "unerase" | "close" | "not_kept" | "no_file"
    | "in_a_frame" | "own_tab" | "no_tab",
    string
  >;
}

/** Where the page is. A `standalone` one is a lesson on its own, and not a notebook. */
interface Place { standalone: boolean; base: string; route: string }

/** One activity's way to Python. */
interface Host {
  place: Place;
  /** Holds the lesson. What belongs to a whole standalone page, such as saved work, goes at its end. */
  lesson: HTMLElement;
  /** Where a page that is not a lesson keeps an activity's half-typed text through a reload. */
  draftFor?(activity: string): Draft;
  /** The newest frame. */
  frame(): Frame;
  /** May throw, or be lost, unless the connection is up. */
  send(action: Action): void;
  /**
   * "busy" while a notebook's cell keeps actions waiting. "stopped" if Python has gone, and its state with it.
   * "starting" while the frame is only a picture, and the host keeps actions for a Python that is on its way.
   */
  connection(): "up" | "busy" | "starting" | "down" | "stopped";
  watch(onFrame: () => void, onConnection: () => void, until: AbortSignal): void;
  /** The way back from a stop: an address that answers HEAD whenever the page could be loaded again, or a new Python. */
  wayBack: { probe: string } | { restart(): void };
}
