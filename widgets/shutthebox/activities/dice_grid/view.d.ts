// The shapes that this activity's presenter sends.

interface GridView extends CardSheetView {
  grid: {
    label: string;
    faces: FaceView[];
    rows: { roll: number[]; label: string; marked: boolean; queried: boolean; text: string }[][];
  };
}
