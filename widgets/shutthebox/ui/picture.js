import { make, whenChanged } from "./dom.js";

/** Shows SVG from Python as an image, so that its markup can never act on the page. */
export function createPicture() {
  const image = make("img", "", { alt: "" });
  const element = make("span", "picture", {}, image);
  const draw = whenChanged((/** @type {string} */ svg) => {
    element.hidden = !svg;
    if (!svg) return image.removeAttribute("src");
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    image.alt = parsed.getAttribute("aria-label") ?? "";
    image.style.setProperty("--stb-width", parsed.getAttribute("width"));
    image.style.setProperty("--stb-height", parsed.getAttribute("height"));
    image.style.aspectRatio = `${parsed.getAttribute("width")} / ${parsed.getAttribute("height")}`;
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
  return { element, draw };
}

/** Makes a picture that never changes. @param {string} svg */
export function pictureOf(svg) {
  const picture = createPicture();
  picture.draw(svg);
  return picture.element;
}
