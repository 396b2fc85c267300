// A page's whole state is in the fragment of its address, as in #play?v=chess&m=e2e4+e7e5.
// People keep these links, so a key never changes its meaning. A long one has its keys between begin and end, the most
// needed first, so that one which was cut short is known and opens as far as it can.

/** @import {Game, Side, Subject} from "./api.js" */

/**
 * A game, and who plays it.
 * @typedef {object} Table
 * @property {Game} game
 * @property {Side | "both"} side - what the people at the screen play
 * @property {number} level - the engine's, or 0 for full strength
 * @property {Side} bottom
 * @property {{id: string, index: number}} [file] - where the game is among those of a PGN file that the tab keeps
 */

export const usualLevel = 3;

/**
 * @param {string} page
 * @param {Subject} subject
 * @param {Record<string, string | undefined>} [more]
 * @returns {string}
 */
export function link(page, subject, more = {}) {
  const { m, result, reason, seal, file, n, pgn, ...first } = more;
  const fields = Object.entries({ v: subject.variant, src: subject.source, ...first, m, result, reason, seal, file, n, pgn });
  const query = new URLSearchParams(fields.flatMap(([key, value]) => (value ? [[key, value]] : [])));
  return subject.source || first.fen || m ? `#${page}?begin=1&${query}&end=1` : `#${page}?${query}`;
}

export const cutShort = "This link was cut short on its way, so ask for it again.";

/**
 * Reports whether a link is whole. If not, it takes out the last thing that it has, which may be only part of that.
 * A text that is cut stays, since the workshop can show what is left of it.
 * @param {URLSearchParams} fields
 */
export function whole(fields) {
  if (!fields.has("begin") || fields.has("end")) return true;
  const last = [...fields.keys()].at(-1) ?? "";
  if (last === "m") fields.set("m", fields.get("m")?.replace(/\S*$/, "") ?? "");
  else if (last !== "src" && last !== "v") fields.delete(last);
  if (!fields.has("reason")) fields.delete("result");
  return false;
}

/**
 * @param {URLSearchParams} fields
 * @returns {Subject}
 */
export function subjectOf(fields) {
  return { variant: fields.get("v") ?? "", source: fields.get("src") ?? undefined };
}

/**
 * @param {Table} table
 * @returns {string}
 */
export function tableLink({ game, side, level, bottom, file }) {
  const { fen, moves, result, reason, seal, pgn } = game;
  const place = file && { file: file.id, n: String(file.index + 1) };
  return link("play", game, { side, level: String(level), bottom, fen, m: moves.join(" "), result, reason, seal, ...place, pgn });
}

/**
 * @param {URLSearchParams} fields
 * @returns {Table}
 */
export function tableOf(fields) {
  const [fen, result, reason, seal, pgn] = ["fen", "result", "reason", "seal", "pgn"].map((key) => fields.get(key) ?? undefined);
  const [side, id] = [fields.get("side"), fields.get("file")];
  return {
    game: { ...subjectOf(fields), fen, result, reason, seal, pgn, moves: fields.get("m")?.match(/\S+/g) ?? [] },
    side: side === "Black" || side === "both" ? side : "White",
    level: Math.trunc(Number(fields.get("level") ?? usualLevel)) || 0,
    bottom: (fields.get("bottom") ?? side) === "Black" ? "Black" : "White",
    file: id ? { id, index: Number(fields.get("n")) - 1 } : undefined,
  };
}
