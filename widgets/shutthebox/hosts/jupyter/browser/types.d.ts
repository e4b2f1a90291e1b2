// The parts of Jupyter's widget model that we use.

type Slot<Args> = (sender: unknown, args: Args) => void;
interface Signal<Args = unknown> { connect(slot: Slot<Args>): void; disconnect(slot: Slot<Args>): void }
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
/** A widget's view, as far as a Voila page needs it. */
interface WidgetView { luminoWidget: { constructor: { attach(widget: unknown, holder: Element): void } } }
interface WidgetManager {
  restoredStatus: boolean;
  restored: Signal;
  get_model(id: string | null): Promise<{ has(name: string): boolean }>;
  create_view(model: unknown): Promise<WidgetView>;
}
interface VoilaApp { widgetManagerPromise: { promise: Promise<WidgetManager> } }
interface LibraryModel {
  get(name: "_script" | "_styles"): string;
  /** Only Jupyter has these two. */
  comm?: unknown;
  comm_live?: boolean;
}
interface Window { shuttheboxScripts?: Record<string, Promise<typeof import("./host.js")>> }
interface Model {
  get(name: "_frame"): Frame;
  get(name: "_library"): string;
  on(event: string, listener: () => void): void;
  send(content: unknown): void;
  widget_manager: {
    get_model(id: string): Promise<LibraryModel>;
    /** These two are beyond anywidget's published model, so nothing may depend on them. */
    kernel?: Kernel | null;
    context?: { path?: string };
  };
}
