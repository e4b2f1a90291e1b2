/** Divides a lesson's page into steps at its headings, as sources.py divides its notebook. */

const HEADING = "h1, h2";
const NOT_THE_LESSON = "script, style, noscript, .stb-too-old, .stb-loading, .stb-from-a-folder, .stb-around-steps";

/** Lists the lesson's steps, with its ending last. @param {HTMLElement} lesson @param {HTMLElement} ending @param {StepWords} words @returns {Step[]} */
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

/** Splits a cell's prose so that each heading starts an element, as a cell may hold several. @param {Element} prose */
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

/** Gives a heading's text, less the ¶ link that Voila adds. @param {Element} heading */
function titleOf(heading) {
  return (heading.textContent ?? "").replace(/¶$/, "").trim();
}

/** Finds the step that contains a node. @param {Step[]} steps @param {Node | null | undefined} node */
export function stepWith(steps, node) {
  return node ? steps.find((step) => step.elements.some((element) => element.contains(node))) : undefined;
}
