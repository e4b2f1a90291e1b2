import { make, makeSvg, motionAllowed, whenChanged } from "./dom.js";

const TUMBLE_MS = 320;

/** Draws dots on a grid of three by three, whose spots count from 0. @param {number[]} spots */
function dotsPicture(spots) {
  const dots = spots.map((spot) =>
    makeSvg("circle", { cx: 26 + (spot % 3) * 24, cy: 26 + Math.floor(spot / 3) * 24, r: 9.5 }),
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

/** Animates a roll. @param {Iterable<Element>} dice */
export function tumble(dice) {
  if (!motionAllowed()) return;
  [...dice].forEach((die, index) => {
    const spin = index % 2 ? 200 : -230;
    const frames = [
      { transform: `translate(-45%, -35%) rotate(${spin}deg) scale(0.6)` },
      { transform: `translate(4%, 3%) rotate(${-spin / 20}deg) scale(1.06)`, offset: 0.75 },
      { transform: "none" },
    ];
    die.animate(frames, { duration: TUMBLE_MS, easing: "ease-out" });
  });
}
