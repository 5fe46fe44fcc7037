import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { Editor, FORMAT, repository } from "./editor.js";

const OPS = `dialect demo {
  /// Multiplies by a factor.
  op scale(x: f32; factor: f64 = 2.0) -> f32: Pure {
    syntax "{x} by {factor} {attrs}"
    require factor > 0.0, "{factor} is not positive"
    means x * factor
  }
  family activation {
    op "{name}"<T: FloatLike>(row: T) -> T: Pure { means row.value }
  }
  activation {
    /// Squashes gently.
    softsign(x) = x / (1.0 + math.absf(x))
  }
}
/// Twice as much.
fn doubled(n) = 2 * n
`;
const RULES = `use demo, arith
rules tidy {
  rule twice: scale(scale(x, factor: a), factor: b) => scale(x, factor: a * b)
  rule sum: addf(x, x) => {
    let label = "😀é"; let amount = doubled(1.0);
    scale(softsign(x), [amount for amount in [amount]][0])
  }
}
`.replaceAll("\n", "\r\n");
// The last file has nothing to do with the others, though it declares the same names.
const FILES = { "ops/demo.ops": OPS, "ops/tidy.rules": RULES, "other/demo.ops": OPS + "fn lone() = missing\n" };
const [ops, rules] = Object.keys(FILES);

const withRules = (use) => () =>
  Editor.with(FILES, async (editor) => {
    await editor.open(rules);
    await use(editor);
  });

test("errors come and go while typing, also in the files that are needed", withRules(async (editor) => {
  assert.deepEqual(await editor.errorsOf(rules), []);
  await editor.replace(rules, "doubled", "dobled");
  const [[marked, message]] = await editor.errorsOf(rules);
  assert.equal(marked, "dobled");
  assert.match(message, /`doubled`/);
  await editor.replace(rules, "dobled", "doubled");
  assert.deepEqual(await editor.errorsOf(rules), []);
  await editor.open(ops);
  await editor.replace(ops, "fn doubled(n)", "fn doubled(n, m)");
  assert.deepEqual(await editor.errorsOf(ops), []);
  await editor.replace(rules, "label", "name");
  assert.equal((await editor.errorsOf(rules))[0][0], "doubled(1.0)");
  await editor.replace(ops, "2 * n", "2 * ) n");
  assert.equal((await editor.errorsOf(ops))[0][0], ")");
}));

test("a file may use those of other folders, and need not be saved", async () => {
  await Editor.with({ "lib/demo.ops": OPS }, async (editor) => {
    await editor.open("untitled:new", "\ufefffn f() = doubled(nothing)");
    assert.deepEqual((await editor.errorsOf("untitled:new")).map(([marked]) => marked), ["nothing"]);
  });
});

test("hover shows signatures and docs", withRules(async (editor) => {
  const hover = async (around) => (await editor.ask("hover", rules, around))?.contents.value;
  assert.match(await hover("sc‸ale"), /op demo\.scale\(x: f32; factor: f64 = 2\.0\) -> f32: Pure.*by.*Multiplies by/s);
  assert.match(await hover("soft‸sign"), /op demo\.softsign<T: FloatLike>\(x: T\) -> T: Pure.*Squashes gently/s);
  assert.match(await hover("‸doubled"), /fn doubled\(n\)\n.*Twice as much/s);
  assert.match(await hover("ad‸df"), /op arith\.addf</);
  assert.equal(await hover("=‸>"), undefined);
}));

test("definitions are found in scope, in other files, and in copies of the built-in ones", withRules(async (editor) => {
  const definition = async (around) => {
    const [{ uri, range }] = await editor.ask("definition", rules, around);
    const before = editor.marked(uri, { start: { ...range.start, character: 0 }, end: range.start });
    return [uri, `${before.trim()}‸${editor.marked(uri, range)}`];
  };
  assert.deepEqual(await definition("in [‸amount]"), [editor.uri(rules), 'let label = "😀é"; let‸amount']);
  assert.match((await definition("[‸amount for"))[1], /for‸amount$/);
  assert.deepEqual(await definition("‸factor: a)"), [editor.uri(ops), "op scale(x: f32;‸factor"]);
  const [copy, line] = await definition("ad‸df");
  assert.match(copy, /cache\/opforge\/.*\/dialects\/arith.*\.ops$/);
  assert.match(line, /‸addf$/);
  assert.equal(fs.statSync(new URL(copy)).mode & 0o222, 0);
  await editor.open(copy);
  assert.deepEqual(await editor.errorsOf(copy), []);
  const uses = await editor.ask("references", rules, "‸scale", { context: { includeDeclaration: false } });
  assert.deepEqual(uses.map(({ uri, range }) => editor.marked(uri, range)), Array(4).fill("scale"));
}));

