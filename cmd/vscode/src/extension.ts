// Starts gobantex's language server, and offers its preview.

import * as vscode from "vscode";
import { LanguageClient, type Range } from "vscode-languageclient/node";
import { openPreview, reportCursor } from "./preview";

const languages = ["latex", "tex"];

let client: LanguageClient | undefined;

function isTeX(editor: vscode.TextEditor | undefined): editor is vscode.TextEditor {
  return editor !== undefined && languages.includes(editor.document.languageId);
}

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const command = vscode.workspace.getConfiguration("gobantex").get("path", "gobantex");
  const own: LanguageClient = new LanguageClient("gobantex", { command, args: ["lsp"] }, {
    documentSelector: languages.flatMap((language) => [{ language, scheme: "file" }, { language, scheme: "untitled" }]),
    initializationOptions: { extension: true },
    middleware: { window: { showDocument: (parameters) => showSource(own, parameters.uri, parameters.selection) } },
  });
  client = own;
  context.subscriptions.push(
    vscode.commands.registerCommand("gobantex.preview", async () => {
      const editor = vscode.window.activeTextEditor;
      if (!isTeX(editor)) {
        throw new Error("Open a TeX file first.");
      }
      await openPreview(own, editor);
    }),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => isTeX(textEditor) && reportCursor(own, textEditor)),
    vscode.window.onDidChangeActiveTextEditor((editor) => isTeX(editor) && reportCursor(own, editor)),
  );
  try {
    await own.start();
  } catch {
    void vscode.window.showErrorMessage(`Cannot run "${command} lsp". Put gobantex on your PATH, or set gobantex.path.`);
  }
}

/** Selects a range where its file is already open, since the active column is the preview's. */
async function showSource(own: LanguageClient, address: string, range: Range | undefined): Promise<{ success: boolean }> {
  const uri = own.protocol2CodeConverter.asUri(address);
  const editors = vscode.window.visibleTextEditors;
  const editor = editors.find((candidate) => candidate.document.uri.toString() === uri.toString()) ?? editors[0];
  const selection = own.protocol2CodeConverter.asRange(range);
  await vscode.window.showTextDocument(uri, { selection, viewColumn: editor?.viewColumn ?? vscode.ViewColumn.One });
  return { success: true };
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
