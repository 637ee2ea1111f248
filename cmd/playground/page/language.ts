// The colours of the source. style.css has those of each class.

import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const ownCommand = /^\\(?:stones?|prisoners?|moves|marks?|arrow|line|territory|sgf[a-z]*|pgfgo[a-z]+)(?![a-zA-Z])/;
/** The wrapping of an export, which is no business of the author's. */
const wrapping = /^\\gbx(?:Then|Keep|Record)?\{\w+\}/;
const coordinate = /^[A-Z]{1,2}(?::[A-Z]{1,2})?\d+(?::\d+)?(?!\w|\]\{fontenc)/;
const pathOperator = /^(?:-\|-?|\|-\|?|--(?= *[A-Z]{1,2}\d))/;

function token(stream: StringStream): string | null {
  if (stream.match(/^%.*/) || stream.match(wrapping)) {
    return "comment";
  } else if (stream.match(ownCommand) || stream.match(/^\\(?:begin|end)\{(?:goban|pgfgo[a-z]+)\}/)) {
    return "keyword";
  } else if (stream.match(/^\\(?:[a-zA-Z@]+|.)/)) {
    return "tagName";
  } else if (stream.match(coordinate) || stream.match(pathOperator)) {
    return "number";
  } else if (stream.match(/^[{}[\]]/)) {
    return "bracket";
  } else if (!stream.match(/^\w+/)) {
    stream.next();
  }
  return null;
}

export const dialect = [
  StreamLanguage.define({ token, languageData: { commentTokens: { line: "%" }, closeBrackets: { brackets: ["{", "["] } } }),
  syntaxHighlighting(HighlightStyle.define([
    { tag: tags.comment, class: "as-comment" },
    { tag: tags.keyword, class: "as-ours" },
    { tag: tags.tagName, class: "as-command" },
    { tag: tags.number, class: "as-point" },
    { tag: tags.bracket, class: "as-bracket" },
  ])),
];
