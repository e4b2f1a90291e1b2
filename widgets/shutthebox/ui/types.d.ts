// The toolkit's own types. The views and actions that Python defines are in contract.d.ts.

/** An action that Python put in a button. A script may add details, but cannot make one itself. */
interface ButtonAction { type: string & { madeByPython: true }; [detail: string]: unknown }
/** A button's view, whose action may be left out. */
type LocalButton = Omit<ButtonView, "action"> & { action?: ButtonAction };
/** Sends one of these actions, or any button's own. */
type Send<OwnAction = never> = (action: OwnAction | ButtonAction) => void;

/** What an activity's script is given to draw in and to act with. */
interface Stage<OwnAction = never> {
  /** The host's element, which holds the root. */
  holder: HTMLElement;
  /** The whole activity, with the runtime's notices. */
  root: HTMLElement;
  /** The part of the root that the script fills. */
  body: HTMLElement;
  send: Send<OwnAction>;
  /** Aborts when the activity is taken off the page. */
  signal: AbortSignal;
  draft: Draft;
  /** Plays a sound, if the view that is being drawn answers the pupil's own action. */
  sound(name: SoundName): void;
}
type SoundName = "dice" | "card" | "right" | "fanfare";
/** Where one activity's half-typed answer is kept. */
interface Draft { read(): string; write(text: string): void }

/** The `KIND` of a presenter. */
type Kind = keyof Views;
/** The whole view of that kind of activity. */
type ViewOf<K extends Kind> = Views[K] & CommonView;
/** The stage of that kind of activity, which can send just the actions that its presenter handles. */
type StageOf<K extends Kind> = Stage<Actions[K]>;

/** The default export of an activity's script.js. */
interface Script<K extends Kind> {
  kinds: K[];
  classes: string;
  /** Whether it draws other activities inside it, whose styles must then follow their own widths. */
  holdsOthers?: boolean;
  /** Builds the elements, and returns the function that draws a view in them. */
  create: (stage: StageOf<K>) => (view: ViewOf<K>) => void;
}
/** A script as the runtime sees it, once a frame's `kind` has chosen it. */
interface AnyScript extends Omit<Script<Kind>, "kinds" | "create"> {
  kinds: string[];
  create: (stage: Stage<Action>) => (view: View) => void;
}
/** The build lists every script.js under this name. */
declare module "every-script" {
  const scripts: AnyScript[];
  export default scripts;
}
