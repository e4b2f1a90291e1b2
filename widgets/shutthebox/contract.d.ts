// Generated from the presenters by `python -m scripts.contract`. Do not edit.

interface Views {
  "board": BoardView;
  "lab": LabView;
  "camp-table": CampView;
  "class-facts": ClassFactsView;
  "class-results": ClassResultsView;
  "class-work": ClassWorkView;
  "designer": DesignerView;
  "desk": DeskView;
  "dice-grid": DiceGridView;
  "explain": ExplainView;
  "class-view": GridView;
  "hand-in-card": HandInView;
  "all-ways": HuntView;
  "practice": PracticeView;
  "predict": QuestionPaneView;
  "projector": ProjectorView;
  "quiz": QuestionPaneView;
  "reveal": QuestionPaneView;
  "score-table": ScoreTableView;
  "steering": SteeringView;
  "who-needs-me": WhoNeedsMeView;
}

interface Actions {
  "board": { type: "arrange"; values: Record<string, unknown> }
    | { type: "bring_back"; index: number }
    | { type: "cannot_go" }
    | { type: "carry_on" }
    | { type: "change"; values?: Record<string, unknown> | null; preset?: Record<string, unknown> | null }
    | { type: "check_score"; values: Record<string, unknown> }
    | { type: "choose"; card: number }
    | { type: "close" }
    | { type: "confirm" }
    | { type: "download" }
    | { type: "earlier" }
    | { type: "hint" }
    | { type: "make_winnable" }
    | { type: "new_game" }
    | { type: "next" }
    | { type: "pause" }
    | { type: "print"; values?: Record<string, unknown> | null }
    | { type: "real_dice"; values: Record<string, unknown>; count?: number | null }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "roll"; count?: number | null }
    | { type: "set_up" }
    | { type: "settings" }
    | { type: "share" }
    | { type: "tick" }
    | { type: "turn_over" }
    | { type: "undo" };
  "lab": { type: "bring_back"; index: number }
    | { type: "change"; values: Record<string, unknown> }
    | { type: "clear" }
    | { type: "close" }
    | { type: "download" }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "reveal" }
    | { type: "run"; count: number; moving?: boolean }
    | { type: "tick" };
  "camp-table": { type: "autoplay" }
    | { type: "bring_back"; index: number }
    | { type: "change"; values?: Record<string, unknown> | null; preset?: Record<string, unknown> | null }
    | { type: "close" }
    | { type: "confirm" }
    | { type: "done" }
    | { type: "download" }
    | { type: "earlier" }
    | { type: "new_game" }
    | { type: "pause" }
    | { type: "real_dice"; values: Record<string, unknown> }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "roll" }
    | { type: "send"; to: number | null }
    | { type: "set_dice" }
    | { type: "settings" }
    | { type: "share" }
    | { type: "tick" };
  "class-facts": { type: "bring_back"; index: number }
    | { type: "change"; values: Record<string, unknown> }
    | { type: "close" }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "show_facts"; pupil?: number | null; sheets?: boolean };
  "class-results": { type: "accept" }
    | { type: "add"; values: Record<string, unknown> }
    | { type: "answer"; sheet: number; answer: number }
    | { type: "bring_back"; index: number }
    | { type: "cancel" }
    | { type: "close" }
    | { type: "correct"; sheet: number; line: string; role: "count" | "times" | "leave" }
    | { type: "download" }
    | { type: "leave_out"; sheet: number }
    | { type: "look"; sheet: number }
    | { type: "recover" }
    | { type: "remove"; entry?: number | null }
    | { type: "reopen"; saved: string }
    | { type: "reset"; sheet: number }
    | { type: "reveal" }
    | { type: "select"; sheet: number; cell: string }
    | { type: "undo" }
    | { type: "upload"; files: Array<[string, string]> | null }
    | { type: "change"; values: Record<string, unknown> }
    | { type: "project" }
    | { type: "show_row"; nickname: string };
  "class-work": { type: "bring_back"; index: number }
    | { type: "change"; values: Record<string, unknown> }
    | { type: "clear" }
    | { type: "close" }
    | { type: "download_marks" }
    | { type: "everyone" }
    | { type: "open_pupil"; name: string; step?: number | null }
    | { type: "open_step"; step: number }
    | { type: "project" }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "reteach" }
    | { type: "reveal" }
    | { type: "roll"; new_dice: boolean }
    | { type: "settle"; doubt: string; is_one_pupil: boolean }
    | { type: "show_facts"; pupil?: number | null; sheets?: boolean }
    | { type: "unsettle" }
    | { type: "upload"; files: Array<Array<string | null>>; to_come: number; sizes?: Array<number> }
    | { type: "use_anyway" };
  "designer": { type: "adopt" }
    | { type: "board"; carried: Record<string, unknown> }
    | { type: "brief"; brief?: string }
    | { type: "bring_back"; index: number }
    | { type: "chance" }
    | { type: "change"; values: Record<string, unknown> }
    | { type: "close" }
    | { type: "design" }
    | { type: "earlier" }
    | { type: "friends_game" }
    | { type: "go_on" }
    | { type: "guess"; guess: string }
    | { type: "keep" }
    | { type: "name"; name: string }
    | { type: "pause" }
    | { type: "play" }
    | { type: "print" }
    | { type: "recover" }
    | { type: "remove"; index: number }
    | { type: "reopen"; saved: string }
    | { type: "reveal" }
    | { type: "settings" }
    | { type: "share" }
    | { type: "stop" }
    | { type: "tick" }
    | { type: "use"; index: number };
  "desk": { type: "bring_back"; index: number }
    | { type: "close" }
    | { type: "confirm" }
    | { type: "delete" }
    | { type: "download" }
    | { type: "new_round" }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "start_round"; values: Record<string, unknown> };
  "dice-grid": { type: "again" }
    | { type: "bring_back"; index: number }
    | { type: "check" }
    | { type: "close" }
    | { type: "other_dice"; dice: number }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "show" }
    | { type: "toggle"; roll: Array<number> };
  "explain": { type: "bring_back"; index: number }
    | { type: "close" }
    | { type: "finish"; values: Record<string, unknown> }
    | { type: "pick"; value: number | string }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "write"; values: Record<string, unknown> };
  "class-view": { type: "bring_back"; index: number }
    | { type: "change"; values: Record<string, unknown> }
    | { type: "close" }
    | { type: "download_marks" }
    | { type: "everyone" }
    | { type: "open_pupil"; name: string; step?: number | null }
    | { type: "open_step"; step: number }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "reteach" }
    | { type: "bring" }
    | { type: "give"; task: string }
    | { type: "hold"; task: string }
    | { type: "keep" }
    | { type: "play_design"; design: string }
    | { type: "project"; task: string }
    | { type: "project_words"; task: string; words: string }
    | { type: "project_work" };
  "hand-in-card": { type: "bring_back"; index: number; values?: Record<string, unknown> }
    | { type: "close" }
    | { type: "hand_in"; values?: Record<string, unknown> }
    | { type: "keep" }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "replace"; values?: Record<string, unknown> }
    | { type: "upload"; file: Array<string | null> }
    | { type: "bring_back"; index: number };
  "all-ways": { type: "again" }
    | { type: "bring_back"; index: number }
    | { type: "check" }
    | { type: "close" }
    | { type: "finish" }
    | { type: "hint" }
    | { type: "pick"; value: number | string }
    | { type: "recover" }
    | { type: "reopen"; saved: string };
  "practice": { type: "bring_back"; index: number }
    | { type: "choose"; card: number }
    | { type: "close" }
    | { type: "hint" }
    | { type: "next" }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "roll" }
    | { type: "settings" }
    | { type: "turn_over" }
    | { type: "undo" };
  "predict": { type: "again" }
    | { type: "bring_back"; index: number }
    | { type: "close" }
    | { type: "guess"; values?: Record<string, unknown> }
    | { type: "hint" }
    | { type: "pick"; value: number | string }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "reveal" };
  "projector": { type: "bring_back"; index: number }
    | { type: "close" }
    | { type: "hide_answer" }
    | { type: "project_anyway" }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "show_answer" };
  "quiz": { type: "bring_back"; index: number }
    | { type: "check"; values?: Record<string, unknown> }
    | { type: "close" }
    | { type: "hint" }
    | { type: "next" }
    | { type: "pick"; value: number | string }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "show" };
  "reveal": { type: "bring_back"; index: number }
    | { type: "close" }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "reveal" };
  "score-table": { type: "bring_back"; index: number }
    | { type: "close" }
    | { type: "recover" }
    | { type: "reopen"; saved: string };
  "steering": { type: "bring_back"; index: number }
    | { type: "change"; values: Record<string, unknown> }
    | { type: "close" }
    | { type: "give"; place: number }
    | { type: "hide_answer" }
    | { type: "next_class" }
    | { type: "open_all" }
    | { type: "open_up_to"; step: number }
    | { type: "pace" }
    | { type: "pause" }
    | { type: "project_anyway" }
    | { type: "recover" }
    | { type: "reopen"; saved: string }
    | { type: "show_answer" }
    | { type: "show_the_code" }
    | { type: "sound" }
    | { type: "start_a_class"; values: Record<string, unknown> }
    | { type: "unpause" }
    | { type: "use_the_pace"; values: Record<string, unknown> }
    | { type: "use_the_sound"; values: Record<string, unknown> };
  "who-needs-me": { type: "bring_back"; index: number }
    | { type: "close" }
    | { type: "open_pupil"; name: string; step?: number | null }
    | { type: "recover" }
    | { type: "reopen"; saved: string };
}

