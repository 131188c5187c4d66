// @ts-check
// Everything from the server is put into the page as text, never as HTML.

/**
 * @typedef {{kind: string, text: string, until?: number}} Span
 * @typedef {{label: string, style: string, target: {data: string} | {link: string}}} Button
 * @typedef {{id: string, revision: number, chat: string, author: ?string, only_for: ?string,
 *   text: Span[], alt: ?string, file: ?{name: string, media_type: string}, buttons: Button[][]}} Message
 * @typedef {{name: string, usage: string, description: string, choices: string[]}} Command
 * @typedef {{line: string, title: string, note: string}} Suggestion
 * @typedef {{lang: string, players: {id: string, name: string}[], commands: Command[],
 *   words: Record<string, string>}} Setup
 */

const RETRY_MS = 1000;
/** A tap this soon after buttons have changed or moved was meant for the old ones. */
const SETTLE_MS = 400;
/** How long after a command its answer may still come. */
const ANSWER_MS = 6000;

/** @type {(milliseconds: number) => Promise<void>} */
const sleep = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** @returns {Promise<Setup>} */
async function loadSetup() {
  for (;; await sleep(RETRY_MS)) {
    const setup = await fetch(`/api/setup?lang=${navigator.language}`).then((it) => it.json()).catch(() => null);
    if (setup) return setup;
  }
}

const setup = await loadSetup();
const { words } = setup;

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const line = /** @type {HTMLInputElement} */ (byId("line"));
const player = /** @type {HTMLSelectElement} */ (byId("player"));

const state = {
  direct: sessionStorage.getItem("chat") === "direct",
  messages: /** @type {Message[]} */ ([]),
  /** The newest revision that each player has seen in each chat. */
  read: /** @type {Map<string, number>} */ (new Map()),
  /** Whose chat is on the screen, and its last message. */
  shown: { view: "", last: "" },
  /** Until when a new message is taken for the answer to what the player asked. */
  expectsUntil: 0,
  suggestions: /** @type {Suggestion[]} */ ([]),
  chosen: -1,
  poll: new AbortController(),
  toastTimer: 0,
};

/** @type {(tag: string, className: string, ...children: (Node | string)[]) => HTMLElement} */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Shows `text` for long enough to read it; an empty one clears it. @type {(text: string) => void} */
function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(state.toastTimer);
  if (text) state.toastTimer = window.setTimeout(() => toast(""), 2000 + text.length * 40);
}

/**
 * Sends a command or a tap. Returns its toast, which may be empty, or `null` if it was not heard.
 * @type {(input: {text: string} | {data: string, message: string}) => Promise<?string>}
 */
async function act(input) {
  toast("");
  state.expectsUntil = "data" in input && isMove(input.data) ? 0 : Date.now() + ANSWER_MS;
  const body = JSON.stringify({ user: player.value, direct: state.direct, lang: setup.lang, ...input });
  try {
    const headers = { "content-type": "application/json" };
    const answer = await (await fetch("/api/act", { method: "POST", headers, body })).json();
    if (answer.toast) toast(answer.toast);
    return answer.toast ?? "";
  } catch {
    toast(words.offline);
    return null;
  }
}

/** Whether a button plays on a board, which answers by being redrawn. @type {(data: string) => boolean} */
const isMove = (data) => data.startsWith("p:");

/** @type {(button: HTMLElement, target: Button["target"], message: string) => Promise<void>} */
async function tap(button, target, message) {
  if (button.closest("[data-settling]")) return;
  if ("link" in target) return void window.open(target.link, "_blank", "noopener");
  button.setAttribute("aria-busy", "true");
  const answer = await act({ data: target.data, message });
  if (answer === "" && isMove(target.data)) await sleep(ANSWER_MS);
  button.removeAttribute("aria-busy");
}

/** Ignores taps on a message for a moment. @type {(item: HTMLElement) => void} */
function settle(item) {
  clearTimeout(Number(item.dataset.settling));
  item.dataset.settling = String(window.setTimeout(() => delete item.dataset.settling, SETTLE_MS));
}

