// How CodeMirror looks and behaves here.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { shader } from "@codemirror/legacy-modes/mode/clike";
import { lintGutter } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colors = HighlightStyle.define([
  { tag: tags.comment, color: "var(--dim)" },
  { tag: tags.keyword, color: "#d3a4f5" },
  { tag: tags.typeName, color: "#7cc4f2" },
  { tag: [tags.number, tags.atom], color: "var(--accent)" },
  { tag: tags.standard(tags.variableName), color: "#7fd6c2" },
  { tag: [tags.meta, tags.string], color: "var(--good)" },
]);

const selection = "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground";

const theme = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "var(--field-text)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": {
      fontFamily: "var(--mono)",
      lineHeight: "1.55",
      overscrollBehavior: "contain",
    },
    ".cm-content": { outline: "none" },
    ".cm-gutters": { border: "none", background: "var(--ground)", color: "#727888" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#ffffff0a" },
    [`.cm-selectionBackground, ${selection}`]: { background: "#33405c" },
    ".cm-selectionMatch": { background: "var(--accent-wash)" },
    ".cm-cursor": { borderLeftColor: "var(--accent)" },
    // CodeMirror's own marks are images, which the page's policy does not let in.
    ".cm-lintRange.cm-lintRange-error": {
      backgroundImage: "none",
      textDecoration: "underline wavy var(--error) 1px",
      textDecorationSkipInk: "none",
    },
    ".cm-lint-marker.cm-lint-marker-error": {
      content: "normal",
      margin: "0.4em 0 0 0.2em",
      width: "0.7em",
      height: "0.7em",
      borderRadius: "50%",
      background: "var(--error)",
    },
    ".cm-tooltip, .cm-panels": { background: "var(--raised)", color: "var(--text)" },
  },
  { dark: true },
);

// Left to type over a coloured selection, Chromium writes styles that the page's policy refuses.
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    if (inputType !== "insertText" || !data || state.selection.main.empty) return false;
    view.dispatch(state.replaceSelection(data), { scrollIntoView: true, userEvent: "input.type" });
    return true;
  },
});

const nonce = document.querySelector<HTMLElement>("meta[property=csp-nonce]")?.nonce ?? "";

export const extensions = [
  EditorView.cspNonce.of(nonce),
  EditorView.contentAttributes.of({ "aria-label": "Code" }),
  lineNumbers(),
  lintGutter(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  drawSelection(),
  history(),
  bracketMatching(),
  indentOnInput(),
  indentUnit.of("    "),
  StreamLanguage.define(shader),
  syntaxHighlighting(colors),
  theme,
  typeOverSelection,
  keymap.of([
    // All is saved as it is typed, and the browser would offer to save the page.
    { key: "Mod-s", run: () => true },
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    indentWithTab,
  ]),
];
