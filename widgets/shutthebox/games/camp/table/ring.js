/** The players round the table, the kitty in the middle, and markers travelling between them. */

import { listIn, make, makeSvg, setAttributes, setText } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { seatColour } from "../../common/scores.js";

const MOST_DRAWN = 10;
const SAMPLES = 720;

/** @param {number} players */
export function crowding(players) {
  return players > 12 ? "packed" : players > 6 ? "close" : "roomy";
}

/**
 * Gives evenly spaced points round a ring, clockwise from the top, as fractions of its box.
 * A full table's ring is squarer, which gives each seat more room.
 * @param {number} count
 * @param {number} across How many seats would fit across the box.
 * @param {number} down How many would fit down it.
 */
function seatPoints(count, across, down) {
  const roundness = { roomy: 1, close: 0.6, packed: 0.2 }[crowding(count)];
  const bend = (/** @type {number} */ part) => Math.sign(part) * Math.abs(part) ** roundness;
  // Two players face each other across the table's width.
  const start = count === 2 ? -Math.PI / 2 : 0;
  let [length, x, y] = [0, bend(Math.sin(start)), -bend(Math.cos(start))];
  const points = Array.from({ length: SAMPLES * 4 + 1 }, (_, sample) => {
    const angle = start + (sample / SAMPLES) * (Math.PI / 2);
    const [nextX, nextY] = [bend(Math.sin(angle)), -bend(Math.cos(angle))];
    // Seats are oblong, so two are clear of each other once either gap is a whole seat.
    const pieces = Math.max(Math.abs(nextX - x) * across, Math.abs(nextY - y) * down);
    const from = { x, y, length };
    [length, x, y] = [length + pieces, nextX, nextY];
    return { from, x, y, length };
  });
  return Array.from({ length: count }, (_, seat) => {
    const along = (seat / count) * length;
    const to = points.find((point) => point.length >= along) ?? points[0];
    const share = (along - to.from.length) / (to.length - to.from.length || 1);
    const between = (/** @type {"x" | "y"} */ axis) =>
      (to.from[axis] + (to[axis] - to.from[axis]) * share + 1) / 2;
    return { x: between("x"), y: between("y") };
  });
}

function createPile() {
  const heap = make("span", "heap");
  const count = make("span", "count");
  const drawHeap = listIn(heap, () => ({ element: make("span", "marker"), draw() {} }));
  return {
    element: make("span", "pile", {}, heap, count),
    /** @param {number} markers */
    draw(markers) {
      drawHeap(Array(Math.min(markers, MOST_DRAWN)).fill(null));
      heap.style.setProperty("--stb-drawn", String(heap.children.length));
      setText(count, String(markers));
    },
  };
}

/** @param {(to: number | null) => void} tap */
function createSeat(tap) {
  const name = make("bdi", "seat-name");
  const pile = createPile();
  const element = make("div", "seat", { "data-tap": true }, icon("star"), name, pile.element);
  element.addEventListener("click", () => tap(Number(element.dataset.seat)));
  return {
    element,
    /** @param {{ name: string, position: CampPositionView }} view @param {number} seat */
    draw({ position, ...view }, seat) {
      setText(name, view.name);
      name.style.setProperty("--stb-letters", String(view.name.length));
      pile.draw(position.markers[seat]);
      if (!element.dataset.seat) element.style.cssText = seatColour(seat);
      setAttributes(element, {
        "data-seat": seat,
        "data-turn": position.seat === seat,
        "data-empty": position.markers[seat] === 0,
        "data-winner": position.winner === seat,
      });
    },
  };
}

/** @param {(to: number | null) => void} tap @param {AbortSignal} signal */
export function createRing(tap, signal) {
  const seats = make("div", "seats");
  const kittyPile = createPile();
  const kitty = make("div", "kitty", { "data-tap": true }, make("span", "vessel"), kittyPile.element);
  const forward = make("span", "forward-word");
  const arc = makeSvg("path", { d: "M8 30Q50 -6 92 30M79 28l13 2-3-13" });
  const arrow = make("div", "forward", {}, makeSvg("svg", { viewBox: "0 0 100 34" }, arc), forward);
  const element = make("div", "ring", { role: "img" }, seats, make("div", "middle", {}, arrow, kitty));
  kitty.addEventListener("click", () => tap(null));
  const drawSeats = listIn(seats, () => createSeat(tap));

  function arrange() {
    const { width, height } = seats.getBoundingClientRect();
    const seat = seats.firstElementChild?.getBoundingClientRect();
    if (!seat?.width) return;
    seatPoints(seats.children.length, width / seat.width, height / seat.height).forEach(({ x, y }, index) => {
      const { style } = /** @type {HTMLElement} */ (seats.children[index]);
      Object.assign(style, { left: `${x * 100}%`, top: `${y * 100}%` });
    });
  }
  const resizing = new ResizeObserver(arrange);
  resizing.observe(seats);
  signal.addEventListener("abort", () => resizing.disconnect());

  /** @param {number | null} seat */
  function centreOf(seat) {
    const box = (seat === null ? kitty : seats.children[seat]).getBoundingClientRect();
    const ring = element.getBoundingClientRect();
    return { x: box.x + box.width / 2 - ring.x, y: box.y + box.height / 2 - ring.y };
  }

  return {
    element,
    /** @param {RingView} view @param {CampPositionView} position */
    draw(view, position) {
      const seated = seats.children.length;
      drawSeats(view.names.map((name) => ({ name, position })));
      if (seated !== view.names.length) arrange();
      kittyPile.draw(position.kitty);
      kitty.dataset.kind = view.kitty;
      setText(forward, view.forward);
      kitty.querySelector(".stb-count")?.setAttribute("data-name", view.middle);
      element.ariaLabel = position.label;
    },
    /** @param {number} from @param {number | null} to @param {number} duration */
    fly(from, to, duration) {
      const marker = element.appendChild(make("span", "marker flying"));
      const [start, end] = [centreOf(from), centreOf(to)];
      const frames = [
        { translate: `${start.x}px ${start.y}px` },
        { translate: `${(start.x + end.x) / 2}px ${(start.y + end.y) / 2 - 24}px`, scale: 1.5 },
        { translate: `${end.x}px ${end.y}px` },
      ];
      const flight = marker.animate(frames, { duration, easing: "ease-in-out" });
      flight.onfinish = flight.oncancel = () => marker.remove();
      return flight;
    },
  };
}
