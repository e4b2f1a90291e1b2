/** Encodes uploads for Python, and downloads for the browser. */

import { make } from "./dom.js";

/** @param {File} file @returns {Promise<[string, string]>} The name, and the bytes in base 64. */
export function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, String(reader.result).split("base64,")[1] ?? ""]);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/**
 * Encodes a file, or gives just its name so that Python can say what was wrong.
 * @param {File} file
 * @param {number} limit In bytes.
 * @returns {Promise<[string, string | null] | [string]>} Null if it is too big, and nothing if it cannot be read.
 */
export async function encodedIfItFits(file, limit) {
  return file.size > limit ? [file.name, null] : encoded(file).catch(() => [file.name]);
}

/**
 * Encodes a download. Excel splits a UTF-8 CSV at its own country's list separator, which
 * is a semicolon in Spain and Poland, but splits a UTF-16 one at tabs everywhere.
 * @param {DownloadView} file
 */
function contentsOf({ name, text }) {
  if (!name.endsWith(".csv")) return new Blob([text], { type: "application/json" });
  // Programs expect commas and UTF-8, so those stay where Excel takes them too.
  const languages = [document.documentElement.lang || "en", ...navigator.languages];
  // The byte order mark is how Excel knows the encoding.
  if (languages.every((code) => code.startsWith("en"))) return new Blob(["\ufeff", text], { type: "text/csv" });
  const tabbed = `\ufeff${text}`.replace(/"[^"]*"|,/g, (found) => (found === "," ? "\t" : found));
  return new Blob([Uint16Array.from(tabbed.split(""), (unit) => unit.charCodeAt(0))], { type: "text/csv" });
}

/**
 * Saves a file. The browser makes it, as Voila serves no files but images.
 * @param {DownloadView} file
 */
export function download(file) {
  const address = URL.createObjectURL(contentsOf(file));
  make("a", "", { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}
