// A command that is typed or pasted whole is run, by filling in the simulator's own picker.

import { Unreadable, readLine } from "./line.js";
import { idle, onAnswer, type, until } from "./simulator.js";

const MENTIONS = ["user", "role", "channel", "mentionable"];

const form = document.getElementById("channel-composer");
const input = document.getElementById("channel-composer-input");

let commands = [];
onAnswer("/api/commands", (catalog) => (commands = catalog.entries));

const same = (one, other) => one.toLowerCase() === other.toLowerCase();
const fieldOf = ({ name }) => form.querySelector(`input[data-option="${name}"]`);

function listed(selector, text) {
  return [...form.querySelectorAll(selector)].find((each) => same(each.textContent, text));
}

async function fill(option, text) {
  if (!fieldOf(option)) {
    form.querySelector(".command-ghost").click();
    listed(".command-suggestion-label", option.name).click();
  }
  if (option.type === "attachment") return;

  const field = fieldOf(option);
  field.focus();
  if (MENTIONS.includes(option.type)) {
    const name = text.replace(/^[@#]/, "");
    type(field, name);
    (await until(() => listed(".command-suggestion-label", name), 2000))?.click();
  } else {
    const choice = option.choices?.find(({ name }) => same(name, text));
    type(field, String(choice?.value ?? text));
  }
}

async function run({ command, given }) {
  type(input, `/${command.invocation}`);
  listed(".command-entry-title strong", `/${command.invocation}`).click();
  for (const [option, text] of given) await fill(option, text);

  // A file cannot be typed, so the command waits for it to be chosen.
  if ([...given.keys()].some((option) => option.type === "attachment")) return;
  await idle();
  form.requestSubmit();
}

function onSubmit(event) {
  const line = input.value.trim();
  const editing = input.dataset.controlKey?.startsWith("edit:");
  if (event.target !== form || !input.isConnected || editing || !/^\/\w/.test(line)) return;

  event.preventDefault();
  event.stopPropagation();
  try {
    // A form ignores a submission that is made while it is being submitted.
    setTimeout(run, 0, readLine(line, commands));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    input.setCustomValidity(error.message);
    input.reportValidity();
  }
}

let lastKey = "";

/** Enter sends a command that was just picked. It adds an option only once one is moved to. */
function onKey(event) {
  const onCommand = event.target.matches(".command-chip");
  if (onCommand && event.key === "Enter" && !lastKey.startsWith("Arrow")) {
    event.preventDefault();
    event.stopPropagation();
    form.requestSubmit();
  }
  lastKey = event.key;
}

// Captured at the window, so as to come before the simulator's own listeners.
window.addEventListener("submit", onSubmit, true);
window.addEventListener("keydown", onKey, true);
input.addEventListener("input", () => input.setCustomValidity(""));
