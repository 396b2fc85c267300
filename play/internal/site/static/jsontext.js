// Changes to a variant's JSON text that leave the rest of it, comments included, as it was written.

/**
 * A value, and where it is in the text.
 * @typedef {object} Node
 * @property {number} start
 * @property {number} end
 * @property {any} value
 * @property {Member[]} [members] - of an object or a list
 */

/** @typedef {{key: string | number, start: number, node: Node, comma?: number}} Member */
/** @typedef {(string | number)[]} Path */

/**
 * Reads a text as files may have it: with comments, a comma after the last item, and a Markdown fence.
 * @param {string} text
 * @returns {Node | undefined} nothing for text that is not JSON
 */
export function parse(text) {
  let at = 0;
  /** @param {RegExp} pattern */
  const take = (pattern) => {
    const blank = /(?:\s|\/\/.*|\/\*[^]*?\*\/|```.*)*/y;
    blank.lastIndex = at;
    pattern.lastIndex = at += blank.exec(text)?.[0].length ?? 0;
    const found = pattern.exec(text)?.[0] ?? "";
    at += found.length;
    return found;
  };
  /** @returns {Node} */
  const value = () => {
    const token = take(/[[{]|"(?:[^"\\]|\\.)*"|[-+.\w]+/y);
    const start = at - token.length;
    if (token !== "[" && token !== "{") return { start, end: at, value: JSON.parse(token) };
    /** @type {Member[]} */
    const members = [];
    while (!take(token === "[" ? /]/y : /}/y)) {
      if (members.length > 0 && members.at(-1)?.comma === undefined) throw new SyntaxError("a comma is missing");
      const first = value();
      const isKey = token === "{" && take(/:/y);
      if (token === "{" && !isKey) throw new SyntaxError("a colon is missing");
      const node = isKey ? value() : first;
      members.push({ key: isKey ? String(first.value) : members.length, start: first.start, node, comma: take(/,/y) ? at - 1 : undefined });
    }
    const values = token === "[" ? members.map(({ node }) => node.value) : Object.fromEntries(members.map((m) => [m.key, m.node.value]));
    return { start, end: at, value: values, members };
  };
  try {
    const root = value();
    return root.members && !take(/[^]/y) ? root : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Reports whether two keys or names are the same to a file, where case does not matter.
 * @param {unknown} a
 * @param {unknown} b
 */
export function same(a, b) {
  const [first, second] = [a, b].map((name) => String(name).toLowerCase().replace(/[ _-]/g, ""));
  return first === second;
}

/**
 * @param {Node | undefined} node
 * @param {string | number | undefined} key
 */
function memberOf(node, key) {
  return node?.members?.find((member) => member.key === key) ?? node?.members?.find((member) => same(member.key, key));
}

/**
 * @param {Node | undefined} root
 * @param {Path} path
 * @returns {Node | undefined}
 */
export function find(root, path) {
  return path.reduce((node, key) => memberOf(node, key)?.node, root);
}

/**
 * Writes a value on one line if that is short, and otherwise an item to a line.
 * @param {any} value
 * @param {string} indent - of the line that it begins on
 * @returns {string}
 */
function write(value, indent) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const items = Object.entries(value).filter(([, item]) => item !== undefined)
    .map(([key, item]) => (Array.isArray(value) ? "" : `${JSON.stringify(key)}: `) + write(item, `${indent}  `));
  const line = open + items.join(", ") + close;
  return line.length <= 72 && !line.includes("\n") ? line : `${open}\n${items.map((item) => `${indent}  ${item}`).join(",\n")}\n${indent}${close}`;
}

/**
 * @param {string} text
 * @param {number} at
 */
function indentAt(text, at) {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", at - 1) + 1))?.[0] ?? "";
}

/**
 * Adds a last member, after any comment on the one before.
 * @param {string} text
 * @param {Node} parent
 * @param {string | number} key
 * @param {any} value
 */
function append(text, parent, key, value) {
  const last = parent.members?.at(-1);
  const [close, outer] = [parent.end - 1, indentAt(text, parent.start)];
  const end = parent.start + text.slice(parent.start, close).trimEnd().length;
  const isOnLines = text.slice(end, close).includes("\n");
  const needsLine = isOnLines || !last && write(value, "").includes("\n");
  const indent = last && indentAt(text, last.start).length > outer.length ? indentAt(text, last.start) : `${outer}  `;
  const item = (Array.isArray(parent.value) ? "" : `${JSON.stringify(key)}: `) + write(value, needsLine ? indent : outer);
  const before = last && last.comma === undefined ? `${text.slice(0, last.node.end)},${text.slice(last.node.end, end)}` : text.slice(0, end);
  return before + (needsLine ? `\n${indent}` : last ? " " : "") + item + (needsLine && !isOnLines ? `\n${outer}` : "") + text.slice(end);
}

/**
 * Returns a text with a value at a path, and whatever leads there. A list that is set to as many items or more keeps those that stay.
 * @param {string} text
 * @param {Path} path - whose numbers are at most one past the end of their lists
 * @param {any} value - or undefined to take it out
 * @returns {string}
 */
export function set(text, path, value) {
  const [parent, key] = [find(parse(text), path.slice(0, -1)), path.at(-1) ?? ""];
  const member = memberOf(parent, key);
  if (value === undefined) return parent && member ? remove(text, parent, member) : text;
  if (member) return replace(text, path, member.node, value);
  if (parent?.members && Array.isArray(parent.value) === (typeof key === "number")) return append(text, parent, key, value);
  return path.length > 1 ? set(text, path.slice(0, -1), typeof key === "number" ? [value] : { [key]: value }) : text;
}

/**
 * Changes no more of a value than differs, so that the comments within it stay.
 * @param {string} text
 * @param {Path} path
 * @param {Node} node
 * @param {any} value
 * @returns {string}
 */
function replace(text, path, node, value) {
  const isSame = (/** @type {any} */ a, /** @type {any} */ b) => JSON.stringify(a) === JSON.stringify(b);
  if (isSame(node.value, value)) return text;
  if (!node.members?.length || typeof value !== "object" || value === null || Array.isArray(value) !== Array.isArray(node.value)) {
    return text.slice(0, node.start) + write(value, indentAt(text, node.start)) + text.slice(node.end);
  }
  if (Array.isArray(value) && value.length < node.members.length) {
    const gone = node.members.findIndex((member, i) => i === value.length || !isSame(member.node.value, value[i]));
    return set(set(text, [...path, gone], undefined), path, value);
  }
  const dropped = node.members.map(({ key }) => key).filter((key) => !Object.keys(value).some((kept) => same(kept, key)));
  const changed = Object.entries(value).reduce((so, [key, item]) => set(so, [...path, Array.isArray(value) ? Number(key) : key], item), text);
  return dropped.reduce((/** @type {string} */ so, key) => set(so, [...path, key], undefined), changed);
}

/**
 * @param {string} text
 * @param {Node} parent
 * @param {Member} member
 */
function remove(text, parent, member) {
  const before = member.comma === undefined ? parent.members?.at(-2)?.comma : undefined;
  let [head, tail] = [text.slice(0, member.start), text.slice(member.node.end)];
  if (member.comma !== undefined) tail = text.slice(member.node.end, member.comma) + text.slice(member.comma + 1).replace(/^ +/, "");
  if (before !== undefined) head = (text.slice(0, before) + text.slice(before + 1, member.start)).replace(/(?<=\S) +$/, "");
  return /\n[ \t]*$/.test(head) && /^[ \t]*\r?\n/.test(tail) ? head.replace(/\r?\n[ \t]*$/, "") + tail.replace(/^[ \t]*/, "") : head + tail;
}