/** @type {(address: string, alt: string) => Promise<HTMLImageElement>} */
async function drawPicture(address, alt) {
  const picture = Object.assign(new Image(), { src: address, alt });
  picture.onerror = async () => {
    await sleep(RETRY_MS);
    if (picture.isConnected) picture.src = `${address}&${Date.now()}`;
  };
  picture.onclick = () => {
    const zoom = /** @type {HTMLDialogElement} */ (byId("zoom"));
    zoom.querySelector("img")?.remove();
    zoom.append(Object.assign(new Image(), { src: picture.src, alt, onclick: () => zoom.close() }));
    zoom.showModal();
  };
  // The picture is decoded before it is shown, so that the board never flickers.
  await picture.decode().catch(() => {});
  return picture;
}

/** @type {(span: Span) => HTMLElement} */
function drawSpan({ kind, text, until }) {
  const tag = { bold: "b", block: "code", mention: "mark" }[kind] ?? "span";
  const element = make(tag, "", text);
  if (until) element.dataset.until = String(until);
  return element;
}

/** @returns {void} */
function tickCountdowns() {
  for (const element of document.querySelectorAll("[data-until]")) {
    const left = Math.max(0, Number(element.getAttribute("data-until")) - Date.now() / 1000);
    if (left >= 3600) continue;
    element.textContent = `${Math.floor(left / 60)}:${String(Math.floor(left % 60)).padStart(2, "0")}`;
  }
}

/** @type {(message: Message) => Promise<HTMLElement>} */
async function drawMessage(message) {
  const author = setup.players.find(({ id }) => id === message.author)?.name ?? "Turnstone";
  const hidden = message.only_for !== null && !state.direct;
  const item = make("li", "message", make("div", "author", author, hidden ? ` · ${words["only-you"]}` : ""));
  item.dataset.id = message.id;
  item.classList.toggle("bot", message.author === null);
  item.classList.toggle("own", message.author === player.value);
  item.classList.toggle("private", hidden);
  const { file } = message;
  const address = `/api/${file ? "file" : "picture"}/${message.id}?${message.revision}`;
  if (file && !file.media_type.startsWith("image/")) {
    item.append(Object.assign(make("a", "file", `📎 ${file.name}`), { href: address, download: file.name }));
  } else if (file || message.alt !== null) {
    item.append(await drawPicture(address, message.alt ?? file?.name ?? ""));
  }
  const rows = message.buttons.map((row) => make("div", "row", ...row.map(({ label, style, target }) => {
    const button = make("button", style, label);
    button.onclick = () => tap(button, target, message.id);
    return button;
  })));
  item.append(make("div", "text", ...message.text.map(drawSpan)), make("div", "", ...rows));
  return item;
}

/**
 * Notes which message's button has the focus, and returns a function that puts the focus in the
 * same place once that message has been redrawn.
 * @returns {() => void}
 */
function rememberFocus() {
  const button = document.activeElement;
  const [row, item] = [button?.closest(".row"), button?.closest("li")];
  if (!button || !row || !item) return () => {};
  // The last row holds the tools, however many rows of moves come before it.
  const rowIndex = row.nextSibling ? [...item.querySelectorAll(".row")].indexOf(row) : -1;
  const column = [...row.children].indexOf(button);
  return () => {
    if (button.isConnected) return;
    const rows = [...document.querySelectorAll(`[data-id="${item.dataset.id}"] .row`)];
    const replacement = rows.at(rowIndex)?.children[column] ?? rows[0]?.children[0];
    if (replacement instanceof HTMLElement) replacement.focus({ preventScroll: true });
  };
}

/** @type {Map<string, Promise<HTMLElement>>} */
let drawn = new Map();

