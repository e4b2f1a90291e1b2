// Finds words that missed the made-up language's catalogue, or that do not fit. It can also tap about.

const faults = new Set();
// Addresses and files' names are the same in every language. The made-up one has French lists.
const NOT_WORDS = /\S*(:\/\/|\.(csv|json|xlsx|ods|ipynb|tsv|txt)\b)\S*|shutthebox|\b(et|ou)\b/g;
const NOT_OURS = "script, style, noscript, template, code, pre, .stb-languages a, .jp-LabShell, body [lang^='en']";
// It quotes a whole question, and ends in an ellipsis in English too.
const CUT_SHORT = ".stb-in-force";

function describe(element) {
  return `${element.closest("[class]")?.getAttribute("class")}: ${element.textContent.slice(0, 80)}`;
}

function checkWords(words, element) {
  if (/[A-Za-z]{2}/.test(words.replace(NOT_WORDS, "")) && !element.closest(NOT_OURS)) faults.add(`English: ${words.trim()}`);
}

function checkFit(text) {
  const holder = text.parentElement;
  if (!/\p{L}{2}/u.test(text.data) || !holder.checkVisibility() || holder.closest(`.stb-unseen, option, ${CUT_SHORT}, ${NOT_OURS}`)) return;
  const range = document.createRange();
  range.selectNode(text);
  const words = range.getBoundingClientRect();
  for (let outer = holder; outer; outer = outer.parentElement) {
    const { overflowX, display, clipPath } = getComputedStyle(outer);
    const box = outer.getBoundingClientRect();
    // It scrolls, or it is only for a screen reader.
    if (/auto|scroll/.test(overflowX) || clipPath !== "none" || (box.width <= 1 && display !== "contents")) return;
    const holdsItsWords = overflowX !== "visible" || outer.matches("button, html");
    if (holdsItsWords && (words.left < box.left - 1 || words.right > box.right + 1)) return faults.add(`Clipped: ${describe(holder)}`);
  }
}

function look() {
  checkWords(document.title, document.documentElement);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node instanceof Text) {
      checkWords(node.data, node.parentElement);
      checkFit(node);
    } else {
      for (const name of ["aria-label", "aria-valuetext", "title", "alt", "placeholder", "label"]) checkWords(node.getAttribute(name) ?? "", node);
    }
  }
}

async function answered() {
  do await new Promise((resolve) => setTimeout(resolve));
  while (document.querySelector("[data-waiting]"));
}

/** Always the same taps. It prefers what it has not tried, and then the next obvious thing. */
async function tapAbout(root, taps) {
  const tried = new Map();
  for (let tap = 0; tap < taps; tap++) {
    const scope = root.querySelector("dialog[open]") ?? root;
    for (const box of scope.querySelectorAll("input:is([type=text], :not([type])):not([readonly])")) {
      box.value = String(tap % 7);
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    for (const fold of scope.querySelectorAll("details")) fold.open = true;
    look();
    // Handing the device on, or starting the next class, would leave the page.
    const buttons = [...scope.querySelectorAll("button:not(.stb-next-turn, [data-action=start_a_class])")].filter((one) => one.checkVisibility());
    const times = (button) => (tried.get(button.textContent) ?? 0) / (button.matches(".stb-primary") ? 8 : 1);
    const [next] = buttons.sort((one, other) => times(one) - times(other));
    if (!next) break;
    tried.set(next.textContent, (tried.get(next.textContent) ?? 0) + 1);
    skipAhead(700);
    next.click();
    await answered();
  }
  root.querySelector("dialog[open]")?.close();
}

window.print = () => look();
Element.prototype.requestFullscreen = async () => {};
HTMLInputElement.prototype.click = () => {};
window.walk = async (taps) => {
  look();
  for (const root of document.querySelectorAll("[data-widget]")) await tapAbout(root, taps);
  look();
  return [...faults];
};
