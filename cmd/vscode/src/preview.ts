// Shows the server's preview in a panel. The page's questions are relayed from here,
// beside the server, so that it also works where the window is on another machine.

import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";

interface Question {
  id: number;
  route: string;
  body: string;
}

/** The status is 0 if the server cannot be reached. */
interface Reply {
  status: number;
  text: string;
}

const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };

/** What the panel says until the server has given it a page. */
const waiting = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'">
  <p>Waiting for gobantex, and for a TeX file. If this stays, run the command “gobantex: Restart the Server”.</p>`;

/** The key under which a window remembers the file of its preview. */
const lastFile = "previewedFile";

/** The one panel. It shows the book of the TeX file that the cursor was last in. */
export class Preview {
  private panel: vscode.WebviewPanel | undefined;
  private document: vscode.TextDocument | undefined;
  private position = new vscode.Position(0, 0);
  /** The server's address for the book in the panel, and what ends the questions that wait there. */
  private address = "";
  private leaving = new AbortController();
  /** Each connection waits for the one before, so that the latest file wins. */
  private connections = Promise.resolve();

  constructor(private readonly client: LanguageClient, private readonly state: vscode.Memento) {}

  get column(): vscode.ViewColumn | undefined {
    return this.panel?.viewColumn;
  }

  open(editor: vscode.TextEditor): void {
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const tab = vscode.window.tabGroups.all.flatMap((group) => group.tabs).find(isPreviewTab);
    if (!this.panel && tab) { // one from before a reload, which VS Code restores only once it is in front
      void vscode.window.tabGroups.close(tab, true);
    }
    if (!this.panel) {
      this.adopt(vscode.window.createWebviewPanel("gobantex", "Preview", beside, options));
    }
    this.panel?.reveal(undefined, true);
    this.document = undefined;
    this.follow(editor);
  }

  /** Takes over the panel that the window had before it was reloaded. */
  async restore(panel: vscode.WebviewPanel, editor: vscode.TextEditor | undefined): Promise<void> {
    if (this.panel) {
      panel.dispose();
      return;
    }
    panel.webview.options = options;
    this.adopt(panel);
    const file = this.state.get<string>(lastFile);
    if (editor) {
      this.follow(editor);
    } else if (file !== undefined) {
      this.document = await vscode.workspace.openTextDocument(vscode.Uri.parse(file));
      this.reconnect();
    }
  }

  follow(editor: vscode.TextEditor): void {
    // VS Code also tells of an editor when the focus leaves it, and the page must not jump back then.
    const hasMoved = !this.position.isEqual(editor.selection.active);
    this.position = editor.selection.active;
    if (this.panel && editor.document !== this.document) {
      this.document = editor.document;
      this.reconnect();
    } else if (hasMoved) {
      this.connections = this.connections.then(() => this.reportCursor());
    }
  }

  /** Asks the server for the address of the book, and shows that unless the panel has it. */
  reconnect(): void {
    this.connections = this.connections.then(() => this.connect()).catch(() => undefined); // the page itself says if the server has stopped
  }

  private adopt(panel: vscode.WebviewPanel): void {
    this.panel = panel;
    panel.webview.html = waiting;
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.goTo("");
    });
    panel.webview.onDidReceiveMessage(async (question: Question) => {
      const signal = this.leaving.signal;
      const reply = await relay(this.address, question, signal);
      if (!signal.aborted) {
        await panel.webview.postMessage({ id: question.id, ...reply });
      }
    });
  }

  private goTo(address: string): void {
    this.leaving.abort();
    this.leaving = new AbortController();
    this.address = address;
  }

  private async connect(): Promise<void> {
    if (!this.panel || !this.document || !this.client.isRunning()) {
      return;
    }
    const document = this.document.isClosed ? await vscode.workspace.openTextDocument(this.document.uri) : this.document;
    const address = await this.client.sendRequest<string>("gobantex/preview", this.client.code2ProtocolConverter.asTextDocumentIdentifier(document));
    await this.reportCursor();
    await this.state.update(lastFile, document.uri.toString());
    if (address !== this.address) {
      const page = await (await fetch(address)).text();
      this.goTo(address);
      this.panel.webview.html = page;
    }
  }

  private async reportCursor(): Promise<void> {
    if (this.panel && this.document && this.client.isRunning()) {
      const place = this.client.code2ProtocolConverter.asTextDocumentPositionParams(this.document, this.position);
      await this.client.sendNotification("gobantex/cursor", place).catch(() => undefined); // the server has just stopped
    }
  }
}

function isPreviewTab(tab: vscode.Tab): boolean {
  return tab.input instanceof vscode.TabInputWebview && tab.input.viewType.endsWith("gobantex");
}

async function relay(address: string, question: Question, signal: AbortSignal): Promise<Reply> {
  try {
    const response = await fetch(address + encodeURIComponent(question.route), { method: "POST", body: question.body, signal });
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: 0, text: "gobantex has stopped" };
  }
}
