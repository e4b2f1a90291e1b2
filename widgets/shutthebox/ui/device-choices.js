/** What an adult has chosen for this device, and what the teacher allows. The pupil can always have silence. */

import { tellTheNarrator } from "./listening-event.js";
import { device, parse, tab } from "./storage.js";

const FORMAT = { format: "shutthebox/device-choices", version: 1 };
const [CHOICES, SILENT] = ["choices", "silent"];

const stored = parse(device.read(CHOICES));
/** `switches` is "two", or the seconds between moves for one switch, or "none". */
export const choices = { speaks: stored.speaks === true, switches: String(stored.switches ?? "none") };
// Silence is one child's choice, in one tab, or the next child could not hear the instructions.
let silentFor = tab.read(SILENT);
const whoIsHere = () => document.querySelector("header .stb-animal")?.textContent || "nobody";

/** @param {Partial<typeof choices>} changes */
export function choose(changes) {
  Object.assign(choices, changes);
  device.write(CHOICES, JSON.stringify({ ...FORMAT, ...choices }));
  tellTheNarrator();
}

const linked = new URLSearchParams(location.search.toLowerCase().replaceAll("&amp;", "&")).get("speak");
if (linked !== null) choose({ speaks: ["yes", "true", "on", "1"].includes(linked) });

export const silence = {
  isOn: () => silentFor === whoIsHere(),
  toggle() {
    silentFor = silence.isOn() ? "" : whoIsHere();
    tab.write(SILENT, silentFor);
    tellTheNarrator();
  },
};

// In a class, guide.js puts the teacher's choices on <body>. Only a pupil's page there has the cover for a pause.

export function speaksUnasked() {
  return choices.speaks || document.body.hasAttribute("data-speaks");
}

export function isNarrating() {
  return speaksUnasked() && !silence.isOn();
}

export function soundsAreAllowed() {
  return !document.querySelector(".stb-paused") || document.body.hasAttribute("data-sounds");
}
