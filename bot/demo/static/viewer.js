// A reload keeps whose view the tab shows.

import { beforeRequest } from "./simulator.js";

// The address names this run of the demo, and another run's users are not this one's.
const KEY = `viewer${location.hash}`;

document.getElementById("viewer-picker").addEventListener("change", (event) => {
  sessionStorage.setItem(KEY, event.target.value);
});

beforeRequest("/api/pages", (body) => ({ ...body, viewer_id: sessionStorage.getItem(KEY) }));
