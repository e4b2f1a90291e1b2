// The shapes that this activity's presenter sends.

interface EntryRowView { label: string; buttons: ButtonView[] }
interface LineView { name: string; label: string; used: boolean; action: Action }
interface CellView { address: string; text: string; use: string; spoken: string }
interface ReviewView {
  title: string;
  source: number;
  files: (ButtonView & { shown: boolean })[];
  question: string;
  answers: ButtonView[];
  help: string;
  table: { columns: LineView[]; rows: (LineView & { cells: CellView[] })[] } | null;
  more: string;
  refusal: string;
  left_out: string;
  reasons: [string, string][];
  tools: ButtonView[];
  accept: ButtonView;
  cancel: ButtonView;
}
interface ResultsView extends BenchView {
  review?: ReviewView | null;
  intake?: { label: string; add: ButtonView; files: string; workbooks: string; limit: number; additions: number; first: boolean };
  entries?: { title: string; rows: EntryRowView[] };
}
