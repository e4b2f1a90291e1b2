// Saved work, as the browser stores it. These shapes are released, and must not change.

/** One tab's work on a lesson: each activity's save, under its identity and copy. */
type Work = Record<string, { saved: string; progress: string }>;

/** That work as the device keeps it. `left` is when it last changed, and `from` is the id of a record that it replaces. */
interface WorkRecord { id: string; left: number; work: Work; from?: string }