type RuntimeAction = ({ type: "hello" } & Hello) | { type: "ping" };

type ControlView = SelectControl | DeviceControl | TickControl | NamesControl | FacesControl | CardsControl | StartControl | ButtonsControl | LinkControl | EmbedControl | CodeToScanControl | PrintoutControl;

interface AboveTheBoardView {
  title: string;
  buttons: Array<ButtonView>;
  news: string;
  chance: string;
}

interface ActionMessage {
  activity: number;
  action: unknown;
}

interface ActivityCopyView {
  kind: string;
  view: View;
}

interface ActivityView {
  label: string;
  speech: string;
}

interface AnimalView {
  value: string;
  nickname: string;
  picture: string;
}

interface AnswerTrayView {
  label: string;
  button: ChoiceView | null;
  ends: Array<string>;
  things: Array<ChoiceView>;
}

interface BackupView {
  value: string | null;
  longest_away_seconds: number;
}

interface BeatView {
  position: CampPositionView;
  to: number | null;
  status: StatusView;
  message: MessageView;
}

interface BenchView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
  controls: Array<ControlView>;
  runs: Array<ButtonView>;
  panels: Array<PanelView>;
  charts: Array<ChartView>;
  extras: Array<ButtonView>;
}

interface BoardDiceView {
  faces: Array<FaceView>;
  label: string;
  count: string;
  roll_id: string;
  used: boolean;
}

