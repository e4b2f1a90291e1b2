// The shapes that the presenters send and accept. Used only to check the JavaScript.

type Send = (action: Action) => void;

interface ButtonView {
  label: string;
  action: Action;
  ready: boolean;
  icon: string;
  note?: string;
  copy?: string;
  /** The address of a window that it also opens. */
  opens?: string;
}
interface MessageView { text: string; tone: string }
interface FaceView { number: number | null; dots: number[] | null }
interface OptionView { value: unknown; label: string }

type ControlView = { name: string; label: string; locked?: boolean; clashes?: ClashView[] } & (
  | { kind: "select"; value: unknown; options: OptionView[] }
  | { kind: "tick"; value: boolean }
  | { kind: "names"; count: number; seats: { label: string; placeholder: string; value: string }[] }
  | { kind: "faces"; faces: FaceView[] }
  | { kind: "cards"; numbers: number[]; value: number[] }
  | ({ kind: "start" } & StartView)
  | ({ kind: "printout" } & PrintoutView)
  | { kind: "buttons"; buttons: ButtonView[] }
  | ({ kind: "link" } & CopiedView)
  | ({ kind: "embed"; copy: string } & CopiedView)
  | ({ kind: "qr" } & CodeToScanView)
);
/** `these` values are barred while the `other` setting has one of `those`, as it may `now`. */
interface ClashView { these: unknown[]; other: string; those: unknown[]; now: boolean; why: string }
interface StartView { label: string; value: number[] | null; most: number; count: number; quick: { label: string; remainders: number[] }[] }
interface PrintoutView {
  label: string;
  title: string;
  pages: Record<"rules" | "cards" | "scores", string>;
  sentences: string[];
  own_rule: string;
  example: string;
  cards: { number: number; underlined: boolean; dots: string }[];
  rows: string[];
  players: number;
  scoring: string;
  credit: string;
}
interface SectionView { title: string; controls: ControlView[]; fold?: { open: boolean; text: string } }
interface CopiedView { label: string; value: string; copied: string; not_copied: string }
interface CodeToScanView { label: string; picture: string; bigger: string; smaller: string }
interface DialogView {
  name: string;
  title: string;
  text: string;
  sections: SectionView[];
  submit: ButtonView | null;
  close: string;
  error: string;
}

interface View {
  step: number;
  label: string;
  trouble: string;
  download: { name: string; text: string } | null;
  resume: ButtonView | null;
  connection: Record<
    `${"lost" | "broken" | "back"}${"" | "_unsaved"}` | "unreachable" | "relaunch" | "notebook" | "waiting" | "starting" | "launch",
    string
  >;
  speech: string;
  reading: string;
  read_aloud: string | null;
}
interface SwitchView {
  name: string;
  label: string;
  value: unknown;
  locked: string;
  options: (OptionView & { mark: string; alias?: string; barred?: boolean; example: string })[];
}
interface ScoresView {
  title: string;
  note: string;
  rows: { name: string; turns: string; total: string; playing: boolean; badge: string; aside?: string; trace?: TraceView }[];
}
interface TraceView { steps: string; length: number; now: number; most: number; label: string }
interface GameView extends View {
  phase: string;
  status: { seat: number | null; text: string; detail: string };
  message: MessageView;
  primary: ButtonView;
  /** As good a next action as the primary one. */
  second?: ButtonView | null;
  extras: ButtonView[];
  tools: ButtonView[];
  settings: ButtonView | null;
  full_screen: { enter: string; leave: string };
  dialog: DialogView | null;
  switches: SwitchView[];
  scores: ScoresView | null;
  celebrate: boolean;
  keys: string;
}

/** One tab's work on a lesson: each activity's, under its identity and copy. */
type Work = Record<string, Pick<Frame, "saved" | "progress">>;
/** That work as the device keeps it. `left` is when it last changed; `from` is a record that it replaces. */
interface WorkRecord { id: string; left: number; work: Work; from?: string }

/** What a widget's own code is given to draw in and to act with. */
interface Stage { holder: HTMLElement; root: HTMLElement; body: HTMLElement; send: Send; signal: AbortSignal; draft: Draft }
/** Where one activity's half-typed answer is kept. */
interface Draft { read(): string; write(text: string): void }
/** The default export of an activity's script.js. `create` returns the function that draws. */
interface Script {
  kinds: string[];
  classes: string;
  /** It draws other activities inside it, whose styles must follow their own widths and not its. */
  holdsOthers?: boolean;
  create(stage: Stage): (view: any) => void;
}
/** The build lists every activities/NAME/script.js under this name. */
declare module "every-script" {
  const scripts: Script[];
  export default scripts;
}
interface CardSheetView extends SheetView {
  asked: number;
  picture: string;
  options: { value: unknown; text: string; label: string; card: boolean; chosen: boolean; over: boolean }[];
  answer: string | null;
  keyboard: string;
  sentence: string;
  primary: ButtonView | null;
  extras: ButtonView[];
  done: boolean;
  marked: boolean;
}
interface SheetView extends View { kind: string; progress: string; text: string; message: MessageView }
interface BenchView extends SheetView {
  controls: ControlView[];
  runs: ButtonView[];
  panels: { title: string; note: string; facts: [string, string][]; buttons: ButtonView[] }[];
  charts: { title: string; svg: string; open: string; table: { columns: string[]; rows: string[][] } }[];
  extras: ButtonView[];
}