test("completion works in half-typed text", withRules(async (editor) => {
  const offered = async (typed) => {
    await editor.replace(rules, editor.text(rules), RULES.replace(/scale\(softsign.*/, typed.replace("‸", "")));
    return (await editor.ask("completion", rules, typed))?.items.map(({ label }) => label);
  };
  assert.ok((await offered("scale(softs‸")).includes("softsign"));
  assert.ok((await offered("[1, (amo‸")).includes("amount"));
  assert.ok((await offered("0 + scale(x, ‸")).includes("factor:"));
  assert.deepEqual(await offered("let y = demo.‸"), ["activation", "scale", "softsign"]);
  assert.ok((await offered("torch.aten.add.‸")).includes("Tensor"));
  assert.ok((await offered("amount.doub‸")).includes("doubled"));
  assert.equal(await offered("// amo‸"), undefined);
}));

test("renaming follows scopes, files, strings and arguments by name", withRules(async (editor) => {
  const everywhere = (old, name) => ({ [ops]: OPS.replaceAll(old, name), [rules]: RULES.replaceAll(old, name) });
  assert.deepEqual(await editor.renamed(rules, "sc‸ale", "times"), everywhere("scale", "times"));
  assert.deepEqual(await editor.renamed(rules, "‸doubled", "twofold"), everywhere("doubled", "twofold"));
  assert.deepEqual(await editor.renamed(rules, "‸softsign", "gentle"), everywhere("softsign", "gentle"));
  assert.deepEqual(await editor.renamed(rules, "‸factor", "k"), everywhere(/factor(?!\.)/g, "k"));
  const outer = RULES.replace("let amount", "let n").replace("[amount]]", "[n]]");
  assert.deepEqual(await editor.renamed(rules, "let ‸amount", "n"), { [rules]: outer });
  assert.equal(editor.marked(rules, await editor.ask("prepareRename", rules, "am‸ount")), "amount");
}));

test("renaming refuses what would change a meaning", withRules(async (editor) => {
  await assert.rejects(editor.renamed(rules, "‸addf", "plus"), /built in/);
  await assert.rejects(editor.renamed(rules, "let ‸amount", "x"), /would mean something else/);
  await assert.rejects(editor.renamed(rules, "‸softsign", "scale"), /would/);
  for (const name of ["if", "a b", "", "1x"]) {
    await assert.rejects(editor.renamed(rules, "‸doubled", name), /be a name/);
  }
  await editor.replace(rules, '"😀é"', 'op_named("demo.softsign") ?? producer(x).factor ?? ({doubled: 1}).doubled');
  await assert.rejects(editor.renamed(rules, "‸softsign(x)", "other"), /in a string/);
  await assert.rejects(editor.renamed(rules, "‸factor", "other"), /reads a field/);
  await assert.rejects(editor.renamed(rules, "‸doubled(1.0)", "other"), /or a field/);
}));

test("a document is formatted", withRules(async (editor) => {
  const edits = await editor.ask("formatting", rules, "‸", { options: FORMAT });
  assert.equal(editor.edited(rules, edits), RULES.replaceAll("\r", ""));
}));

test("in a checkout, its files take the place of the built-in ones", () =>
  Editor.with({}, async (editor) => {
    const name = "rules/pipelines.rules";
    await editor.open(name, `${editor.text(name)}fn just_added(x) = arith.addi(x, missing)\n`);
    assert.deepEqual((await editor.errorsOf(name)).map(([marked]) => marked), ["missing"]);
    const [{ uri }] = await editor.ask("definition", name, "arith.ad‸di(x, missing)");
    assert.equal(uri, editor.uri("dialects/arith.ops"));
  }, repository));

test("no half-typed or absurd text stops the server", withRules(async (editor) => {
  const whole = OPS + RULES;
  const cuts = Array.from({ length: 24 }, (_, at) => whole.slice(0, (at * 131) % whole.length).toWellFormed());
  const absurd = ["", '"', "é", "a {".repeat(30000), "dialect a {\n".repeat(30000), `fn f() = ${"-".repeat(30000)}1`];
  for (const text of [...cuts, ...absurd]) {
    await editor.replace(rules, editor.text(rules), text);
    const position = { line: text.split("\n").length - 1, character: 999999 };
    for (const method of ["hover", "completion"]) await editor.ask(method, rules, "‸", { position });
  }
  assert.equal((await editor.errorsOf(rules)).length, 1);
  await assert.rejects(editor.connection.sendRequest("textDocument/hover", {}), { code: -32602 });
  await assert.rejects(editor.connection.sendRequest("no/such/method", {}), { code: -32601 });
}));
