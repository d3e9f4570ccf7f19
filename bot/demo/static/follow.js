// The view stays on the newest message, unless its user has scrolled back to read.

import { idle, onAnswer } from "./simulator.js";

/** Pixels from the end that still count as the end. */
const NEAR = 8;
const OWN_DOING = ["run_command", "send_message", "viewer"];
const NEW_MESSAGE = ["response", "followup"];

const app = document.getElementById("preview-app");
const timeline = document.getElementById("channel-timeline");

let following = true;
let lastTop = 0;
let byHand = false;

function keepUp() {
  if (following) timeline.scrollTop = timeline.scrollHeight;
}

async function jumpToNewest() {
  following = true;
  keepUp();
  await idle();
  // The page holds fifty messages at a time, and these may be earlier ones.
  if (!document.getElementById("history-newer").hidden) {
    document.getElementById("new-messages").click();
  }
}

const resized = new ResizeObserver(keepUp);
resized.observe(timeline);
resized.observe(document.getElementById("channel-message-list"));
new MutationObserver(keepUp).observe(app, { attributeFilter: ["aria-busy"] });

for (const gesture of ["wheel", "touchmove"]) {
  timeline.addEventListener(gesture, () => (byHand = true), { passive: true });
}

timeline.addEventListener("scroll", () => {
  const { scrollTop, scrollHeight, clientHeight } = timeline;
  // While it draws, the simulator scrolls by itself.
  if (byHand || app.getAttribute("aria-busy") === "false") {
    if (scrollHeight - scrollTop - clientHeight <= NEAR) following = true;
    else if (scrollTop < lastTop) following = false;
  }
  lastTop = scrollTop;
  byHand = false;
});

onAnswer("/api/action", (receipt, { kind, direction }) => {
  if (receipt.rejected) return;
  const answered = receipt.outcomes?.some((outcome) => NEW_MESSAGE.includes(outcome.kind));
  if (answered || OWN_DOING.includes(kind)) jumpToNewest();
  else if (kind === "history" || kind === "focus") following = direction === "latest";
});
