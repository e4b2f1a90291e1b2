import { make, makeSvg, motionAllowed, whenChanged } from "./dom.js";

const TUMBLE_MS = 320;

/** Dots on a grid of three by three. @param {number[]} places */
function dotsPicture(places) {
  const dots = places.map((place) =>
    makeSvg("circle", { cx: 26 + (place % 3) * 24, cy: 26 + Math.floor(place / 3) * 24, r: 9.5 }),
  );
  return makeSvg("svg", { class: "stb-dots", viewBox: "0 0 100 100", "aria-hidden": "true" }, ...dots);
}

export function createDie() {
  const element = make("span", "die");
  const draw = whenChanged((/** @type {FaceView} */ face) => {
    element.dataset.face = String(face.number ?? "");
    if (face.number === null) element.replaceChildren("?");
    else element.replaceChildren(face.dots ? dotsPicture(face.dots) : String(face.number));
  });
  return { element, draw };
}

/** @param {Iterable<Element>} dice */
export function tumble(dice) {
  if (!motionAllowed()) return;
  [...dice].forEach((die, place) => {
    const spin = place % 2 ? 200 : -230;
    const frames = [
      { transform: `translate(-45%, -35%) rotate(${spin}deg) scale(0.6)` },
      { transform: `translate(4%, 3%) rotate(${-spin / 20}deg) scale(1.06)`, offset: 0.75 },
      { transform: "none" },
    ];
    die.animate(frames, { duration: TUMBLE_MS, easing: "ease-out" });
  });
}
