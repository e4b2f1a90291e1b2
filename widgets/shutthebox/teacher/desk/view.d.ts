// The shapes that this activity's presenter sends.

interface DeskView extends View {
  title: string;
  text: string;
  primary: ButtonView | null;
  message: MessageView;
  joined: string;
  key: string;
  pupils: { name: string; note: string; here: boolean }[];
  tools: ButtonView[];
  dialog: DialogView | null;
}
