// On Binder, work is lost once no window of the teacher's is copying it. So her page asks before it is closed.

const OWN_MOVE_MS = 1000;
let lastOwnMove = -Infinity;

// The page's own forms and reloads come back to it, or end the class. Its links open new tabs.
for (const kind of ["submit", "stb-reloading"]) addEventListener(kind, () => (lastOwnMove = performance.now()));

addEventListener("beforeunload", (event) => {
  const hasPupils = document.body.matches("[data-alive]:not([data-nobody])");
  const hasStopped = document.querySelector(".stb-lost:not([hidden])");
  if (hasPupils && !hasStopped && performance.now() - lastOwnMove > OWN_MOVE_MS) event.preventDefault();
});
