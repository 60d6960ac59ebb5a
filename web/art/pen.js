/** The palette, and the few strokes that all the artwork is made of, as SVG markup. */

export const PAPER = "#fffefb";
export const INK = "#23202e";
export const GOLD = "#e9b949";
export const BRONZE = "#b3862b";
export const RED = "#c4202f";
/** The colour of the card's suit, which the page chooses. */
export const SUIT = "currentColor";

/** A filled shape, outlined as its group is. @type {(d: string, fill: string) => string} */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** A filled shape with no outline. @type {(d: string, fill: string) => string} */
export const patch = (d, fill) => `<path d="${d}" fill="${fill}" stroke="none"/>`;

/** @type {(d: string, colour?: string, width?: number, dashes?: string) => string} */
export const line = (d, colour = INK, width = 1.1, dashes = "none") =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;

/** An outlined ribbon. @type {(d: string, colour: string, width: number) => string} */
export const band = (d, colour, width) => line(d, INK, width + 2.2) + line(d, colour, width);

/** A row of dots. @type {(d: string, colour: string, size: number, step: number) => string} */
export const dots = (d, colour, size, step) => line(d, colour, size, `.01 ${step}`);

/** Outlined dots. @type {(d: string, size: number, step: number) => string} */
export const pearls = (d, size, step) =>
  dots(d, INK, size + 1.8, step) + dots(d, PAPER, size, step);

/** @type {(x: number, y: number, radius: number, fill: string) => string} */
export const disc = (x, y, radius, fill) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

/** @type {(transform: string, ...parts: string[]) => string} */
export const moved = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** The parts and their reflection. @type {(...parts: string[]) => string} */
export const mirrored = (...parts) => parts.join("") + moved("scale(-1 1)", ...parts);

/** The parts, and the same upside down. @type {(...parts: string[]) => string} */
export const twoWay = (...parts) => parts.join("") + moved("rotate(180)", ...parts);

/** The parts, outlined in ink. @type {(...parts: string[]) => string} */
export const inked = (...parts) => `<g stroke="${INK}" stroke-width="1.1">${parts.join("")}</g>`;

/** The part, `count` times round the origin. @type {(count: number, part: string) => string} */
export const around = (count, part) =>
  Array.from({ length: count }, (_, step) => moved(`rotate(${(360 * step) / count})`, part)).join(
    "",
  );
