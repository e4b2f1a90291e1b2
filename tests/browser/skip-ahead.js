// Lets a test skip the pause that guards against a double tap, in place of sitting through it.
{
  const [start, stop] = [setTimeout.bind(window), clearTimeout.bind(window)];
  const realTimeStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  const timers = new Map();
  let skipped = 0;

  window.setTimeout = (run, delay = 0, ...given) => {
    const finish = () => timers.delete(id) && run(...given);
    const id = start(finish, delay);
    timers.set(id, { finish, delay });
    return id;
  };
  window.clearTimeout = (id) => {
    timers.delete(id);
    stop(id);
  };
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return (this.happenedAt ??= realTimeStamp.call(this) + skipped);
    },
  });
  window.skipAhead = (milliseconds) => {
    skipped += milliseconds;
    for (const { finish, delay } of [...timers.values()]) if (delay <= milliseconds) finish();
  };
}
