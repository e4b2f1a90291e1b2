// The shapes that this activity's presenter sends.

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