interface BoardNoteView {
  title: string;
  lines: Array<string>;
}

interface BoardView {
  status: StatusView;
  message: MessageView;
  primary: ButtonView;
  second: ButtonView | null;
  extras: Array<ButtonView>;
  scores: ScoresView | null;
  celebrate: boolean;
  keys: string;
  speech: string;
  reading: string;
  label: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  phase: string;
  tools: Array<ButtonView>;
  switches: Array<SwitchView>;
  settings: ButtonView | null;
  full_screen: FullScreenView;
  for_adults: string;
  cards: Array<CardView>;
  dice: BoardDiceView;
  felt: FeltView;
  choice: ChosenCardsView | null;
  answer: string | null;
  typing: TypingView | null;
  picture: RollPictureView | null;
  coach: BoardNoteView | null;
  rules: BoardNoteView | null;
  warning: NeverShutView | null;
  pointed_at: number | "primary" | "cannot_go" | null;
  tick: number | null;
}

interface BookOnAPage {
  base: string;
  tab: string;
  is_just_through: boolean;
  owner: string;
  copy: string;
  copies: Array<string> | null;
  stored: Record<string, string>;
  whole: Record<string, string>;
  practice: string;
}

interface BoxView {
  cards: Array<CardView>;
  dice: BoardDiceView;
  felt: FeltView;
  choice: ChosenCardsView | null;
  answer: string | null;
  typing: TypingView | null;
  picture: RollPictureView | null;
  coach: BoardNoteView | null;
  rules: BoardNoteView | null;
  warning: NeverShutView | null;
  pointed_at: number | "primary" | "cannot_go" | null;
  tick: number | null;
}

interface ButtonView {
  label: string;
  action: ButtonAction;
  ready: boolean;
  icon: string;
  note?: string;
  copy?: string;
  opens?: string;
}

interface ButtonsControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  kind: "buttons";
  buttons: Array<ButtonView>;
}

interface CampPositionView {
  markers: Array<number>;
  kitty: number;
  seat: number;
  paid: number;
  settled: boolean;
  winner: number | null;
  label: string;
}

interface CampView {
  status: StatusView;
  message: MessageView;
  primary: ButtonView;
  second: ButtonView | null;
  extras: Array<ButtonView>;
  scores: ScoresView | null;
  celebrate: boolean;
  keys: string;
  speech: string;
  reading: string;
  label: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  phase: string;
  tools: Array<ButtonView>;
  switches: Array<SwitchView>;
  settings: ButtonView | null;
  full_screen: FullScreenView;
  for_adults: string;
  names: Array<string>;
  marker_kind: string;
  kitty: string;
  forward: string;
  middle: string;
  position: CampPositionView;
  roll_id: string;
  trays: TraysView;
  beats: Array<BeatView>;
  pace: number;
  autoplay: boolean;
}

interface CardPatternView {
  label: string;
  remainders: Array<number>;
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

interface CardsControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  kind: "cards";
  label: string;
  numbers: Array<number>;
  value: Array<number>;
}

interface ChartTableView {
  columns: Array<string>;
  rows: Array<Array<string>>;
}

interface ChartView {
  title: string;
  svg: string;
  open: string;
  table: ChartTableView;
}

interface ChoiceView {
  value: number | string;
  text: string;
  picture: string;
  sign: string;
  label: string;
  chosen: boolean;
  card: boolean;
  over: boolean;
  pointed_at: boolean;
}

interface ChosenCardsView {
  label: string;
  text: string;
  works: boolean;
}

interface ClashView {
  these: Array<unknown>;
  other: string;
  those: Array<unknown>;
  now: boolean;
  why: string;
}

interface ClassFactsView {
  label: string;
  speech: string;
  facts: FactGridView;
}

interface ClassGridView {
  tabs: Array<GridTabView>;
  table: PupilTableView | null;
  step: GridStepView | null;
  reteach: ReteachView | null;
  tools: Array<ButtonView>;
}

interface ClassResultsView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
  controls: Array<ControlView>;
  runs: Array<ButtonView>;
  panels: Array<PanelView>;
  charts: Array<ChartView>;
  extras: Array<ButtonView>;
  intake: IntakeView | null;
  review: ReviewView | null;
  entries: EntriesView | null;
}

