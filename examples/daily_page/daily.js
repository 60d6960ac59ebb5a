/** Deals the daily game from its seed, and plays it through the API of another origin. */

const server = new URLSearchParams(location.search).get("server") ?? "http://127.0.0.1:8000";
const DECK = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * The deck in dealing order: seat 0 gets the first 13. It needs HTTPS or loopback.
 * @param {string} seed
 * @param {number} hand From 1.
 */
async function shuffled(seed, hand) {
  const digests = new Map();
  for (const card of DECK) {
    const text = new TextEncoder().encode(`${seed}:${hand}:${card}`);
    const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", text));
    digests.set(card, String.fromCharCode(...bytes));
  }
  return DECK.toSorted((one, other) => (digests.get(one) < digests.get(other) ? -1 : 1));
}

/**
 * A GET, or a POST of `body`. The token goes in a header, and there is no cookie.
 * @param {string} path
 * @param {object} [body]
 */
async function call(path, body) {
  const token = localStorage.getItem(server);
  const response = await fetch(`${server}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  });
  const answer = await response.json();
  if (answer.code === "unauthorized") localStorage.removeItem(server);
  if (!response.ok) throw new Error(answer.detail);
  if (answer.token) localStorage.setItem(server, answer.token);
  return answer;
}

/** @param {any} game The view, which says what is legal: the page knows no rule. */
function show({ id, version, phase, hand, legal, trick, totals, winner }) {
  const onTable = trick.map((/** @type {{card: string}} */ play) => play.card).join(" ");
  const task = phase === "passing" ? "Pass three cards." : `Play to ${onTable || "lead"}.`;
  const news = phase === "over" ? `Seat ${winner} wins.` : task;
  element("status").textContent = `${news} Totals: ${totals.join(" ")}`;

  /** @type {(route: string, body: object) => Promise<void>} */
  const move = async (route, body) =>
    show((await call(`/games/${id}/${route}`, { ...body, version })).game);
  /** @type {string[]} */
  const cards = [];
  const buttons = hand.map((/** @type {string} */ card) => {
    const button = document.createElement("button");
    button.textContent = card;
    button.disabled = !legal.includes(card);
    button.onclick = async () => {
      button.disabled = true;
      cards.push(card);
      if (phase === "playing") await move("play", { card });
      else if (cards.length === 3) await move("pass", { cards });
    };
    return button;
  });
  element("hand").replaceChildren(...buttons);
}

async function begin() {
  const { date, seed } = await call("/daily");
  const south = (await shuffled(seed, 1)).slice(0, 13);
  element("dealt").textContent = DECK.filter((card) => south.includes(card)).join(" ");
  element("start").onclick = async () => show((await call("/daily/games", { date })).game);
  element("start").removeAttribute("disabled");
}

addEventListener("unhandledrejection", ({ reason }) => {
  element("status").textContent = reason.message;
});
begin();
