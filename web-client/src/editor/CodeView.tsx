import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { extensions } from "./extensions";
import type { Problem } from "./files";
import { isExport } from "./open";

interface Props {
  /** Each tab keeps its own cursor and its own history. */
  tab: number;
  code: string;
  problems: Problem[];
  /** Each new object moves the cursor to that line. */
  goal: { line: number } | null;
  onChange: (code: string) => void;
  /** A pasted export is a file of its own, and no code. */
  onExport: (text: string) => void;
}

const lineOf = (doc: Text, number: number) => doc.line(Math.max(1, Math.min(number, doc.lines)));

function diagnosticsOf(doc: Text, problems: Problem[]): Diagnostic[] {
  return problems.flatMap(({ line, message }) => {
    if (line === null) return [];
    const { text, to } = lineOf(doc, line);
    return [{ from: to - text.trimStart().length, to, severity: "error", message }];
  });
}

export function CodeView(props: Props) {
  const { tab, code, problems, goal } = props;
  const box = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const view = useRef<EditorView>();
  const states = useRef(new Map<number, EditorState>()).current;

  const newState = () => {
    const report = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const given = transactions.some((change) => change.isUserEvent("load"));
      if (docChanged && !given) latest.current.onChange(state.doc.toString());
    });
    const handlers = EditorView.domEventHandlers({
      paste({ clipboardData }) {
        const text = clipboardData?.getData("text/plain") ?? "";
        if (isExport(text)) latest.current.onExport(text);
        return isExport(text);
      },
      // Dropped files are the page's to take.
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    });
    return EditorState.create({ doc: code, extensions: [extensions, report, handlers] });
  };

  useLayoutEffect(() => {
    const shown = new EditorView({ state: states.get(tab) ?? newState(), parent: box.current! });
    view.current = shown;
    shown.dispatch({ scrollIntoView: true });
    // On a phone the keyboard would cover the picture.
    if (matchMedia("(pointer: fine)").matches) shown.focus();
    return () => {
      states.set(tab, shown.state);
      shown.destroy();
    };
  }, [tab]);

  useLayoutEffect(() => {
    const { doc } = view.current!.state;
    if (doc.toString() === code) return;
    view.current!.dispatch({
      changes: { from: 0, to: doc.length, insert: code },
      userEvent: "load",
    });
  }, [tab, code]);

  useLayoutEffect(() => {
    const { state } = view.current!;
    view.current!.dispatch(setDiagnostics(state, diagnosticsOf(state.doc, problems)));
  }, [tab, problems]);

  useLayoutEffect(() => {
    if (!goal) return;
    const anchor = lineOf(view.current!.state.doc, goal.line).to;
    view.current!.dispatch({ selection: { anchor }, scrollIntoView: true });
    view.current!.focus();
  }, [goal]);

  // The panel's own shortcuts, such as "/" and undo, must not hear what is typed here.
  return <div ref={box} class="code" onKeyDown={(event) => event.stopPropagation()} />;
}