interface ClassWorkView {
  label: string;
  speech: string;
  text: string;
  note: string;
  message: MessageView;
  intake: PileIntakeView;
  buttons: Array<ButtonView>;
  controls: Array<SelectControl>;
  notices: Array<PileNoticeView>;
  grid: ClassGridView | null;
  facts: FactGridView | null;
  pooled: PooledView | null;
  tournament: TournamentView | null;
  backup: BackupView;
}

interface CodeToScanControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  kind: "qr";
  label: string;
  picture: string;
  bigger: string;
  smaller: string;
}

interface CommonView {
  revision: number;
  trouble: string;
  download: DownloadView | null;
  resume: ButtonView | null;
  connection: ConnectionView;
  dialog: DialogView | null;
}

interface ConnectionView {
  lost: string;
  broken: string;
  back: string;
  lost_unsaved: string;
  broken_unsaved: string;
  back_unsaved: string;
  waiting: string;
  starting: string;
  unreachable: string;
  relaunch: string;
  notebook: string;
  launch: string;
}

interface CopiesHeld {
  held: Record<string, Array<string>>;
}

interface CopyChanges {
  id: string;
  added: Record<string, [string, Array<unknown>]>;
  dropped: Array<string>;
  label: CopyLabel | null;
}

interface CopyDeleted {
  deleted: string;
}

interface CopyLabel {
  name: string;
  animals: string;
  empty_file: string;
}

interface CopyableView {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  label: string;
  value: string;
  copied: string;
  not_copied: string;
}

interface DesignerView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
  controls: Array<ControlView>;
  runs: Array<ButtonView>;
  panels: Array<PanelView>;
  charts: Array<ChartView>;
  extras: Array<ButtonView>;
  house: SectionView | null;
  naming: NameTheGameView | null;
  long: LongWorkView | null;
  tick: number | null;
  board: WholeBoardView | null;
  above_the_board: AboveTheBoardView | null;
  download: DownloadView | null;
  trouble: string;
}

interface DeskPupilView {
  name: string;
  note: string;
  here: boolean;
}

interface DeskView {
  label: string;
  speech: string;
  title: string;
  text: string;
  primary: ButtonView | null;
  message: MessageView;
  joined: string;
  key: string;
  pupils: Array<DeskPupilView>;
  tools: Array<ButtonView>;
}

interface DeviceControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  kind: "device";
  speak: string;
  no_voice: string;
  switches: string;
  options: Array<OptionView>;
}

interface DialogView {
  name: string;
  title: string;
  text: string;
  sections: Array<SectionView>;
  submit: ButtonView | null;
  close: string;
  error: string;
}

interface DiceGridView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
  question_id: number;
  picture: string;
  options: Array<ChoiceView>;
  trays: Array<AnswerTrayView>;
  answer: string | null;
  typing: TypingView | null;
  sentence: string;
  primary: ButtonView | null;
  extras: Array<ButtonView>;
  done: boolean;
  earns_a_tick: boolean;
  grid: RollsView;
}

interface Dismissal {
  is_replaced: boolean;
}

interface DownloadView {
  name: string;
  text: string;
}

interface EmbedControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  label: string;
  value: string;
  copied: string;
  not_copied: string;
  kind: "embed";
  copy: string;
}

interface EntriesView {
  title: string;
  rows: Array<EntryRowView>;
}

interface EntryRowView {
  label: string;
  buttons: Array<ButtonView>;
}

interface Envelope {
  type?: string;
  id?: string;
  revision?: number | null;
  waited?: boolean;
}

interface ExplainView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
  question_id: number;
  picture: string;
  options: Array<ChoiceView>;
  trays: Array<AnswerTrayView>;
  answer: string | null;
  typing: TypingView | null;
  sentence: string;
  primary: ButtonView | null;
  extras: Array<ButtonView>;
  done: boolean;
  earns_a_tick: boolean;
  start: string;
  writing: WritingView | null;
}

interface FaceView {
  number: number | null;
  dots: Array<number> | null;
}

interface FacesControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  kind: "faces";
  label: string;
  faces: Array<FaceView>;
}

interface FactCellView {
  symbol: number | null;
  text: string;
  label: string;
}

interface FactGridView {
  title: string;
  buttons: Array<ButtonView>;
  controls: Array<SelectControl>;
  tables: Array<FactTableView>;
  key: Array<LabelledShapeView>;
  note: string;
  findings: Array<FindingsView>;
  sheets: FactSheetsView | null;
}

interface FactRowView {
  name: string;
  opens: ButtonView | null;
  cells: Array<FactCellView>;
}

interface FactSheetView {
  name: string;
  puzzles: Array<number>;
}

interface FactSheetsView {
  print: string;
  advice: string;
  sheets: Array<FactSheetView>;
  puzzles: Array<PaperPuzzleView>;
}

interface FactTableView {
  title: string;
  headings: Array<string>;
  rows: Array<FactRowView>;
}

interface FeltView {
  heading: string;
  sentence: string;
  score: string;
  is_long: boolean;
}

