// The line between the panes, which the pointer and the arrow keys move.

import { part } from "./dom";

export function startDivider(): void {
  const [panes, divider] = [part("main"), part("#divider")];
  const moveTo = (percent: number) => {
    divider.ariaValueNow = String(Math.round(Math.min(80, Math.max(20, percent))));
    panes.style.setProperty("--share", `${divider.ariaValueNow}%`);
  };
  divider.addEventListener("pointerdown", (event) => divider.setPointerCapture(event.pointerId));
  divider.addEventListener("pointermove", (event) => {
    if (!divider.hasPointerCapture(event.pointerId)) {
      return;
    }
    const box = panes.getBoundingClientRect();
    const isStacked = divider.offsetWidth > divider.offsetHeight; // then the source is below
    moveTo(100 * (isStacked ? (box.bottom - event.clientY) / box.height : (event.clientX - box.left) / box.width));
  });
  const steps = new Map([["ArrowLeft", -4], ["ArrowRight", 4], ["ArrowUp", 4], ["ArrowDown", -4]]);
  divider.addEventListener("keydown", (event) => moveTo(Number(divider.ariaValueNow) + (steps.get(event.key) ?? 0)));
}
