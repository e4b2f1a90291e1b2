// The shapes that this activity's presenter sends.

interface PupilRowView { name: string; value: string; note: string; at: number | null; states: string[] }
interface PupilGridView { label: string; pupil: string; columns: string[]; rows: PupilRowView[]; key: Record<string, string>; here: string }
interface SpreadView {
  title: string;
  bars: { label: string; count: number; share: number; note: string; right: string; who: string; button: ButtonView | null }[];
}
interface WorkView { title: string; note: string; activities: { kind: string; view: View }[] }
interface QuoteView { name: string; words: string; button: ButtonView | null }
interface TaskView {
  text: string;
  picture: string;
  about: string;
  answer: string;
  tally: [string, string][];
  buttons: ButtonView[];
  spreads: SpreadView[];
  quotes: QuoteView[];
}
interface StepView {
  title: string;
  note: string;
  buttons: ButtonView[];
  controls: ControlView[];
  works: WorkView[];
  work_buttons: ButtonView[];
  tasks: TaskView[];
}
interface SummaryView {
  title: string;
  about: string;
  items: { title: string; about: string; points: string[]; who: string }[];
  notes: string[];
  print: string;
}
interface ClassPartsView {
  tabs: (ButtonView & { current: boolean })[];
  grid: PupilGridView | null;
  step: StepView | null;
  summary: SummaryView | null;
  tools: ButtonView[];
}
interface ClassView extends View { class: ClassPartsView | null; message: MessageView }
