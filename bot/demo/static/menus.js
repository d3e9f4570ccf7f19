// An edited message's menus show what the bot has marked as picked.
//
// The simulator remembers the last pick under the menu's key, through every edit. So a menu gets
// a new key after each change to its message's controls, and after each pick.

import { beforeRequest, onAnswer } from "./simulator.js";

const STRING_SELECT = 3;

/** For each message with a menu: its controls as last seen, and the number that ends its keys. */
const seen = new Map();
let editions = 0;

function menusIn(components = []) {
  return components.flatMap((each) =>
    each.type === STRING_SELECT ? each : menusIn(each.components),
  );
}

function renewKeys(snapshot) {
  for (const [id, { components }] of Object.entries(snapshot.messages)) {
    const controls = JSON.stringify(components);
    for (const menu of menusIn(components)) {
      if (seen.get(id)?.controls !== controls) seen.set(id, { controls, edition: ++editions });
      menu.control_key += `~${seen.get(id).edition}`;
    }
  }
}

onAnswer("/api/pages", renewKeys);
onAnswer("/api/state", renewKeys);
onAnswer("/api/action", (_, { kind, target_id }) => kind === "select" && seen.delete(target_id));

beforeRequest("/api/action", (body) =>
  body.kind === "select" ? { ...body, control_key: body.control_key.replace(/~\d+$/, "") } : body,
);
