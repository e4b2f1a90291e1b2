// The shapes that the presenters send and accept. Used only to check the JavaScript.

type Action = { type: string; [detail: string]: unknown };
type Send = (action: Action) => void;

interface ButtonView {
  label: string;
  action: Action;
  ready: boolean;
  icon: string;
  note?: string;
  copy?: string;
}
interface MessageView { text: string; tone: string }
interface FaceView { number: number | null; dots: number[] | null }
interface OptionView { value: unknown; label: string }

type ControlView = { name: string; label: string; locked?: boolean } & (
  | { kind: "select"; value: unknown; options: OptionView[] }
  | { kind: "tick"; value: boolean }
  | { kind: "names"; count: number; seats: { label: string; placeholder: string; value: string }[] }
  | { kind: "faces"; faces: FaceView[] }
  | { kind: "cards"; numbers: number[]; value: number[] }
  | { kind: "buttons"; buttons: ButtonView[] }
  | { kind: "link"; value: string; copied: string; not_copied: string }
);
interface DialogView {
  name: string;
  title: string;
  text: string;
  sections: { title: string; controls: ControlView[] }[];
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
  connection: Record<"lost" | "back" | "unreachable" | "relaunch" | "notebook" | "launch", string>;
  speech: string;
  reading: string;
  read_aloud: string | null;
}
interface SwitchView {
  name: string;
  label: string;
  value: unknown;
  locked: string;
  options: (OptionView & { mark: string; alias?: string; example: string })[];
}
interface ScoresView {
  title: string;
  note: string;
  rows: { name: string; turns: string; total: string; playing: boolean; badge: string; aside?: string; trace?: TraceView }[];
}
interface TraceView { changes: [number, number][]; length: number; now: number; most: number; label: string }
interface GameView extends View {
  phase: string;
  status: { seat: number | null; text: string; detail: string };
  message: MessageView;
  primary: ButtonView;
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
interface CardView {
  number: number;
  label: string;
  over: boolean;
  chosen: boolean;
  hinted: boolean;
  note: string;
  dots: string;
}
interface BoardView extends GameView {
  cards: CardView[];
  dice: { faces: FaceView[]; label: string; count: string; throw: string; used: boolean };
  felt: { heading: string; sentence: string; score: string };
  choice: { label: string; text: string; works: boolean } | null;
  answer: string | null;
  coach: { title: string; lines: string[] } | null;
  tick: number | null;
  picture: { svg: string; waiting: string } | null;
  warning: { text: string; offer: ButtonView | null } | null;
}

interface Frame {
  view: any;
  saved: string;
  begun: boolean;
  identity: string;
  twin: number;
  reply: { id?: string; unread?: boolean };
}
interface Signal { connect(slot: () => void): void; disconnect(slot: () => void): void }
interface Kernel {
  status: string;
  connectionStatus: string;
  statusChanged: Signal;
  connectionStatusChanged: Signal;
}
interface Model {
  get(name: "_frame"): Frame;
  on(event: string, listener: () => void): void;
  send(content: unknown): void;
  widget_manager?: { kernel?: Kernel | null; context?: { path?: string } };
}
/** What a widget's own code is given to draw in and to act with. */
interface Stage { root: HTMLElement; body: HTMLElement; send: Send; signal: AbortSignal }
interface ActivityView extends SheetView {
  picture: string;
  options: { value: unknown; text: string; label: string; card: boolean; chosen: boolean; over: boolean }[];
  answer: string | null;
  sentence: string;
  primary: ButtonView | null;
  extras: ButtonView[];
  found: string[];
  table: { columns: string[]; rows: [string, ...{ text: string; best: boolean }[]][]; best: string } | null;
  done: boolean;
  marked: boolean;
}
interface CampPosition {
  markers: number[];
  kitty: number;
  seat: number;
  paid: number;
  settled: boolean;
  winner: number | null;
  label: string;
}
interface CampView extends GameView {
  names: string[];
  marker_kind: string;
  kitty: string;
  forward: string;
  middle: string;
  position: CampPosition;
  throw: string;
  trays: {
    trays: { label: string; dice: (FaceView & { place: number; unpaid: boolean })[] }[];
    label: string;
    unpaid: string;
  };
  beats: { position: CampPosition; to: number | null; status: GameView["status"]; message: MessageView }[];
  pace: number;
  autoplay: boolean;
}
interface SheetView extends View { kind: string; progress: string; text: string; message: MessageView }
interface GridView extends ActivityView {
  grid: {
    label: string;
    faces: FaceView[];
    rows: { roll: number[]; label: string; marked: boolean; queried: boolean; text: string }[][];
  };
}
interface BenchView extends SheetView {
  controls: ControlView[];
  runs: ButtonView[];
  panels: { title: string; note: string; facts: [string, string][]; buttons: ButtonView[] }[];
  charts: { title: string; svg: string; open: string; table: { columns: string[]; rows: string[][] } }[];
  extras: ButtonView[];
  intake: { label: string; add: ButtonView; files: string; limit: number; additions: number; first: boolean } | null;
  entries: { title: string; rows: EntryRowView[] } | null;
  tick: number | null;
}
interface EntryRowView { label: string; buttons: ButtonView[] }
interface DeskView extends View {
  title: string;
  text: string;
  primary: ButtonView;
  message: MessageView;
  joined: string;
  key: string;
  pupils: { name: string; note: string; here: boolean }[];
  tools: ButtonView[];
  dialog: DialogView | null;
}
