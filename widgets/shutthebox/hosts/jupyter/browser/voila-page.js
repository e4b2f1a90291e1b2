// Our Voila template runs these before Voila's own scripts.
import "./abort-signal.js";
import "./kernel.js";
import "./widgets.js";
