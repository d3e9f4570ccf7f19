// The demo's view of the simulator's script: its requests to the server, and whether it is idle.

const amenders = new Map();
const listeners = [];
const send = window.fetch.bind(window);

/** Have `amend(body)` give the JSON that is posted to this path. */
export function beforeRequest(path, amend) {
  amenders.set(path, amend);
}

/** Call `listen(answer, body)` with each answer from this path, which it may change. */
export function onAnswer(path, listen) {
  listeners.push({ path, listen });
}

window.fetch = async (path, options = {}) => {
  // A request with a file is a form, whose JSON is one of the parts.
  const json = options.body instanceof FormData ? options.body.get("payload") : options.body;
  const body = json && JSON.parse(json);
  const amend = amenders.get(path);
  if (amend && json === options.body) options = { ...options, body: JSON.stringify(amend(body)) };
  const response = await send(path, options);

  const interested = listeners.filter((each) => each.path === path);
  if (!response.ok || !interested.length) return response;
  const answer = await response.json();
  for (const { listen } of interested) listen(answer, body);
  return Response.json(answer);
};

/** Wait for `look()` to find something, and give it. Give nothing once patience runs out. */
export async function until(look, patience = 5000) {
  const deadline = performance.now() + patience;
  while (!look() && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return look();
}

/** Wait for the action in hand to end. The simulator drops one that is made during another. */
export function idle() {
  return until(() => {
    const { pendingAction, awaitingRevision } = window.simcordPreview;
    return !pendingAction && !awaitingRevision;
  });
}

/** Put text in a field as if it were typed. */
export function type(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
