// The shapes that this activity's presenter sends.

interface NamingView { label: string; value: string; most: number; buttons: ButtonView[] }
interface DesignerView extends BenchView, CommonView {
  house: SectionView | null;
  naming: NamingView | null;
  long: { label: string; share: number | null; button: ButtonView } | null;
  /** While the design is being played. */
  board: ViewOf<"board"> | null;
  above_the_board: { title: string; news: string; chance: string; buttons: ButtonView[] } | null;
  dialog: DialogView | null;
  tick: number | null;
}
