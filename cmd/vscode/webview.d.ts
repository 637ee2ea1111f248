// What VS Code gives to the preview's page. A browser does not have it.
interface Relay {
  postMessage(message: { id: number; route: string; body: string }): void;
  getState(): string | undefined;
  setState(state: string): void;
}

declare const acquireVsCodeApi: (() => Relay) | undefined;
