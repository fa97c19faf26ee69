// Fails if a stylesheet or script needs more than our oldest browsers have: `node --test check.js`.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "acorn";
import { tooNewInScript } from "./scripts.js";
import { tooNewInStyles } from "./styles.js";
import { OLDEST } from "./support.js";

// What we use all the same, by what happens without it.
const ALLOWED = {
  "browsers.js stands in": [".showModal", ".submitter"],
  "the script asks whether it is there": [".timeout", ".AudioContext"],
  "a prefixed form comes first": ["appearance", "print-color-adjust"],
  "older.css stands in": ["gap in a flex layout"],
  "a screen is longer or less tidy": [
    ":has", ":is", ":not() of several", "aspect-ratio", "overflow-wrap: anywhere", "scale",
    "align-content: start", "align-self: end", "align-self: start", "justify-content: start", "place-items: end",
    "scroll-margin-bottom", "scroll-margin-top", "text-decoration: dotted", "hyphens",
  ],
  "the browser's own look is used": [
    ":backdrop", ":file-selector-button", ":focus-visible", "-webkit-tap-highlight-color", "color-scheme",
    "cursor: not-allowed", "cursor: pointer", "@page", "break-after: avoid",
  ],
};

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const features = (found) => found.map(({ feature }) => feature);

test("nothing is too new, and nothing is allowed that we do not use", () => {
  const files = readdirSync(new URL("../../static", import.meta.url), { recursive: true }).filter((name) => /\.(css|js)$/.test(name));
  const found = files.flatMap((file) =>
    (file.endsWith(".css") ? tooNewInStyles : tooNewInScript)(read(`static/${file}`)).map((each) => ({ file, ...each })));
  const allowed = Object.values(ALLOWED).flat();
  assert.deepEqual(found.filter(({ feature }) => !allowed.includes(feature)), []);
  assert.deepEqual(allowed.filter((each) => !features(found).includes(each)), []);
});

test("refresh.js runs where nothing else does", () => {
  assert.doesNotThrow(() => parse(read("static/refresh.js"), { ecmaVersion: 5 }));
});

test("the manual names the same browsers", () => {
  assert.match(read("docs/browsers.md"), new RegExp(`iOS ${OLDEST.safari_ios}, Chrome ${OLDEST.chrome} and Firefox ${OLDEST.firefox}`));
});

test("the check knows a new thing from one that has a plain form", () => {
  for (const [style, expected] of Object.entries({
    "a, b:has(i) { color: red }": ["a new selector beside a plain one"],
    "a { inset: 0; height: 1dvh }": ["inset", "dvh"],
    "a { height: 1vh; height: 1dvh }": [],
    "a { color: color-mix(in srgb, red, blue) }": ["color-mix()"],
    "@media (width < 9rem) { a { color: red } }": ["media range"],
    "@layer one { a { color: red } }": ["@layer"],
  })) assert.deepEqual(features(tooNewInStyles(style)), expected, style);
  for (const [script, expected] of Object.entries({
    "a ||= 1": ["syntax newer than 2020"],
    "a.replaceChildren(b.at(-1))": [".replaceChildren", ".at"],
    "new BroadcastChannel()": ["BroadcastChannel"],
    "a?.append(b ?? c)": [],
  })) assert.deepEqual(features(tooNewInScript(script)), expected, script);
});
