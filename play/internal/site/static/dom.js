// Making elements. Text is only ever added as text.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Attributes
 */

/** @type {WeakMap<EventTarget, Record<string, (event: Event) => unknown>>} */
const listeners = new WeakMap();

/** @param {Event} event */
function dispatch(event) {
  if (event.currentTarget) listeners.get(event.currentTarget)?.[event.type]?.(event);
}

/**
 * @param {Element} element
 * @param {string} type
 * @param {(event: Event) => unknown} listener - which takes the place of any other
 */
function listen(element, type, listener) {
  listeners.set(element, { ...listeners.get(element), [type]: listener });
  element.addEventListener(type, dispatch);
}

/**
 * Makes an element. An attribute that is a function listens for the event of that name.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") listen(element, name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children, leaving out those that are none.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/** @type {WeakMap<Node, Element>} */
const slots = new WeakMap();

/**
 * Makes a place for an element that keeps itself up to date, which patch then leaves alone.
 * @param {Element} kept
 */
export function slot(kept) {
  const place = h("div", { class: "slot" });
  slots.set(place, kept);
  return place;
}

/**
 * Is like fill, but keeps the elements that are there wherever it can, and so the focus and what is being typed.
 * An element with another data-key is never kept.
 * @param {Element} element
 * @param {...Child} children
 */
export function patch(element, ...children) {
  const fresh = children.flatMap((child) => (typeof child === "string" && child ? new Text(child) : child || []));
  const old = [...element.childNodes];
  old.slice(fresh.length).forEach((node) => node.remove());
  /** @type {Node[]} */ (fresh).forEach((node, i) => {
    const before = old[i];
    if (before instanceof HTMLElement && node instanceof HTMLElement && isLike(before, node)) return renew(before, node);
    if (before?.isEqualNode(node)) return;
    if (before) before.replaceWith(node);
    else element.append(node);
    if (node instanceof Element) for (const place of [node, ...node.querySelectorAll(".slot")]) fillSlot(place, place);
  });
}

/**
 * @param {HTMLElement} a
 * @param {HTMLElement} b
 */
function isLike(a, b) {
  return a.tagName === b.tagName && a.dataset.key === b.dataset.key && a.getAttribute("type") === b.getAttribute("type");
}

/**
 * @param {Element} place
 * @param {Element} made - by slot, perhaps
 */
function fillSlot(place, made) {
  const kept = slots.get(made);
  if (kept && place.firstChild !== kept) fill(place, kept);
  return kept !== undefined;
}

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} fresh
 */
function renew(old, fresh) {
  const isTyping = old instanceof HTMLInputElement && old === document.activeElement && old.value !== old.defaultValue;
  const chosen = fresh instanceof HTMLSelectElement ? fresh.value : "";
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  listeners.delete(old);
  for (const [type, listener] of Object.entries(listeners.get(fresh) ?? {})) listen(old, type, listener);
  if (fillSlot(old, fresh)) return;
  if (old.querySelector(":scope > [data-kept]")) fill(old);
  patch(old, ...fresh.childNodes);
  if (old instanceof HTMLSelectElement && old.value !== chosen) old.value = chosen;
  if (old instanceof HTMLInputElement) old.checked = old.defaultChecked;
  if (old instanceof HTMLInputElement && !isTyping && old.value !== old.defaultValue && old.type !== "checkbox") old.value = old.defaultValue;
}

/**
 * @param {string} label
 * @param {(event: Event) => unknown} click
 * @param {Attributes} [attributes]
 * @returns {HTMLButtonElement}
 */
export function button(label, click, attributes = {}) {
  return h("button", { type: "button", click, ...attributes }, label);
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @returns {HTMLSelectElement}
 */
export function select(options, value) {
  return h("select", {}, ...options.map(([own, label]) => h("option", { value: own, selected: own === value }, label)));
}

/**
 * Reads a picture that the server drew.
 * @param {string} markup
 * @returns {SVGSVGElement}
 */
export function picture(markup) {
  const root = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  return /** @type {SVGSVGElement} */ (/** @type {Element} */ (document.importNode(root, true)));
}

/**
 * Shows a modal dialog, which is removed when it closes.
 * @param {string} title
 * @param {...Child} children
 * @returns {HTMLDialogElement}
 */
export function dialog(title, ...children) {
  const box = h("dialog", { "aria-label": title }, h("h2", {}, title), ...children);
  box.addEventListener("close", () => box.remove());
  box.append(button("Close", () => box.close(), { class: "close" }));
  document.getElementById("page")?.append(box);
  box.showModal();
  return box;
}

/**
 * Asks before doing something that is hard to undo.
 * @param {string} title
 * @param {string} consequence
 * @param {string} label
 * @param {() => void} act
 */
export function confirm(title, consequence, label, act) {
  const agree = () => {
    box.close();
    act();
  };
  const box = dialog(title, h("p", {}, consequence),
    h("p", { class: "row" }, button(label, agree, { class: "primary" }), button("Cancel", () => box.close(), { autofocus: true })));
}

/** Keeps the second half of a double click from pressing a button that the first half brought under the pointer. */
export function ignoreStrayClicks() {
  /** @type {Element | null} */
  let last = null;
  addEventListener("click", (event) => {
    const pressed = event.target instanceof Element ? event.target.closest("button, a") : null;
    if (event.detail > 1 && pressed && pressed !== last) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = pressed;
    }
  }, { capture: true });
}

/**
 * Puts text on the clipboard, which a browser may forbid.
 * @param {string} text
 * @returns {Promise<boolean>} whether it could
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Offers some text as a file.
 * @param {string} name
 * @param {string} text
 */
export function save(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Makes a button that asks for a file.
 * @param {string} label
 * @param {(file: File) => unknown} open
 * @returns {HTMLElement}
 */
export function fileButton(label, open) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.[0]) open(input.files[0]);
    input.value = "";
  });
  return h("span", {}, button(label, () => input.click()), input);
}

/**
 * @param {Blob} file
 * @param {"readAsText" | "readAsDataURL"} how
 * @returns {Promise<string>}
 */
export function read(file, how) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader[how](file);
  });
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Returns an error as a sentence, or "" for work that was called off.
 * @param {unknown} error
 * @returns {string}
 */
export function sentence(error) {
  if (error instanceof DOMException && error.name === "AbortError") return "";
  const text = (error instanceof Error ? error.message : String(error)).trim();
  return text.replace(/^[a-z](?=[a-z]* )/, capital).replace(/(?<![.?!])$/, ".");
}
