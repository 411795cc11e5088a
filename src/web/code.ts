// The text of a world, in CodeMirror, with the loader's diagnostics on their lines.

import { defaultKeymap, history, historyField, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** One of the loader's diagnostics. Its line is 0 if it is about no line of this text. */
export interface Problem {
  severity: "error" | "warning";
  line: number;
  column: number;
  message: string;
}

/** They come as compilers print them. The copy of the source line is left out. */
export function readProblems(printed: string, file: string): Problem[] {
  return printed
    .split(/\n(?=[^\s\d]|\d+\S)/)
    .filter(Boolean)
    .map((text) => {
      const [, name, line = "0", column = "1", severity, rest = text] =
        /^(.*?)(?::(\d+):(\d+))?: (error|warning): (.*)$/s.exec(text) ?? [];
      const own = name === file || name === "treasure" || name === undefined;
      const message = rest.replace(/\n[ \d]+\|.*/g, "").replaceAll("\n ", "\n");
      return {
        severity: severity === "warning" ? "warning" : "error",
        line: own ? Number(line) : 0,
        column: Number(column),
        message: own ? message : `In ${name}: ${message}`,
      };
    });
}

/** As the last editor was left. To come back to the same text is to come back to the same place. */
let left: EditorView["state"] | undefined;

export class Code {
  private readonly view: EditorView;
  private readonly resumed: boolean;

  constructor(parent: HTMLElement, doc: string, changed: () => void) {
    const before = left?.doc.toString() === doc ? left : undefined;
    this.resumed = before !== undefined;
    this.view = new EditorView({
      parent,
      doc,
      selection: before?.selection,
      extensions: [
        before ? historyField.init(() => before.field(historyField)) : [],
        EditorView.lineWrapping,
        lineNumbers(),
        lintGutter(),
        highlightActiveLine(),
        history(),
        yaml(),
        syntaxHighlighting(classHighlighter),
        keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": "The world, in YAML", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && changed()),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** The loader counts characters, where JavaScript counts halves of some. */
  private span({ line, column }: Problem): { from: number; to: number } {
    const { doc } = this.view.state;
    const { from, to, text } = doc.line(Math.min(line, doc.lines));
    return { from: from + [...text].slice(0, column - 1).join("").length, to };
  }

  mark(problems: Problem[]): void {
    const marks: Diagnostic[] = problems
      .filter(({ line }) => line > 0)
      .map((problem) => ({
        ...this.span(problem),
        severity: problem.severity,
        message: problem.message,
      }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  goTo(problem: Problem): void {
    this.view.dispatch({ selection: { anchor: this.span(problem).from }, scrollIntoView: true });
    this.view.focus();
  }

  /** On a phone, the focus would bring up the keyboard. */
  resume(): void {
    if (this.resumed && matchMedia("(pointer: fine)").matches) {
      this.view.dispatch({ scrollIntoView: true });
      this.view.focus();
    }
  }

  destroy(): void {
    left = this.view.state;
    this.view.destroy();
  }
}