interface FindingsView {
  title: string;
  lines: Array<string>;
}

interface FoldView {
  open: boolean;
  text: string;
}

interface Frame {
  kind: string;
  view: View;
  saved: string;
  progress: string;
  saved_work: SavedWorkPolicy | null;
  identity: string;
  copy: number;
  step_status: StepStatus;
  reply: Reply;
  working: string;
  broken: boolean;
  language: FrameLanguage;
}

interface FrameLanguage {
  code: string;
  direction: "ltr" | "rtl";
}

interface FrameMessage {
  activity: number;
  frame: Frame;
}

interface FullScreenView {
  enter: string;
  leave: string;
}

interface GameView {
  status: StatusView;
  message: MessageView;
  primary: ButtonView;
  second: ButtonView | null;
  extras: Array<ButtonView>;
  scores: ScoresView | null;
  celebrate: boolean;
  keys: string;
  speech: string;
  reading: string;
  label: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  phase: string;
  tools: Array<ButtonView>;
  switches: Array<SwitchView>;
  settings: ButtonView | null;
  full_screen: FullScreenView;
  for_adults: string;
}

interface GardenView {
  flowers: number;
  stars: number;
  label: string;
  seeds: number;
  sprouts: number;
}

interface GridStepView {
  title: string;
  note: string;
  buttons: Array<ButtonView>;
  controls: Array<SelectControl>;
  works: Array<PupilsWorkView>;
  work_buttons: Array<ButtonView>;
  tasks: Array<GridTaskView>;
}

interface GridTabView {
  label: string;
  action: ButtonAction;
  ready: boolean;
  icon: string;
  note?: string;
  copy?: string;
  opens?: string;
  current: boolean;
}

interface GridTaskView {
  text: string;
  picture: string;
  about: string;
  answer: string;
  tally: Array<LabelledShapeView>;
  buttons: Array<ButtonView>;
  spreads: Array<SpreadView>;
  quotes: Array<QuoteView>;
}

interface GridView {
  label: string;
  speech: string;
  grid: ClassGridView | null;
  message: MessageView;
}

interface Guidance {
  paused: boolean;
  elsewhere: string;
  must_follow: boolean;
  open: [number, number] | null;
  call: string;
  called_to: number | null;
  speaks: boolean;
  has_sounds: boolean;
}

interface HandInView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
  question_id: number;
  picture: string;
  options: Array<ChoiceView>;
  trays: Array<AnswerTrayView>;
  answer: string | null;
  typing: TypingView | null;
  sentence: string;
  primary: ButtonView | null;
  extras: Array<ButtonView>;
  done: boolean;
  earns_a_tick: boolean;
  naming: NameBoxView | null;
  opening: OpenFileView | null;
  turn: string;
}

interface Hello {
  standalone?: boolean;
  origin?: string;
  base?: string;
  route?: string;
  query?: string;
  reloaded?: boolean;
  saved?: string;
  other_saves?: Array<string>;
  animal?: string;
  recoverable?: string;
  language?: string | null;
}

interface HuntView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
  question_id: number;
  picture: string;
  options: Array<ChoiceView>;
  trays: Array<AnswerTrayView>;
  answer: string | null;
  typing: TypingView | null;
  sentence: string;
  primary: ButtonView | null;
  extras: Array<ButtonView>;
  done: boolean;
  earns_a_tick: boolean;
  found: Array<string>;
}

interface IdleWarning {
  is_idle: boolean;
}

interface IntakeView {
  label: string;
  add: ButtonView;
  files: string;
  workbooks: string;
  limit: number;
  additions: number;
  first: boolean;
}

interface JobRequest {
  id: number;
  pickled: string;
  packs: Array<string>;
}

interface LabView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
  controls: Array<ControlView>;
  runs: Array<ButtonView>;
  panels: Array<PanelView>;
  charts: Array<ChartView>;
  extras: Array<ButtonView>;
  tick: number | null;
}

interface LabelledShapeView {
  label: string;
  shape: ShapeView;
}

interface LessonUpdates {
  frames: Array<[number, Frame]>;
  started_jobs: Array<JobRequest>;
  stopped_jobs: Array<number>;
}

interface LinkControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  label: string;
  value: string;
  copied: string;
  not_copied: string;
  kind: "link";
}

interface LinkSettings {
  board: number;
  names: Array<string>;
}

interface LoadingWords {
  fetching: string;
  starting: string;
  not_fetched: string;
  not_started: string;
  again: string;
}

interface LongWorkView {
  label: string;
  share: number | null;
  button: ButtonView;
}

interface MessageView {
  text: string;
  tone: "plain" | "good" | "again" | "hint" | "end";
}

interface NameBoxView {
  label: string;
  name: string;
  most: number;
}

interface NameTheGameView {
  label: string;
  value: string;
  most: number;
  buttons: Array<ButtonView>;
}

interface NamesControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  kind: "names";
  count: number;
  seats: Array<SeatNameView>;
}

interface NeedView {
  label: string;
  action: ButtonAction;
  ready: boolean;
  icon: string;
  note?: string;
  copy?: string;
  opens?: string;
  shape: ShapeView;
}

