// Starts `opforge lsp` for the files of the language.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = async (context) => {
  const server = { command: workspace.getConfiguration("opforge").get("path"), args: ["lsp"] };
  const fileEvents = workspace.createFileSystemWatcher("**/*.{ops,rules}");
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "opforge" }));
  context.subscriptions.push(fileEvents);
  client = new LanguageClient("opforge", server, { documentSelector, synchronize: { fileEvents } });
  await client.start();
};

exports.deactivate = () => client?.stop();
