// Features that a promised browser lacks, each with the reason why that does no harm.
// An entry covers the feature's parts too. With `only`, it covers just those files.

const GRID_ALIGNMENT = { why: "The gap is in flex containers, and these align grids." };
const FULL_SCREEN = { why: "Full screen is asked for only where it exists. Elsewhere the board fills the window.", only: ["fullscreen.js", "steps.js", "tournament.js"] };
const FORCED_COLOURS = { why: "A browser without it never forces colours." };
const PRINT_LAYOUT = { why: "A printout has the browser's own margins and page breaks." };

/** @type {Record<string, { why: string, only?: string[] }>} */
export const ALLOWED = {
  "api.AbortSignal.timeout_static": { why: "abort-signal.js supplies it.", only: ["widgets.js"] },
  "api.DecompressionStream": { why: "The site needs Safari 16.4, and tells an older browser so.", only: ["packs.js", "page.js"] },
  "api.Document.exitFullscreen": FULL_SCREEN,
  "api.Document.fullscreenchange_event": FULL_SCREEN,
  "api.Document.fullscreenElement": FULL_SCREEN,
  "api.HTMLElement.focus.options_preventScroll_parameter": { why: "The page may scroll to the control that has focus." },
  "api.HTMLElement.inert": { why: "A notice also covers the controls.", only: ["activity.js"] },
  "api.KeyboardEvent.code": { why: "It only adds other keyboard layouts to what `key` gives.", only: ["keys.js"] },
  "api.KeyboardEvent.isComposing": { why: "It is wrong only for the key that ends an input method's composition." },
  "api.KeyboardEvent.repeat": { why: "It is wrong only while several keys are held down." },
  "api.Window.open": { why: "iOS needs a named target, and this call gives one.", only: ["buttons.js"] },
  "css.at-rules.media.forced-colors": FORCED_COLOURS,
  "css.at-rules.page": PRINT_LAYOUT,
  "css.properties.accent-color": { why: "The control keeps a colour of the browser's choice." },
  "css.properties.align-content.safe": { why: "A full-screen board starts at the top, and is not centred." },
  "css.properties.align-content.start": GRID_ALIGNMENT,
  "css.properties.break-after.avoid": PRINT_LAYOUT,
  "css.properties.contain.inline-size": { why: "A lesson page sets each activity's width itself." },
  "css.properties.cursor": { why: "A touch screen has no cursor." },
  "css.properties.field-sizing": { why: "The box keeps its number of rows, and scrolls." },
  "css.properties.forced-color-adjust": FORCED_COLOURS,
  "css.properties.outline": { why: "The outline has square corners." },
  "css.properties.place-items.start": GRID_ALIGNMENT,
  "css.properties.place-self.end": GRID_ALIGNMENT,
  "css.properties.place-self.start": GRID_ALIGNMENT,
  "css.properties.resize": { why: "The box has no handle to drag." },
  "css.properties.text-wrap": { why: "Lines wrap in the usual way." },
};
