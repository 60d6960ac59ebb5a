/** Line icons, on a grid of 24. */

import { svg } from "./dom.js";

const PATHS = {
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  eye: "M2.5 12q9.5-13 19 0-9.5 13-19 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  check: "M5 12.5l4.5 4.5L19 7.5",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.6a2.7 2.7 0 114 2.3c-.8.5-1.3 1-1.3 1.9M12 17v.1",
  settings:
    "M3 7h9m5 0h4M3 17h4m5 0h9M14.5 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M9.5 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  shield: "M12 3l7.5 3v6c0 4-3 7.5-7.5 9-4.5-1.5-7.5-5-7.5-9V6zM9 12l2.2 2.2L15.2 10",
  back: "M4.5 10A8 8 0 114.5 15M4 4.5V10h5.5",
  moon: "M20 14.5A8.5 8.5 0 119.5 4a7 7 0 0010.5 10.5z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6z",
  crown: "M4.5 18L3 7.5l5.5 4L12 5l3.5 6.5 5.5-4L19.5 18z",
  cap: "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 11.5V16q5.5 4.5 11 0v-4.5M21.5 9.5V15",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 1112 0c0 3-3 4-3 6z",
  undo: "M9 4.5L4 9.5l5 5M4 9.5h10.5a5 5 0 010 10H11",
  review: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5l5 5",
  chart: "M5 20v-8M12 20V4M19 20V9",
  people:
    "M9 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20a6.5 5.5 0 0113 0M16 4.8a3.5 3.5 0 010 6.4M18.5 15.3a5.5 5.5 0 013 4.7",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18q-7.5 9 0 18 7.5-9 0-18M3 12h18",
  computer: "M5 8h14v11H5zM12 4v4M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3",
  away: "M3 9a14 14 0 0118 0M6.5 13a9 9 0 0111 0M12 18.5v.1M4 3.5l16 17",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 6l-6 6 6 6M7 6v12",
  last: "M6 6l6 6-6 6M17 6v12",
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
