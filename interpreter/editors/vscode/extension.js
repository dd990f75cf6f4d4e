// Starts `cardwright lsp` once there is a sign of a game. The server decides which files are its own.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/**
 * Someone who opens other YAML should not pay for a server, or hear that it is missing.
 * @param {vscode.TextDocument} document
 * @returns {boolean}
 */
function mayBeOurs(document) {
  return document.languageId === "yaml" && /^format: *\d+\s*(#.*)?$/m.test(document.getText());
}

/** @returns {Promise<void>} */
async function start() {
  if (client) return;
  const command = vscode.workspace.getConfiguration("cardwright").get("path", "cardwright");
  client = new LanguageClient(
    "cardwright",
    "Cardwright",
    { command, args: ["lsp"] },
    {
      documentSelector: [
        { scheme: "file", language: "yaml" },
        { scheme: "file", language: "rhai" },
      ],
      initializationOptions: { besideYamlServer: vscode.extensions.getExtension("redhat.vscode-yaml") !== undefined },
    },
  );
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`Cannot run "${command}". Install Cardwright, or set cardwright.path.`);
  }
}

/** @returns {Promise<void>} */
async function deactivate() {
  const stopping = client;
  client = undefined;
  if (stopping?.isRunning()) await stopping.stop();
}

/**
 * @param {vscode.ExtensionContext} context
 * @returns {Promise<void>}
 */
async function activate(context) {
  /** @param {vscode.TextDocument} document */
  const startIfOurs = (document) => mayBeOurs(document) && start();
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(startIfOurs),
    vscode.workspace.onDidSaveTextDocument(startIfOurs),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (!client || !change.affectsConfiguration("cardwright.path")) return;
      await deactivate();
      await start();
    }),
  );
  vscode.workspace.textDocuments.forEach(startIfOurs);
  for (const file of await vscode.workspace.findFiles("**/{ruleset,mod}.yaml", "**/node_modules/**", 20)) {
    startIfOurs(await vscode.workspace.openTextDocument(file));
  }
}

module.exports = { activate, deactivate };
