/** Makes a table of buttons one tab stop, with the arrow keys to move inside it. */

/** @type {Record<string, [number, number]>} Rows down and columns along. */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], PageUp: [-10, 0], PageDown: [10, 0] };

/** @param {HTMLTableElement} table @returns {() => void} A function to call after each redraw. */
export function moveByArrowKeys(table) {
  /** @type {EventTarget | null} */
  let current = null;

  function keepOneTabStop() {
    const buttons = [...table.querySelectorAll("button")];
    const stop = buttons.find((button) => button === current) ?? buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }

  table.addEventListener("focusin", (event) => {
    current = event.target;
    keepOneTabStop();
  });
  table.addEventListener("keydown", (event) => {
    const cell = /** @type {HTMLTableCellElement} */ (/** @type {Element} */ (event.target).closest("td, th"));
    if (!MOVES[event.key]) return;
    event.preventDefault();
    const [down, along] = MOVES[event.key];
    const direction = getComputedStyle(table).direction === "rtl" ? -1 : 1;
    const row = /** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex + down;
    const cells = table.rows[Math.max(0, Math.min(row, table.rows.length - 1))].cells;
    cells[cell.cellIndex + along * direction]?.querySelector("button")?.focus();
  });
  return keepOneTabStop;
}
