// What the site's page and its workers say to each other. The types from the build are in contract.d.ts.

/** The methods of `OpenLesson`, in in_browser/lesson.py, that the page calls, each with its arguments. */
type LessonCalls =
  | ["act", index: number, action: string]
  | ["report_slow_job", id: number]
  | ["report_progress", id: number, shareDone: number]
  | ["finish_job", id: number, outcome: string]
  | ["fail_job", id: number, wasTooSlow: boolean];

/** The module in_browser/calls.py. */
interface PythonCalls {
  notice_new_files(): void;
  open_lesson(code: string): string;
  call_lesson(...call: LessonCalls): string;
  prepare_for_jobs(): string;
  run_job(job: string, progress: (shareDone: number) => void): string;
}

/** A request that a worker answers with one string. */
type WorkerCall =
  | { type: "open_lesson"; code: string }
  | { type: "call_lesson"; call: LessonCalls }
  | { type: "prepare_for_jobs" }
  | { type: "run_job"; job: string };
/** A worker does not answer an `install`, unless it fails. */
type WorkerRequest = WorkerCall | { type: "install"; name: string; pack: ArrayBuffer };
type WorkerReply = { answer: string } | { shareDone: number } | { error: string; isTooOld: boolean };

/** The parts of Pyodide that worker.js uses. */
interface Pyodide {
  FS: PyodideFileSystem;
  pyimport(module: "shutthebox.hosts.site.in_browser.calls"): PythonCalls;
}
interface PyodideFileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, contents: Uint8Array, options: { canOwn: boolean }): void;
}
/** Emscripten adds these methods to the settings that it is given. */
type CreateEmscriptenModule = (emscripten: { addRunDependency(name: string): void; removeRunDependency(name: string): void }) => Promise<unknown>;
interface PyodideLoader {
  loadPyodide(options: {
    indexURL: string;
    createPyodideModule: CreateEmscriptenModule;
    lockFileContents: unknown;
    env: Record<string, string>;
    fsInit(fileSystem: PyodideFileSystem): Promise<void>;
  }): Promise<Pyodide>;
}

/** The parts of a service worker's global scope that service-worker.js uses. The DOM's types lack it. */
interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof ServiceWorkerEvents>(
    type: Type,
    listener: (event: ServiceWorkerEvents[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
}
interface ServiceWorkerEvents {
  install: Event;
  activate: Event;
  /** The data is a language's code. */
  message: MessageEvent<string>;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

/** formats.py puts this at the top of the service worker's script. */
declare const SITE: OfflineFiles;
