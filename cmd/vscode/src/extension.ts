// Starts gobantex's language server, and offers its preview.

import * as vscode from "vscode";
import { LanguageClient, type ShowDocumentParams, State } from "vscode-languageclient/node";
import { Preview } from "./preview";

/** The first two are VS Code's own, and the others LaTeX Workshop's. */
const languages = ["latex", "tex", "latex-package", "latex-class", "latex-expl3"];

let client: LanguageClient | undefined;

function isTeX(editor: vscode.TextEditor | undefined): editor is vscode.TextEditor {
  return editor !== undefined && languages.includes(editor.document.languageId);
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const command = vscode.workspace.getConfiguration("gobantex").get("path", "gobantex");
  const own: LanguageClient = new LanguageClient("gobantex", { command, args: ["lsp"] }, {
    documentSelector: languages.flatMap((language) => [{ language, scheme: "file" }, { language, scheme: "untitled" }]),
    initializationOptions: { extension: true },
    middleware: { window: { showDocument: (parameters) => showSource(own, preview, parameters) } },
  });
  const preview: Preview = new Preview(own, context.workspaceState);
  client = own;
  const follow = (editor: vscode.TextEditor | undefined) => isTeX(editor) && preview.follow(editor);
  const start = async () => {
    try {
      await (own.isRunning() ? own.restart() : own.start());
    } catch {
      void vscode.window.showErrorMessage(`Cannot run "${command} lsp". Put gobantex on your PATH, or set gobantex.path.`);
    }
  };
  context.subscriptions.push(
    vscode.commands.registerCommand("gobantex.preview", () => {
      const editor = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(isTeX);
      if (!editor) {
        throw new Error("Open a TeX file first.");
      }
      preview.open(editor);
    }),
    vscode.commands.registerCommand("gobantex.restart", start),
    vscode.window.registerWebviewPanelSerializer("gobantex", {
      deserializeWebviewPanel: async (panel) => preview.restore(panel, vscode.window.visibleTextEditors.find(isTeX)),
    }),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => follow(textEditor)),
    vscode.window.onDidChangeActiveTextEditor(follow),
    vscode.workspace.onDidOpenTextDocument(() => follow(vscode.window.activeTextEditor)), // which may have got another language
    // A client is running before it has told of the open files, and its start ends after that.
    own.onDidChangeState(({ newState }) => newState === State.Running && own.start().then(() => preview.reconnect())),
  );
  await start();
}

/** Selects a range, in a column other than the preview's. The keyboard stays where it is. */
async function showSource(own: LanguageClient, preview: Preview, parameters: ShowDocumentParams): Promise<{ success: boolean }> {
  const uri = own.protocol2CodeConverter.asUri(parameters.uri);
  const editors = vscode.window.visibleTextEditors.filter((editor) => editor.viewColumn !== undefined);
  const editor = editors.find((candidate) => candidate.document.uri.toString() === uri.toString()) ?? editors[0];
  const otherColumn = preview.column === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
  await vscode.window.showTextDocument(uri, {
    selection: own.protocol2CodeConverter.asRange(parameters.selection),
    viewColumn: editor?.viewColumn ?? otherColumn,
    preserveFocus: true,
  });
  return { success: true };
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) {
    await client.stop();
  }
}
