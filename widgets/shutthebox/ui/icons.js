import { makeSvg } from "./dom.js";

/** @type {Record<string, string>} Strokes on a 24 by 24 grid. */
const STROKES = {
  again: "M19 12a7 7 0 1 1-2.3-5.2M18 3v4.5h-4.5",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  enter: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2.5 12q9.5-12 19 0q-9.5 12-19 0zM10 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  hint: "M9.5 17v-1.8a6 6 0 1 1 5 0V17zM10 20.5h4",
  leave: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  link: "M9 8H7a4 4 0 0 0 0 8h2M15 8h2a4 4 0 0 1 0 8h-2M8.5 12h7",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  next: "M4 12h15M13 6l6 6-6 6",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M7 4.5v15L19 12z",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  silent: "M9 17V6l10-2v11M9 17a2.5 2.5 0 1 1-.1-.5M19 15a2.5 2.5 0 1 1-.1-.5M3 3l18 18",
  sound: "M9 17V6l10-2v11M9 17a2.5 2.5 0 1 1-.1-.5M19 15a2.5 2.5 0 1 1-.1-.5",
  speak: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9.5a4 4 0 0 1 0 5M18.5 6.5a8 8 0 0 1 0 11",
  stop: "M6 6l12 12M18 6L6 18",
  star: "M12 3.5l2.6 5.6 6 .7-4.5 4.2 1.2 6L12 17l-5.3 3 1.2-6-4.5-4.2 6-.7z",
  tick: "M5 13l4.5 4.5L19 7",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
};

/** @param {string} name */
export function icon(name) {
  const attributes = { class: `stb-icon stb-icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return makeSvg("svg", attributes, makeSvg("path", { d: STROKES[name] }));
}