/** @returns {Promise<void>} */
async function drawChat() {
  const inChat = state.messages.filter(({ chat }) => (chat !== "channel") === state.direct);
  const wanted = new Map(inChat.map((message) => {
    const key = `${player.value} ${message.id} ${message.revision}`;
    return [key, drawn.get(key) ?? drawMessage(message)];
  }));
  drawn = wanted;
  const items = await Promise.all(wanted.values());
  if (drawn !== wanted) return;

  const list = byId("messages");
  const [reading, restoreFocus] = [readingPlace(), rememberFocus()];
  const tops = new Map(items.map((item) => [item, item.isConnected ? item.getBoundingClientRect().top : null]));
  for (const old of Array.from(list.children)) if (!items.includes(/** @type {HTMLElement} */ (old))) old.remove();
  items.forEach((item, index) => list.children[index] === item || list.insertBefore(item, list.children[index] ?? null));
  byId("empty").hidden = items.length > 0;
  tickCountdowns();
  restoreFocus();

  const shown = { view: `${player.value} ${state.direct}`, last: inChat.at(-1)?.id ?? "" };
  const hasNews = shown.last > state.shown.last;
  const isWanted = Date.now() < state.expectsUntil || (reading.atEnd && !reading.onBoard);
  if (shown.view !== state.shown.view || (hasNews && isWanted) || !reading.restore()) showNewest();
  else if (hasNews) byId("newer").hidden = isNewestInSight();
  for (const [item, top] of tops) if (top === null || Math.abs(top - item.getBoundingClientRect().top) > 4) settle(item);
  state.shown = shown;
  markUnread();
}

/**
 * Where the reader is. `restore` scrolls back there after a redraw, and says whether it could.
 * @returns {{atEnd: boolean, onBoard: boolean, restore: () => boolean}}
 */
function readingPlace() {
  const scroller = byId("scroller");
  const frame = scroller.getBoundingClientRect();
  const inSight = [...byId("messages").querySelectorAll("li")].filter((item) => {
    const { top, bottom } = item.getBoundingClientRect();
    return bottom > frame.top + 50 && top < frame.bottom - 50;
  });
  const board = inSight.filter((item) => item.querySelector("img") && item.querySelector("button")).at(-1);
  const anchor = board ?? inSight.at(-1);
  const top = anchor?.getBoundingClientRect().top ?? 0;
  const restore = () => {
    const item = document.querySelector(`[data-id="${anchor?.dataset.id}"]`);
    // A lobby that has become a board is shown from the top of its picture.
    if (item?.querySelector("img") && !anchor?.querySelector("img")) reveal(item);
    else if (item) scroller.scrollTop += item.getBoundingClientRect().top - top;
    return item !== null;
  };
  return { atEnd: scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 80, onBoard: !!board, restore };
}

/** Scrolls to a message's top, in case it is taller than the window. @type {(item: ?Element) => void} */
function reveal(item) {
  (item?.querySelector("img") ?? item)?.scrollIntoView();
}

/** @returns {boolean} */
function isNewestInSight() {
  const top = byId("messages").lastElementChild?.getBoundingClientRect().top ?? 0;
  return top < byId("scroller").getBoundingClientRect().bottom - 30;
}

/** @returns {void} */
function showNewest() {
  reveal(byId("messages").lastElementChild);
  byId("newer").hidden = true;
}

/** @returns {void} */
function markUnread() {
  for (const tab of ["channel", "direct"]) {
    const messages = state.messages.filter(({ chat }) => (chat === "channel") === (tab === "channel"));
    const newest = Math.max(0, ...messages.map(({ revision }) => revision));
    const open = (tab === "direct") === state.direct;
    const key = `${player.value} ${tab}`;
    if (open) state.read.set(key, newest);
    byId(tab).classList.toggle("unread", newest > (state.read.get(key) ?? 0));
    byId(tab).setAttribute("aria-pressed", String(open));
  }
}

/** Follows the chats as the current player sees them. @returns {Promise<void>} */
async function follow() {
  state.poll.abort();
  const { signal } = (state.poll = new AbortController());
  let since = "";
  while (!signal.aborted) {
    try {
      const news = await (await fetch(`/api/messages?user=${player.value}${since}`, { signal })).json();
      [state.messages, since] = [news.messages, `&since=${news.revision}`];
      byId("offline").hidden = true;
      await drawChat();
      if (news.can_resume) await act({ data: "c:play", message: "" });
    } catch {
      if (signal.aborted) return;
      byId("offline").hidden = false;
      await sleep(RETRY_MS);
    }
  }
}

