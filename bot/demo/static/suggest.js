// An empty option lists its suggestions. The simulator asks for them only when text changes.

import { type } from "./simulator.js";

const nothingListed = () => document.querySelector(".command-popup .command-empty");

document.addEventListener("focusin", ({ target: field }) => {
  // Typing would wipe a field's error, and would count as a change to a command on its way.
  const open = field.matches(".command-option-input:read-write:not([aria-invalid])");
  if (!open || field.value || !nothingListed()) return;
  type(field, "");
  nothingListed().textContent = "Loading options";
});

// Suggestions that come late would replace the list that "+2 more" opens. A click on the command's
// name leaves the option, so that they are dropped.
function leaveOption({ target }) {
  if (target.matches(".command-ghost")) document.querySelector(".command-chip").click();
}

document.addEventListener("click", leaveOption, true);
