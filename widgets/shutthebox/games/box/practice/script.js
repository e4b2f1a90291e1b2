/** Practice: the board, with a row of seeds above it, or else the garden in its place. */

import { createBoard } from "../board/script.js";
import { make, setAttributes, whenChanged } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { pupilsAnimal } from "../../common/confetti.js";

const FLOWERS_IN_A_TREE = 10;

/** @param {number} count @param {(index: number) => Element} create */
function several(count, create) {
  return Array.from({ length: count }, (_, index) => create(index));
}

function createGarden() {
  const [sky, bed, animal] = [make("div", "sky"), make("div", "flower-bed"), make("span", "gardener")];
  const element = make("div", "garden", { role: "img" }, sky, bed);
  const drawPlants = whenChanged((/** @type {number[]} */ [flowers, stars]) => {
    const trees = several(Math.floor(flowers / FLOWERS_IN_A_TREE), () => make("span", "tree"));
    const blooms = several(flowers % FLOWERS_IN_A_TREE, (index) => make("span", "flower", { style: `--stb-petals: var(--stb-seat-${[0, 3, 4, 7, 5][index % 5]})` }));
    sky.replaceChildren(...several(stars, () => icon("star")));
    bed.replaceChildren(animal, ...trees, ...blooms, make("span", "seed", { "data-sprouted": true }));
  });
  return {
    element,
    /** @param {GardenView} view */
    draw({ flowers, stars, label }) {
      element.ariaLabel = label;
      animal.textContent = pupilsAnimal();
      drawPlants([flowers, stars]);
    },
  };
}

/** @param {StageOf<"practice">} stage */
function createPractice(stage) {
  const { root, body, sound } = stage;
  root.toggleAttribute("data-young", true);
  // The board sends only the actions that its view has buttons for, and Practice handles those.
  const drawBoard = createBoard(/** @type {StageOf<"board">} */ (/** @type {unknown} */ (stage)));
  const [garden, seeds] = [createGarden(), make("div", "seeds", { role: "img" })];
  const [box, picture] = [body.querySelector(".stb-box"), body.querySelector(".stb-roll-picture")];
  box?.before(seeds, garden.element);
  // The picture is part of the puzzle, so it goes on the felt, where it is always in sight.
  if (picture) body.querySelector(".stb-felt")?.append(picture);
  const drawSeeds = whenChanged((/** @type {number[]} */ [count, sprouts]) =>
    seeds.replaceChildren(...several(count, (index) => make("span", "seed", { "data-sprouted": index < sprouts }))),
  );
  /** @type {PracticeView | null} */
  let before = null;

  return (/** @type {ViewOf<"practice">} */ view) => {
    setAttributes(root, { "data-screen": view.screen, "data-faint": view.is_faint, "data-has-grown": view.garden.flowers > 0 });
    drawBoard(view);
    garden.draw(view.garden);
    seeds.ariaLabel = view.garden.label;
    drawSeeds([view.garden.seeds, view.garden.sprouts]);
    if (before && view.garden.sprouts > before.garden.sprouts) sound(view.garden.stars > before.garden.stars ? "fanfare" : "right");
    before = view;
  };
}

/** @type {Script<"practice">} */
export default { kinds: ["practice"], classes: "board practice", create: createPractice };
