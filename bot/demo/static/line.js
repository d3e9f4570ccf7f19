// Reading a typed command as Discord does: options are named, and nothing is quoted.

/** A line that is meant as a command but is not one. Its message is for the user. */
export class Unreadable extends Error {}

/** Give the command that a line names, and a Map from each option that it gives to its text. */
export function readLine(line, commands) {
  const command = commands.find(({ invocation }) => named(invocation).test(line));
  if (!command) throw new Unreadable("That is not a command. Type / to see the list.");

  const option = (name) => command.options.find((each) => each.name === name.toLowerCase());
  const rest = line.replace(named(command.invocation), "");
  const labels = [...rest.matchAll(/(?<=\s)([\w-]+):/g)].filter((label) => option(label[1]));

  const given = new Map();
  labels.forEach((label, index) => {
    if (given.has(option(label[1]))) throw new Unreadable(`The option ${label[1]} is given twice.`);
    const text = rest.slice(label.index + label[0].length, labels[index + 1]?.index);
    given.set(option(label[1]), text.trim());
  });

  const unnamed = rest.slice(0, labels[0]?.index).trim();
  if (unnamed) {
    const first = command.options.find((each) => each.required && !given.has(each));
    if (!first || /^[\w-]+:/.test(unnamed)) throw new Unreadable(misfit(command, unnamed));
    given.set(first, unnamed);
  }
  return { command, given };
}

function named(invocation) {
  return new RegExp(`^/${invocation.replaceAll(" ", "\\s+")}(?=\\s|$)`, "i");
}

function misfit({ invocation, options }, text) {
  const names = options.map(({ name }) => `${name}:`).join(" ") || "no options";
  return `“${text}” names no option. /${invocation} takes ${names}`;
}
