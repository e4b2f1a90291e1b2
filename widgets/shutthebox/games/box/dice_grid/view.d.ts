// The shapes that this activity's presenter sends.

interface GridView extends CardSheetView {
  grid: {
    /** One for each table. */
    labels: string[];
    first_die: string;
    faces: FaceView[];
    rows: { roll: number[]; label: string; marked: boolean; queried: boolean; text: string }[][];
  };
}
