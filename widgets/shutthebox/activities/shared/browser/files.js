/** Files that someone has chosen, on their way to Python. */

/** @param {File} file @returns {Promise<[string, string]>} The name, and the bytes in base 64. */
export function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, String(reader.result).split("base64,")[1] ?? ""]);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** One that is too big, or cannot be read, is sent only to be named. @param {File} file @param {number} limit */
export async function encodedIfItFits(file, limit) {
  return file.size > limit ? [file.name, null] : encoded(file).catch(() => [file.name]);
}
