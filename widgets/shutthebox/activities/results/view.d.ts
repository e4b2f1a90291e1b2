// The shapes that this activity's presenter sends.

interface EntryRowView { label: string; buttons: ButtonView[] }
interface ResultsView extends BenchView {
  intake?: { label: string; add: ButtonView; files: string; limit: number; additions: number; first: boolean };
  entries?: { title: string; rows: EntryRowView[] };
}
