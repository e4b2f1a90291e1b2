/** A question pane with a box for a name, and a way to choose a file. */

import { createButton, localButton } from "../../ui/buttons.js";
import { createQuestionPane } from "../question-pane.js";
import { make, setAttributes, setText } from "../../ui/dom.js";
import { encodedIfItFits } from "../../ui/files.js";

/** @param {StageOf<"hand-in-card">} stage */
function createHandIn(stage) {
  const label = make("span", "");
  const box = make("input", "input", { type: "text", dir: "auto", spellcheck: "false", autocomplete: "off" });
  const naming = make("label", "naming", {}, label, box);
  const chooser = make("input", "", { type: "file", hidden: true });
  const choose = createButton("quiet", () => chooser.click());
  // Only a lesson's own page has the button that this one stands for. A notebook in JupyterLab does not.
  const pagesTurnButton = () => /** @type {HTMLElement | null} */ (document.querySelector(".stb-turn"));
  const turn = createButton("next-turn", () => pagesTurnButton()?.click());
  const drawPane = createQuestionPane(stage, { underPicture: [naming], atEnd: [turn.element, choose.element, chooser], typed: () => ({ name: box.value }) });
  let [limit, revision] = [0, 0];

  box.addEventListener("keydown", ({ key, repeat, isComposing }) => {
    if (key === "Enter" && !repeat && !isComposing) /** @type {HTMLElement} */ (stage.root.querySelector(".stb-primary")).click();
  });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file) stage.send({ type: "upload", file: await encodedIfItFits(file, limit) });
    chooser.value = "";
  });

  return (/** @type {ViewOf<"hand-in-card">} */ view) => {
    drawPane(view);
    naming.hidden = !view.naming;
    choose.draw(view.opening && localButton(view.opening.label));
    turn.draw(view.turn && pagesTurnButton() ? localButton(view.turn) : null);
    limit = view.opening?.limit ?? 0;
    if (!view.naming) return;
    setText(label, view.naming.label);
    setAttributes(box, { maxlength: view.naming.most });
    // A new revision means that other work has been opened, which brings its own name.
    if (view.revision !== revision) box.value = view.naming.name;
    revision = view.revision;
  };
}

/** @type {Script<"hand-in-card">} */
export default { kinds: ["hand-in-card"], classes: "activity hand-in", create: createHandIn };
