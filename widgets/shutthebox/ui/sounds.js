/** Short sounds, which the browser makes from plain tones. */

import { silence, soundsAreAllowed } from "./device-choices.js";
import { tellTheNarrator } from "./listening-event.js";

/** Each note is its start and its length in seconds, and its pitch in hertz. */
const NOTES = {
  dice: [[0, 0.04, 310], [0.06, 0.04, 420], [0.11, 0.03, 260], [0.19, 0.04, 380], [0.27, 0.05, 230]],
  card: [[0, 0.03, 520], [0.03, 0.08, 170]],
  right: [[0.08, 0.14, 659], [0.2, 0.25, 880]],
  fanfare: [[0.1, 0.15, 523], [0.22, 0.15, 659], [0.34, 0.15, 784], [0.46, 0.5, 1047], [0.46, 0.5, 784]],
};
const VOLUME = 0.18;

/** @type {AudioContext | null} */
let context = null;
let hasHadASound = false;

/** Whether there has been a sound to hear. Until then, a page needs no button for silence. */
export function makesSounds() {
  return hasHadASound && soundsAreAllowed();
}

/** Safari lets a page start its audio only during a tap, and a sound comes later, with the reply. */
export function prepareSounds() {
  if (!soundsAreAllowed() || silence.isOn() || !window.AudioContext) return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
}

/** @param {SoundName} name */
export function playSound(name) {
  hasHadASound = true;
  tellTheNarrator();
  if (!context || silence.isOn() || !soundsAreAllowed()) return;
  for (const [start, length, pitch] of NOTES[name]) {
    const [tone, fade, at] = [context.createOscillator(), context.createGain(), context.currentTime + start];
    tone.type = "triangle";
    tone.frequency.value = pitch;
    fade.gain.setValueAtTime(VOLUME, at).setTargetAtTime(0, at, length / 4);
    tone.connect(fade).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
