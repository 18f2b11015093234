import assert from "node:assert/strict";
import { test } from "node:test";
import { drawStates } from "./drawing";
import type { State, Transition } from "./protocol";

function state(number: number, title: string, ...transitions: Transition[]): State {
  const start = { line: 0, character: 0 };
  return {
    number,
    heading: `label ${number}`,
    title,
    restores: [],
    range: { start, end: start },
    transitions,
  };
}

test("Kotlin text stays text", () => {
  const svg = drawStates([state(0, 'f("<b>&")')]);
  assert.match(svg, /f\(&#34;&#60;b&#62;&#38;&#34;\)/);
  assert.doesNotMatch(svg, /<b>/);
});

test("a state that resumes itself gets one arrow for the resumption and the fast path", () => {
  const again: Transition[] = [
    { target: 1, kind: "resume" },
    { target: 1, kind: "fast-path" },
  ];
  const svg = drawStates([
    state(0, "entry", ...again),
    state(1, "loop", ...again, { target: null, kind: "return" }),
  ]);
  assert.deepEqual(svg.match(/edge [a-z-]+/g)?.sort(), ["edge resume", "edge resume", "edge return"]);
  assert.doesNotMatch(svg, /NaN|undefined/);
});
