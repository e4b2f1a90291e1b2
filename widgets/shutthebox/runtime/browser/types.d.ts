// Saved work. The browser stores `Work` and `WorkRecord`, so a change to either needs a new version.

/** One pupil's work on a lesson: each activity's save, under its identity and copy. */
type Work = Record<string, { saved: string; progress: string }>;

/** A pupil, as a device knows them. `animal` is a nickname in English. */
interface DevicePupil { id: string; animal: string }

/** That work as the device keeps it. `left` is when it last changed. Version 1 had no animal. */
interface WorkRecord extends DevicePupil { route: string; left: number; work: Work }

/** Keeps the saves of a lesson's page. An activity's `name` is its identity and its copy. */
interface WorkStore {
  /** The nickname that the device knows the pupil by. It is empty in a class. */
  animal(): string;
  /** Whether the pupil reloaded the page, or chose to carry on. */
  isResuming(): boolean;
  /** `reopen` makes the activity open its save again. */
  register(name: string, policy: SavedWorkPolicy, reopen: () => void): void;
  /** Takes the words again, as a kernel's first frame is in English. */
  follow(frame: Frame, policy: SavedWorkPolicy): void;
  read(name: string): string;
  /** Lists the pupil's other lasting saves. */
  otherSaves(name: string): string[];
  /** Says whether to warn now that the work cannot be kept. */
  write(name: string, save: Work[string]): boolean;
  /** Whether the work would outlast the tab, and whether it would outlast a reload. */
  isKept(): boolean;
  isSafe(): boolean;
  /** Holds what has been typed but not yet sent. */
  draftFor(name: string): Draft;
}