/** @type {(typed: string) => Suggestion[]} */
function suggestionsFor(typed) {
  if (!typed.startsWith("/")) return [];
  const commands = setup.commands
    .filter(({ name }) => name.startsWith(typed))
    .map(({ name, usage, description }) => ({ line: `${name} `, title: usage, note: description }));
  const choices = setup.commands
    .filter(({ name }) => typed.startsWith(`${name} `))
    .flatMap(({ name, choices }) => choices.filter((it) => it !== `@${player.value}`).map((it) => `${name} ${it}`))
    .filter((full) => full.startsWith(typed) && full !== typed)
    .map((full) => ({ line: full, title: full, note: "" }));
  return [...commands, ...choices];
}

/** @type {(chosen: number) => void} */
function suggest(chosen) {
  state.suggestions = suggestionsFor(line.value.toLowerCase());
  state.chosen = chosen;
  const items = state.suggestions.map((suggestion, index) => {
    const item = make("li", "", suggestion.title, make("small", "", suggestion.note));
    item.id = `suggestion-${index}`;
    item.setAttribute("role", "option");
    item.setAttribute("aria-selected", String(index === chosen));
    item.onclick = () => complete(suggestion);
    return item;
  });
  showSuggestions(items);
  line.setAttribute("aria-activedescendant", items[chosen]?.id ?? "");
  items[chosen]?.scrollIntoView({ block: "nearest" });
}

/** @type {(items: HTMLElement[]) => void} */
function showSuggestions(items) {
  byId("suggestions").replaceChildren(...items);
  byId("suggestions").hidden = items.length === 0;
  line.setAttribute("aria-expanded", String(items.length > 0));
}

/** @type {(suggestion: Suggestion) => void} */
function complete(suggestion) {
  line.value = suggestion.line;
  suggest(-1);
}

line.oninput = () => {
  toast("");
  suggest(-1);
};
line.onblur = () => showSuggestions([]);
// Keep the focus in the input, or the list would close on a click or a scrollbar drag.
byId("suggestions").onmousedown = (event) => event.preventDefault();
line.onkeydown = (event) => {
  const { suggestions, chosen } = state;
  if (byId("suggestions").hidden || event.shiftKey || event.isComposing) return;
  if (event.key === "ArrowDown") suggest((chosen + 1) % suggestions.length);
  else if (event.key === "ArrowUp") suggest((chosen < 1 ? suggestions.length : chosen) - 1);
  else if (event.key === "Escape") showSuggestions([]);
  else if (event.key === "Tab" || (event.key === "Enter" && chosen >= 0)) complete(suggestions[Math.max(chosen, 0)]);
  else return;
  event.preventDefault();
};

byId("composer").onsubmit = async (event) => {
  event.preventDefault();
  const text = line.value.trim();
  line.value = "";
  suggest(-1);
  if (text && (await act({ text })) === null) line.value ||= text;
};

for (const tab of ["channel", "direct"]) {
  byId(tab).textContent = words[tab];
  byId(tab).onclick = () => {
    state.direct = tab === "direct";
    sessionStorage.setItem("chat", tab);
    drawChat();
  };
}

player.append(...setup.players.map(({ id, name }, index) => new Option(index ? name : `${name} (${words.admin})`, id)));
player.setAttribute("aria-label", words.player);
player.value = sessionStorage.getItem("player") ?? setup.players[0].id;
player.onchange = () => {
  sessionStorage.setItem("player", player.value);
  toast("");
  follow();
};

const [invitation, play] = /** @type {HTMLElement[]} */ ([...byId("empty").children]);
invitation.textContent = words.empty;
play.textContent = words.play;
play.onclick = () => act({ text: "/play" });
document.documentElement.lang = setup.lang;
line.placeholder = words.prompt;
line.setAttribute("aria-label", words.prompt);
byId("send").title = words.send;
byId("send").setAttribute("aria-label", words.send);
byId("offline").textContent = words.offline;
byId("newer").textContent = words.newer;
byId("newer").onclick = showNewest;
byId("scroller").onscroll = () => {
  byId("newer").hidden ||= isNewestInSight();
};
byId("zoom").querySelector("button")?.append(words.close);
// On a phone the focus would bring up the keyboard, over half of the chat.
if (matchMedia("(hover: hover)").matches) line.focus();
setInterval(tickCountdowns, 500);
follow();