interface NeverShutView {
  wonder: string;
  text: string;
  offer: ButtonView | null;
}

interface OfflineFiles {
  version: string;
  paths: Array<string>;
  languages: Record<string, Array<string>>;
}

interface OfflineWords {
  saving: string;
  saved: string;
  not_saved: string;
}

interface OneFilePages {
  pieces: Array<string>;
  pages: Record<string, Record<string, Array<number>>>;
  usual: Record<string, Array<string>>;
}

interface OpenFileView {
  label: string;
  limit: number;
}

interface OptionView {
  value: unknown;
  label: string;
}

interface OwnTaskView {
  heading: string;
  text: string;
  picture: string;
  lines: Array<string>;
  code: string;
}

interface PackFile {
  path: string;
  bytes: number;
}

interface PageTranslations {
  usual: Array<string>;
  scripts: Record<string, string>;
  apologies: Record<string, string>;
}

interface PaneView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
}

interface PanelView {
  title: string;
  note: string;
  facts: Array<[string, string]>;
  buttons: Array<ButtonView>;
}

interface PaperPuzzleView {
  prompt: string;
  question: string;
  picture: string;
}

interface PartMessage {
  part: number | null;
}

interface PeriodView {
  class_name: string;
  started: string;
  address: string;
  next_class: ButtonView;
}

interface PileIntakeView {
  label: string;
  limit: number;
  at_a_time: number;
  batches: number;
  wants_more: boolean;
}

interface PileNoticeView {
  text: string;
  lines: Array<string>;
  buttons: Array<ButtonView>;
}

interface PlayView {
  status: StatusView;
  message: MessageView;
  primary: ButtonView;
  second: ButtonView | null;
  extras: Array<ButtonView>;
  scores: ScoresView | null;
  celebrate: boolean;
  keys: string;
  speech: string;
  reading: string;
}

interface PooledView {
  title: string;
  note: string;
  controls: Array<SelectControl>;
  charts: Array<ChartView>;
  panels: Array<PanelView>;
  buttons: Array<ButtonView>;
}

interface PracticeView {
  status: StatusView;
  message: MessageView;
  primary: ButtonView;
  second: ButtonView | null;
  extras: Array<ButtonView>;
  scores: ScoresView | null;
  celebrate: boolean;
  keys: string;
  speech: string;
  reading: string;
  label: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  phase: string;
  tools: Array<ButtonView>;
  switches: Array<SwitchView>;
  settings: ButtonView | null;
  full_screen: FullScreenView;
  for_adults: string;
  cards: Array<CardView>;
  dice: BoardDiceView;
  felt: FeltView;
  choice: ChosenCardsView | null;
  answer: string | null;
  typing: TypingView | null;
  picture: RollPictureView | null;
  coach: BoardNoteView | null;
  rules: BoardNoteView | null;
  warning: NeverShutView | null;
  pointed_at: number | "primary" | "cannot_go" | null;
  tick: number | null;
  screen: "garden" | "puzzle" | "game";
  garden: GardenView;
  is_faint: boolean;
}

interface PrintedCardView {
  number: number;
  underlined: boolean;
  dots: string;
}

interface PrintoutControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  kind: "printout";
  label: string;
  title: string;
  pages: Record<"rules" | "cards" | "scores", string>;
  sentences: Array<string>;
  own_rule: string;
  example: string;
  cards: Array<PrintedCardView>;
  rows: Array<string>;
  players: number;
  scoring: string;
  credit: string;
}

interface ProjectorView {
  label: string;
  speech: string;
  is_idle: boolean;
  title: string;
  note: string;
  picture: string;
  answer: string;
  spreads: Array<SpreadView>;
  quotes: Array<string>;
  works: Array<PupilsWorkView>;
  charts: Array<ChartView>;
  panels: Array<PanelView>;
  button: ButtonView | null;
}

interface PupilRowView {
  name: string;
  value: string;
  picture: string;
  note: string;
  at: number | null;
  states: Array<"not started" | "working" | "right first time" | "right in the end" | "stuck" | "shown the answer" | "done">;
  joint: Array<string>;
}

interface PupilTableView {
  label: string;
  pupil: string;
  columns: Array<string>;
  rows: Array<PupilRowView>;
  key: Record<"not started" | "working" | "right first time" | "right in the end" | "stuck" | "shown the answer" | "done", LabelledShapeView>;
  here: string;
  joint: string;
}

interface PupilsWorkView {
  title: string;
  note: string;
  tasks: Array<OwnTaskView>;
  activities: Array<ActivityCopyView>;
}

interface QuestionPaneView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
  question_id: number;
  picture: string;
  options: Array<ChoiceView>;
  trays: Array<AnswerTrayView>;
  answer: string | null;
  typing: TypingView | null;
  sentence: string;
  primary: ButtonView | null;
  extras: Array<ButtonView>;
  done: boolean;
  earns_a_tick: boolean;
}

interface QuoteView {
  name: string;
  words: string;
  verdict: string | null;
  button: ButtonView | null;
}

interface RankedRowView {
  cells: Array<string>;
  is_built_in: boolean;
}

