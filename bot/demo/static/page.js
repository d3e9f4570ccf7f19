// What the demo adds to the simulator's page, to make it behave more as Discord does.

import "./follow.js";
import "./menus.js";
import "./suggest.js";
import "./typed.js";
import "./viewer.js";
import "./who.js";
