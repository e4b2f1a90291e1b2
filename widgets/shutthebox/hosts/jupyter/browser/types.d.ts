// As much of Jupyter's widget model as we use.

type Slot<News> = (sender: unknown, news: News) => void;
interface Signal<News = unknown> { connect(slot: Slot<News>): void; disconnect(slot: Slot<News>): void }
interface KernelMessage {
  parent_header: { msg_type?: string; subshell_id?: string | null };
  content: { execution_state?: string };
}
interface Kernel {
  status: string;
  connectionStatus: string;
  statusChanged: Signal;
  connectionStatusChanged: Signal;
  iopubMessage: Signal<KernelMessage>;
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