interface ReadAloudView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
}

interface Reply {
  id?: string;
  hello?: boolean;
  unread?: boolean;
}

interface ReteachTaskView {
  title: string;
  about: string;
  points: Array<string>;
  who: string;
}

interface ReteachView {
  title: string;
  about: string;
  items: Array<ReteachTaskView>;
  notes: Array<string>;
  print: string;
}

interface ReviewView {
  title: string;
  sheet: number;
  files: Array<SheetButtonView>;
  question: string;
  answers: Array<ButtonView>;
  help: string;
  table: SheetTableView | null;
  more: string;
  refusal: string;
  left_out: string;
  reasons: Array<[string, string]>;
  tools: Array<ButtonView>;
  accept: ButtonView;
  cancel: ButtonView;
}

interface RingView {
  names: Array<string>;
  marker_kind: string;
  kitty: string;
  forward: string;
  middle: string;
  position: CampPositionView;
  roll_id: string;
  trays: TraysView;
  beats: Array<BeatView>;
  pace: number;
  autoplay: boolean;
}

interface RollPictureView {
  svg: string;
  waiting: string;
}

interface RollsView {
  labels: Array<string>;
  first_die: string;
  faces: Array<FaceView>;
  rows: Array<Array<SquareView>>;
}

interface SavedWorkPolicy {
  days: number;
  owner: string;
  is_a_pupils: boolean;
  animals: Array<AnimalView>;
  words: SavedWorkWords;
}

interface SavedWorkWords {
  you_are: string;
  turn: string;
  who: string;
  carry_on_as: string;
  new: string;
  today: string;
  yesterday: string;
  before: string;
  offer: string;
  carry_on: string;
  start_again: string;
  saved_work: string;
  own: string;
  expiry: string;
  erase: string;
  erase_warning: string;
  erase_for_good: string;
  keep: string;
  close: string;
  not_kept: string;
  no_file: string;
  in_a_frame: string;
  own_tab: string;
  no_tab: string;
}

interface ScoreCellView {
  text: string;
  best: boolean;
}

interface ScoreRowView {
  name: string;
  turns: string;
  total: string;
  playing: boolean;
  badge: string;
  aside?: string;
  trace?: TraceView;
}

interface ScoreTableView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
  question_id: number;
  picture: string;
  options: Array<ChoiceView>;
  trays: Array<AnswerTrayView>;
  answer: string | null;
  typing: TypingView | null;
  sentence: string;
  primary: ButtonView | null;
  extras: Array<ButtonView>;
  done: boolean;
  earns_a_tick: boolean;
  table: ScoringsView | null;
}

interface ScoredPlayerView {
  name: string;
  scores: Array<ScoreCellView>;
}

interface ScoresView {
  title: string;
  note: string;
  rows: Array<ScoreRowView>;
}

interface ScoringsView {
  columns: Array<string>;
  rows: Array<ScoredPlayerView>;
  best: string;
}

interface SeatNameView {
  label: string;
  placeholder: string;
  value: string;
}

interface SectionView {
  title: string;
  controls: Array<ControlView>;
  fold?: FoldView;
}

interface SelectControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  kind: "select";
  label: string;
  value: unknown;
  options: Array<OptionView>;
}

interface ShapeView {
  svg: string;
  colour: string;
}

interface SharedRollView {
  dice: string;
  sides: Array<SideView>;
}

interface SheetButtonView {
  label: string;
  action: ButtonAction;
  ready: boolean;
  icon: string;
  note?: string;
  copy?: string;
  opens?: string;
  shown: boolean;
}

interface SheetCellView {
  address: string;
  text: string;
  use: "count" | "times" | "leave" | "words" | "ask";
  spoken: string;
}

interface SheetLineView {
  name: string;
  label: string;
  used: boolean;
  action: ButtonAction;
}

interface SheetRowView {
  name: string;
  label: string;
  used: boolean;
  action: ButtonAction;
  cells: Array<SheetCellView>;
}

interface SheetTableView {
  columns: Array<SheetLineView>;
  rows: Array<SheetRowView>;
}

interface SideView {
  text: string;
  picture: string;
}

interface SilenceWords {
  begin: string;
  end: string;
}

interface SiteLesson {
  address: string;
  is_one_file: boolean;
  pictures: string;
  usual_link: string;
  python: string;
  packs: Record<string, PackFile>;
  first_packs: Array<string>;
  uses_maths: boolean;
  worker: string;
  words: LoadingWords;
}

interface SpreadBarView {
  label: string;
  count: number;
  share: number;
  note: string;
  right: LabelledShapeView | null;
  who: string;
  button: ButtonView | null;
}

interface SpreadView {
  title: string;
  bars: Array<SpreadBarView>;
}

interface SquareView {
  roll: Array<number>;
  label: string;
  marked: boolean;
  wrong: boolean;
  text: string;
}

interface StartControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  kind: "start";
  label: string;
  value: Array<number> | null;
  most: number;
  count: number;
  quick: Array<CardPatternView>;
}

interface StatusView {
  seat: number | null;
  text: string;
  detail: string;
}

