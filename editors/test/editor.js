// An editor's side of the protocol, on a folder of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createProtocolConnection } from "vscode-languageserver-protocol/node";

export const repository = fileURLToPath(new URL("../..", import.meta.url));

/** JavaScript counts in UTF-16, as the protocol does. */
function positionAt(text, offset) {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length - 1, character: lines.at(-1).length };
}

function offsetAt(text, { line, character }) {
  return text.split("\n").slice(0, line).reduce((sum, own) => sum + own.length + 1, character);
}

export class Editor {
  texts = new Map();
  errors = new Map();
  version = 0;

  /** Runs `use` with a server whose workspace has these files, or is `root`. */
  static async with(files, use, root) {
    const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "opforge-")));
    const editor = new Editor();
    editor.root = root ?? path.join(scratch, "my rüles");
    for (const [name, text] of Object.entries(files)) editor.save(name, text);
    const env = { ...process.env, XDG_CACHE_HOME: path.join(scratch, "cache") };
    const server = spawn(process.env.OPFORGE, ["lsp"], { env, stdio: ["pipe", "pipe", "inherit"] });
    const [exit, connection] = [once(server, "exit"), createProtocolConnection(server.stdout, server.stdin)];
    editor.connection = connection;
    connection.onNotification("textDocument/publishDiagnostics", (params) => editor.errors.set(params.uri, params));
    connection.onClose(() => connection.dispose());
    connection.listen();
    try {
      await connection.sendRequest("initialize", { processId: null, rootUri: editor.uri("."), capabilities: {} });
      await connection.sendNotification("initialized", {});
      await use(editor);
      await connection.sendRequest("shutdown");
      await connection.sendNotification("exit");
      assert.deepEqual(await exit, [0, null]);
    } finally {
      server.kill();
      fs.rmSync(scratch, { recursive: true });
    }
  }

  uri(name) {
    return name.includes(":") ? name : pathToFileURL(path.resolve(this.root, name)).href;
  }

  save(name, text) {
    fs.mkdirSync(path.dirname(path.join(this.root, name)), { recursive: true });
    fs.writeFileSync(path.join(this.root, name), text);
  }

  text(name) {
    return this.texts.get(this.uri(name)) ?? fs.readFileSync(new URL(this.uri(name)), "utf8");
  }

  open(name, text = this.text(name)) {
    const textDocument = { uri: this.uri(name), languageId: "opforge", version: ++this.version, text };
    this.texts.set(textDocument.uri, text);
    return this.connection.sendNotification("textDocument/didOpen", { textDocument });
  }

  /** Types `text` over the first `old`. */
  replace(name, old, text) {
    const [before, start] = [this.text(name), this.text(name).indexOf(old)];
    assert.notEqual(start, -1, old);
    const range = { start: positionAt(before, start), end: positionAt(before, start + old.length) };
    this.texts.set(this.uri(name), before.slice(0, start) + text + before.slice(start + old.length));
    const textDocument = { uri: this.uri(name), version: ++this.version };
    this.errors.delete(textDocument.uri);
    const contentChanges = [{ range, text }];
    return this.connection.sendNotification("textDocument/didChange", { textDocument, contentChanges });
  }

  marked(name, { start, end }) {
    return this.text(name).slice(offsetAt(this.text(name), start), offsetAt(this.text(name), end));
  }

  /** The marked text and the message of each error, once the server has said them. */
  async errorsOf(name) {
    while (!this.errors.has(this.uri(name))) {
      await new Promise((resolve) => setTimeout(resolve, 150));
      // This fails if the server has died.
      await this.connection.sendRequest("textDocument/formatting", { textDocument: { uri: "x:" }, options: FORMAT });
    }
    const { diagnostics } = this.errors.get(this.uri(name));
    return diagnostics.map(({ range, message }) => [this.marked(name, range), message]);
  }

  /** Asks with the cursor at the `‸` of `around`, which is a part of the file. */
  ask(method, name, around, more = {}) {
    const start = this.text(name).indexOf(around.replace("‸", ""));
    assert.notEqual(start, -1, around);
    const position = positionAt(this.text(name), start + around.indexOf("‸"));
    const params = { textDocument: { uri: this.uri(name) }, position, ...more };
    return this.connection.sendRequest(`textDocument/${method}`, params);
  }

  edited(name, edits) {
    const text = this.text(name);
    const splice = (own, { range, newText }) =>
      own.slice(0, offsetAt(text, range.start)) + newText + own.slice(offsetAt(text, range.end));
    return edits.toSorted((a, b) => offsetAt(text, b.range.start) - offsetAt(text, a.range.start)).reduce(splice, text);
  }

  /** The new text of each file that would change, by its name. */
  async renamed(name, around, newName) {
    const { changes } = await this.ask("rename", name, around, { newName });
    const entry = ([uri, edits]) => [path.relative(this.root, fileURLToPath(uri)), this.edited(uri, edits)];
    return Object.fromEntries(Object.entries(changes).map(entry));
  }
}

export const FORMAT = { tabSize: 2, insertSpaces: true };
