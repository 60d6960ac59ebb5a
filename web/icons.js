/** Line icons, on a grid of 24. */

import { svg } from "./dom.js";

const PATHS = {
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.6a2.7 2.7 0 114 2.3c-.8.5-1.3 1-1.3 1.9M12 17v.1",
  settings:
    "M3 7h9m5 0h4M3 17h4m5 0h9M14.5 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M9.5 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  shield: "M12 3l7.5 3v6c0 4-3 7.5-7.5 9-4.5-1.5-7.5-5-7.5-9V6zM9 12l2.2 2.2L15.2 10",
  back: "M4.5 10A8 8 0 114.5 15M4 4.5V10h5.5",
  moon: "M20 14.5A8.5 8.5 0 119.5 4a7 7 0 0010.5 10.5z",
  crown: "M4.5 18L3 7.5l5.5 4L12 5l3.5 6.5 5.5-4L19.5 18z",
  left: "M19 12H5m6-6l-6 6 6 6",
  right: "M5 12h14m-6-6l6 6-6 6",
  across: "M12 19V5m-6 6l6-6 6 6",
  none: "M12 4a8 8 0 100 16 8 8 0 000-16M6.5 17.5l11-11",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