interface SteeringLinkView {
  label: string;
  address: string;
  is_a_window: boolean;
}

interface SteeringNoticeView {
  text: string;
  buttons: Array<ButtonView>;
}

interface SteeringView {
  label: string;
  speech: string;
  title: string;
  period: PeriodView;
  menu: SelectControl;
  move: string;
  buttons: Array<ButtonView>;
  links: Array<SteeringLinkView>;
  notices: Array<SteeringNoticeView>;
  message: MessageView;
  page: Record<string, boolean>;
}

interface StepStatus {
  place: number;
  waits_for: Array<number>;
  begun: boolean;
  finished: boolean | null;
  link: LinkSettings | null;
}

interface StepWords {
  start: string;
  end: string;
  where: string;
  wait: string;
  numbered: string;
  finished: string;
  first: string;
  later: string;
  go: string;
}

interface SwitchOptionView {
  value: unknown;
  label: string;
  numeral: string;
  example: string;
  alias?: string;
  barred?: boolean;
}

interface SwitchView {
  name: string;
  label: string;
  value: unknown;
  locked: string;
  options: Array<SwitchOptionView>;
}

interface TeachersGameView {
  revision: number;
  trouble: string;
  download: DownloadView | null;
  resume: ButtonView | null;
  connection: ConnectionView;
  dialog: DialogView | null;
  label: string;
  speech: string;
  tools: Array<ButtonView>;
  settings: ButtonView | null;
}

interface TeachersHuntView {
  revision: number;
  trouble: string;
  download: DownloadView | null;
  resume: ButtonView | null;
  connection: ConnectionView;
  dialog: DialogView | null;
  label: string;
  speech: string;
  found: Array<string>;
}

interface TickControl {
  name: string;
  locked?: boolean;
  clashes?: Array<ClashView>;
  kind: "tick";
  label: string;
  value: boolean;
}

interface TournamentView {
  title: string;
  note: string;
  controls: Array<ControlView>;
  projector: ButtonView;
  is_projected: boolean;
  columns: Array<string>;
  rows: Array<RankedRowView>;
  left_out: Array<string>;
  match_title: string;
  menus: Array<ControlView>;
  match_columns: Array<string>;
  rolls: Array<SharedRollView>;
  roll: ButtonView;
}

interface TraceView {
  path: string;
  length: number;
  now: number;
  most: number;
  label: string;
}

interface TranslatedPage {
  direction: string;
  title: string;
  html: string;
}

interface TrayDieView {
  number: number | null;
  dots: Array<number> | null;
  index: number;
  unpaid: boolean;
}

interface TrayView {
  label: string;
  dice: Array<TrayDieView>;
}

interface TraysView {
  trays: Array<TrayView>;
  label: string;
  unpaid: string;
}

interface TypingView {
  signs: Array<string> | null;
  point: string;
  before: string;
  after: string;
  rub_out: string;
}

interface View {
  revision: number;
  trouble: string;
  download: DownloadView | null;
  resume: ButtonView | null;
  connection: ConnectionView;
  dialog: DialogView | null;
  label: string;
  speech: string;
}

interface WhoNeedsMeView {
  label: string;
  speech: string;
  needs: Array<NeedView>;
  note: string;
}

interface WholeBoardView {
  status: StatusView;
  message: MessageView;
  primary: ButtonView;
  second: ButtonView | null;
  extras: Array<ButtonView>;
  scores: ScoresView | null;
  celebrate: boolean;
  keys: string;
  speech: string;
  reading: string;
  label: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  phase: string;
  tools: Array<ButtonView>;
  switches: Array<SwitchView>;
  settings: ButtonView | null;
  full_screen: FullScreenView;
  for_adults: string;
  cards: Array<CardView>;
  dice: BoardDiceView;
  felt: FeltView;
  choice: ChosenCardsView | null;
  answer: string | null;
  typing: TypingView | null;
  picture: RollPictureView | null;
  coach: BoardNoteView | null;
  rules: BoardNoteView | null;
  warning: NeverShutView | null;
  pointed_at: number | "primary" | "cannot_go" | null;
  tick: number | null;
  revision: number;
  trouble: string;
  download: DownloadView | null;
  resume: ButtonView | null;
  connection: ConnectionView;
  dialog: DialogView | null;
}

interface WholeDesignerView {
  label: string;
  speech: string;
  message: MessageView;
  reading: string;
  read_aloud: string | null;
  silence: SilenceWords | null;
  heading: string;
  progress: string;
  text: string;
  controls: Array<ControlView>;
  runs: Array<ButtonView>;
  panels: Array<PanelView>;
  charts: Array<ChartView>;
  extras: Array<ButtonView>;
  house: SectionView | null;
  naming: NameTheGameView | null;
  long: LongWorkView | null;
  tick: number | null;
  board: WholeBoardView | null;
  above_the_board: AboveTheBoardView | null;
  download: DownloadView | null;
  trouble: string;
  revision: number;
  resume: ButtonView | null;
  connection: ConnectionView;
  dialog: DialogView | null;
}

interface WritingView {
  label: string;
  words: string;
  most: number;
}
