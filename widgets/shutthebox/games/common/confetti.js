import { make, motionAllowed } from "../../ui/dom.js";
import { seatColour } from "./scores.js";

const PIECES = 36;

/** Throws one small burst, whose pieces remove themselves. @param {HTMLElement} parent */
export function throwConfetti(parent) {
  if (!motionAllowed()) return;
  const { width, height } = parent.getBoundingClientRect();
  for (let piece = 0; piece < PIECES; piece++) {
    const scrap = parent.appendChild(make("span", "confetti", { style: seatColour(piece) }));
    const x = (Math.random() - 0.5) * width * 0.9;
    const y = -Math.random() * height * 0.55;
    const frames = [
      { transform: "none", easing: "ease-out" },
      { transform: `translate(${x * 0.8}px, ${y}px) rotate(${x}deg)`, opacity: 1, offset: 0.4, easing: "ease-in" },
      { transform: `translate(${x}px, ${y + height * 0.35}px) rotate(${x * 3}deg)`, opacity: 0 },
    ];
    scrap.animate(frames, 1100 + Math.random() * 400).onfinish = () => scrap.remove();
  }
}

/** The picture of the pupil's animal, from the page's header. A notebook has none. */
export function pupilsAnimal() {
  return document.querySelector(".stb-nickname .stb-animal")?.textContent?.replace(/\d/g, "") ?? "";
}
