import { createActivity } from "./card.js";
import { defineWidget } from "./widget.js";

export default defineWidget("activity", createActivity);
