import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

const source = await readFile(new URL("../../play/internal/site/static/jsontext.js", import.meta.url), "utf8");
const { parse, set } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

test("a change leaves the rest of a text as it was", () => {
  for (const [text, path, value, want] of [
    ['{"a": 1} // end', ["a"], 2, '{"a": 2} // end'],
    ['{"A": 1}', ["a"], 2, '{"A": 2}'],
    ['{\n  "a": 1 // one\n}', ["b"], "x", '{\n  "a": 1, // one\n  "b": "x"\n}'],
    ['{"a": 1,}', ["b", 0, "c"], true, '{"a": 1, "b": [{"c": true}]}'],
    ['{"a": [1, /* two */ 2, 3]}', ["a"], [1, 2, 4, 5], '{"a": [1, /* two */ 2, 4, 5]}'],
    ['{"a": [{"x": 1}, {"y": /* kept */ 2}]}', ["a"], [{ y: 2 }], '{"a": [{"y": /* kept */ 2}]}'],
    ['{\n  "a": 1,\n  "b": 2\n}', ["b"], undefined, '{\n  "a": 1\n}'],
    ['{\r\n  "a": 1,\r\n  "b": 2\r\n}', ["a"], undefined, '{\r\n  "b": 2\r\n}'],
    ['{"a": "//", "b": null}', ["b", "c"], 1, '{"a": "//", "b": {"c": 1}}'],
    ['```json\n{"a": 1}\n```', ["a"], 2, '```json\n{"a": 2}\n```'],
  ]) {
    assert.equal(set(text, path, value), want);
  }
  for (const text of ["", "[mine:chess]", '{"a" 1}', '{"a": 1 "b": 2}', '{"a": 1} x', "[1"]) assert.equal(parse(text), undefined, text);
});

test("random changes give what they would give the value itself", () => {
  let seed = 1;
  const below = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const some = (depth) => [() => below(9), () => "a, \"b\" // c".repeat(below(9)),
    () => Array.from({ length: below(4) }, () => some(depth - 1)),
    () => Object.fromEntries(Array.from({ length: below(4) }, () => ["pqrs"[below(4)], some(depth - 1)]))][below(depth > 0 ? 4 : 2)]();
  let text = "{ // first\n}";
  const want = {};
  for (let i = 0; i < 2000; i++) {
    const [key, value] = ["abcd"[below(4)], below(5) ? some(3) : undefined];
    text = set(text, [key], value);
    if (value === undefined) delete want[key];
    else want[key] = value;
    assert.deepEqual(parse(text)?.value, want, text);
  }
  assert.match(text, /\/\/ first/);
});
