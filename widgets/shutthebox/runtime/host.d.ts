// What a host gives to an activity's script. Frames and actions are typed in contract.d.ts.

/** Any action, as a host carries it. A host does not know which presenter will handle it. */
type Action = Envelope & { type: string; [detail: string]: unknown };

/** Where the page is. It is passed on to Python in the hello. */
type PageAddress = Required<Pick<Hello, "standalone" | "base" | "route">>;

/** One activity's connection to Python. */
interface Host {
  address: PageAddress;
  /** The element that holds the lesson. What belongs to the whole page, such as Saved work, goes at its end. */
  lesson: HTMLElement;
  /** Keeps an activity's half-typed text through a reload, on a page that is not a lesson. */
  draftFor?(activity: string): Draft;
  /** The latest frame. */
  frame(): Frame;
  /** Unless the connection is up, this may throw, or the action may be lost. */
  send(action: Action): void;
  /**
   * - "busy": a notebook's cell is running, and actions wait behind it.
   * - "starting": the frame is only a picture, and the host holds actions until Python has loaded.
   * - "down": Python cannot be reached just now.
   * - "stopped": Python has gone, and its state with it.
   */
  connection(): "up" | "busy" | "starting" | "down" | "stopped";
  watch(onFrame: () => void, onConnection: () => void, until: AbortSignal): void;
  /** How to recover from a stop: reload once `probe` answers a HEAD request, or start a new Python. */
  wayBack: { probe: string } | { restart(): void };
}
