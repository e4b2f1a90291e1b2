// As much of Jupyter's widget model as we use.

interface Signal { connect(slot: () => void): void; disconnect(slot: () => void): void }
interface Kernel {
  status: string;
  connectionStatus: string;
  statusChanged: Signal;
  connectionStatusChanged: Signal;
}
interface LibraryModel {
  get(name: "_script" | "_styles"): string;
  /** Set by whichever widget on the page needs it first. */
  loading?: Promise<typeof import("./host.js")>;
}
interface Model {
  get(name: "_frame"): Frame;
  get(name: "_library"): string;
  on(event: string, listener: () => void): void;
  send(content: unknown): void;
  widget_manager: {
    get_model(id: string): Promise<LibraryModel>;
    kernel?: Kernel | null;
    context?: { path?: string };
  };
}
