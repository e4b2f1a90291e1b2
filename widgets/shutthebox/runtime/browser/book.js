/** What the class server has put on a page about its pupil's book. Null on any other host. @returns {BookOnAPage | null} */
export function bookOnThePage() {
  return JSON.parse(document.getElementById("stb-book")?.textContent ?? "null");
}
