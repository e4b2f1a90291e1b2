/** Divides a lesson's page into steps at its headings, as sources.py divides its notebook. */

const HEADING = "h1, h2";
const NOT_THE_LESSON = "script, style, noscript, .stb-too-old, .stb-loading, .stb-from-a-folder, .stb-around-steps, .stb-paused";

/** @param {HTMLElement} lesson @param {HTMLElement} ending @param {StepWords} words @returns {Step[]} */
export function stepsOf(lesson, ending, words) {
  for (const prose of [...lesson.querySelectorAll(":scope > .stb-prose")]) splitAtHeadings(prose);
  /** @type {Step[]} */
  const steps = [{ part: 0, title: words.start, elements: [], isTheEnding: false }];
  const forTheEnd = [...lesson.querySelectorAll(":scope > [data-ending]")];
  for (const element of /** @type {HTMLElement[]} */ ([...lesson.children])) {
    if (element.matches(NOT_THE_LESSON) || element === ending || forTheEnd.includes(element)) continue;
    const first = element.matches(".stb-prose") ? element.firstElementChild : null;
    if (first?.matches(HEADING)) steps.push({ part: steps.length, title: titleOf(first), elements: [], isTheEnding: false });
    steps[steps.length - 1].elements.push(element);
  }
  forTheEnd[0]?.before(ending);
  const elements = [ending, .../** @type {HTMLElement[]} */ (forTheEnd)];
  steps.push({ part: steps.length, title: words.end, elements, isTheEnding: true });
  return steps.filter((step) => step.elements.length > 0);
}

/** One cell may hold several headings. @param {Element} prose */
function splitAtHeadings(prose) {
  let piece = prose;
  for (const node of [...prose.childNodes]) {
    if (node instanceof Element && node.matches(HEADING) && node !== prose.firstElementChild) {
      const next = /** @type {Element} */ (prose.cloneNode());
      piece.after(next);
      piece = next;
    }
    if (piece !== prose) piece.append(node);
  }
}

/** Voila ends each heading with a link. @param {Element} heading */
function titleOf(heading) {
  return (heading.textContent ?? "").replace(/¶$/, "").trim();
}

/** @param {Step[]} steps @param {Node | null | undefined} inside */
export function stepWith(steps, inside) {
  return inside ? steps.find((step) => step.elements.some((element) => element.contains(inside))) : undefined;
}
