// Sets up a lesson's steps and the teacher's steering. The page runs this after the lesson's last cell.

import { followTheTeacher } from "./guide.js";
import { showSteps } from "./steps.js";

const barHolder = /** @type {HTMLElement | null} */ (document.querySelector(".stb-around-steps"));
const cover = /** @type {HTMLDialogElement | null} */ (document.querySelector(".stb-paused"));
const steps = barHolder && showSteps(barHolder);
document.querySelector("[data-steps-to-come]")?.removeAttribute("data-steps-to-come");
if (cover) followTheTeacher(cover, steps);
