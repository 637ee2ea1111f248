// The documents that teach the dialect. The first is the one that the page opens on.

import first from "../examples/first.tex";
import lesson from "../examples/lesson.tex";
import paths from "../examples/paths.tex";
import problems from "../examples/problems.tex";
import shapes from "../examples/shapes.tex";
import { type Project, projectOf } from "./project";

export const examples = [
  { title: "A first board", text: first },
  { title: "Points, lines and areas", text: shapes },
  { title: "Paths and their order", text: paths },
  { title: "Diagrams with their text", text: lesson },
  { title: "Problems and answers", text: problems },
];

export function exampleAt(index: number): Project {
  return projectOf("main.tex", [{ name: "main.tex", data: new TextEncoder().encode(examples[index]?.text) }], "example");
}
