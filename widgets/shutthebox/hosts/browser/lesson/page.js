// What a lesson's page does apart from its activities. It runs at the lesson's end.

import { followTheTeacher } from "./guide.js";
import { showSteps } from "./steps.js";

const around = /** @type {HTMLElement | null} */ (document.querySelector(".stb-around-steps"));
const cover = /** @type {HTMLDialogElement | null} */ (document.querySelector(".stb-paused"));
const steps = around && showSteps(around);
document.querySelector("[data-steps-to-come]")?.removeAttribute("data-steps-to-come");
if (cover) followTheTeacher(cover, steps);
