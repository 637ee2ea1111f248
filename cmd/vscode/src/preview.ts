// Shows the server's preview in a panel. The page's questions are relayed from here,
// beside the server, so that it also works where the window is on another machine.

import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";

interface Question {
  id: number;
  route: string;
  body: string;
}

/** There is one panel for each book, by the address of its preview. */
const panels = new Map<string, vscode.WebviewPanel>();

export async function openPreview(client: LanguageClient, editor: vscode.TextEditor): Promise<void> {
  const document = client.code2ProtocolConverter.asTextDocumentIdentifier(editor.document);
  const address = await client.sendRequest<string>("gobantex/preview", document);
  const panel = panels.get(address) ?? (await newPanel(address));
  panel.reveal(undefined, true);
  reportCursor(client, editor);
}

async function newPanel(address: string): Promise<vscode.WebviewPanel> {
  const page = await fetch(address);
  const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
  const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };
  const panel = vscode.window.createWebviewPanel("gobantex", "Boards", beside, options);
  const closed = new AbortController();
  panels.set(address, panel);
  panel.onDidDispose(() => {
    panels.delete(address);
    closed.abort();
  });
  panel.webview.onDidReceiveMessage(async (question: Question) => {
    const reply = await relay(address, question, closed.signal);
    if (!closed.signal.aborted) {
      await panel.webview.postMessage({ id: question.id, ...reply });
    }
  });
  panel.webview.html = await page.text();
  return panel;
}

async function relay(address: string, question: Question, signal: AbortSignal): Promise<{ ok: boolean; text: string }> {
  try {
    const response = await fetch(address + encodeURIComponent(question.route), { method: "POST", body: question.body, signal });
    return { ok: response.ok, text: await response.text() };
  } catch {
    return { ok: false, text: "gobantex has stopped" };
  }
}

export function reportCursor(client: LanguageClient, editor: vscode.TextEditor): void {
  if (panels.size > 0 && client.isRunning()) {
    const place = client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
    void client.sendNotification("gobantex/cursor", place);
  }
}
