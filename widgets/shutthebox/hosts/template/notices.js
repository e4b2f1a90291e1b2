// Says when a lesson is slow to start, or never will. Any browser must be able to read this, so it
// is written in the JavaScript of 2009, and is not built.
(function () {
  var SLOW_MS = 30000;
  // Safari gained both in 15.4.
  if (!window.HTMLDialogElement || !Array.prototype.at) document.body.setAttribute("data-too-old", "");
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) document.body.setAttribute("data-cannot-read", "");
  });
  setTimeout(function () {
    document.body.setAttribute("data-slow", "");
  }, SLOW_MS);
})();
