"""Measures the words in pictures, as a real browser sets them."""

# Across, the text's own box. Up and down, its ink, as the box includes the space between lines.
_MEASURE = """(pictures) => pictures.flatMap((markup) => {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.innerHTML = markup;
  const pen = document.createElement("canvas").getContext("2d");
  const frameOf = (svg) => {
    const { a, e, f } = svg.getScreenCTM();
    const { width, height } = svg.viewBox.baseVal;
    return { left: e, top: f, right: e + a * width, bottom: f + a * height };
  };
  const labels = [...holder.querySelectorAll("text")].map((text) => {
    pen.font = `700 ${text.getAttribute("font-size")}px ${getComputedStyle(text).fontFamily}`;
    const ink = pen.measureText(text.textContent);
    const { a, f } = text.getScreenCTM();
    const { left, right } = text.getBoundingClientRect();
    const y = Number(text.getAttribute("y"));
    const top = f + a * (y - ink.actualBoundingBoxAscent);
    const bottom = f + a * (y + ink.actualBoundingBoxDescent);
    const frame = frameOf(text.closest("svg"));
    return { words: text.textContent, left, right, top, bottom, frame };
  });
  const name = holder.firstChild.getAttribute("aria-label").slice(0, 70);
  holder.remove();
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;
  return labels.flatMap((one, place) => {
    const { left, right, top, bottom } = one.frame;
    const over = Math.max(left - one.left, one.right - right, top - one.top, one.bottom - bottom);
    const met = labels.slice(0, place).filter((other) => overlap(one, other));
    return [
      ...(over > 0.5 ? [`${one.words} is clipped in: ${name}`] : []),
      ...met.map((other) => `${one.words} runs into ${other.words} in: ${name}`),
    ];
  });
})"""


def faults_in(page, pictures):
    """Each label that leaves its picture, or that runs into another."""
    return page.evaluate(_MEASURE, list(dict.fromkeys(pictures)))
