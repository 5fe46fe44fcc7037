import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { repository } from "./editor.js";

const read = (name) => fs.readFileSync(`${repository}/${name}`, "utf8");
const [{ scopeName, path }] = JSON.parse(read("editors/vscode/package.json")).contributes.grammars;
await oniguruma.loadWASM(fs.readFileSync(createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm")));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(read(`editors/vscode/${path}`), path),
}).loadGrammar(scopeName);

/** Each piece of the text with its innermost scope. */
function pieces(text) {
  let state = textmate.INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.map(({ startIndex, endIndex, scopes }) => [line.slice(startIndex, endIndex).trim(), scopes.at(-1)]);
  });
}

test("words get their scopes", () => {
  for (const [text, word, scope] of [
    ["/// Docs", "/// Docs", "comment.line.documentation"],
    ["  op demo.f(x: f32)", "op", "storage.type"],
    ["  op demo.f(x: f32)", "f32", "support.type"],
    ["  op is scf.for", "op", "source"],
    ["x is scf.for", "scf.for", "source"],
    ["#[approx] rule r: f(x) where x > 1.5e3 => x", "where", "keyword.control"],
    ["#[approx] rule r: f(x) where x > 1.5e3 => x", "1.5e3", "constant.numeric"],
    ["  effects reads(x)", "effects", "keyword.other"],
    ["  fold (x, 0) => x", "fold", "keyword.other"],
    ["  fold(xs, 0, f)", "fold", "entity.name.function"],
    ['"// {len(x)}"', "//", "string.quoted.double"],
    ['"// {len(x)}"', "len", "entity.name.function"],
    ['"a \\\n b" none', "none", "constant.language"],
  ]) {
    assert.equal(pieces(text).find(([own]) => own === word)?.[1], `${scope}.opforge`, `${word} in ${text}`);
  }
});

test("no string of a real file runs past its end", () => {
  for (const name of ["dialects/scf.ops", "dialects/linalg/generic.ops", "dialects/llvm/spelling.ops"]) {
    assert.deepEqual(pieces(`${read(name)}\n// end`).at(-1), ["// end", "comment.line.double-slash.opforge"], name);
  }
});
