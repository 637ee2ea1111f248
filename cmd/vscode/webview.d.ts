// What VS Code gives to the preview's page. A browser does not have it.
declare const acquireVsCodeApi: (() => { postMessage(message: { id: number; route: string; body: string }): void }) | undefined;
