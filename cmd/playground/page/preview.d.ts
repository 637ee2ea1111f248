// What the playground gives to the preview in its frame.
interface PreviewHost {
  ask(route: string, body: string): Promise<{ status: number; text: string }>;
  /** Tells whether the first tool is the one that plays a move. */
  invitesMoves(): boolean;
  /** Takes the function that prints the pages. */
  onPrint(print: () => Promise<void>): void;
}

interface Window {
  playground?: PreviewHost;
}
