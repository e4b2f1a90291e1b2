// Sends a pupil's page to the door before it shows any work, unless this is surely the same child.

import { arrivalType, goToTheDoor } from "../../../runtime/browser/arrival.js";
import { bookOnThePage } from "../../../runtime/browser/book.js";

const isFromOurOwnPage = arrivalType() === "navigate" && document.referrer.startsWith(location.origin + bookOnThePage()?.base);
if (!(arrivalType() === "reload" || isFromOurOwnPage || bookOnThePage()?.is_just_through)) goToTheDoor();
// The Back button can show a page just as it was left, perhaps by another child.
addEventListener("pageshow", (event) => event.persisted && goToTheDoor());
