// The shapes that this activity's presenter sends.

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
  rules: { title: string; lines: string[] } | null;
  tick: number | null;
  picture: { svg: string; waiting: string } | null;
  warning: { text: string; offer: ButtonView | null } | null;
}
