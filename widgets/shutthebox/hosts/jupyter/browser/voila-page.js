// All that our Voila template runs before Voila's own scripts.
import "./abort-signal.js";
import "./kernel.js";
import "./widgets.js";
