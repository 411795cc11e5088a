// The text of a world, in CodeMirror, with the loader's diagnostics on their lines.

import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentWithTab,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, type Extension, Transaction } from "@codemirror/state";
import {
  type Command,
  EditorView,
  highlightActiveLine,
  hoverTooltip,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { element } from "../dom";
import type { Manual } from "./manual";

const ID_LINE = /^ *id: .*\n/m;
const FIRST_KEY = /^ *[^\s#%-]/m;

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
let leftIdLine = "";

function helpFrom(manual: Manual, meaning: HTMLElement): Extension {
  return [
    autocompletion({
      override: [(context) => manual.complete(context)],
      activateOnCompletion: ({ apply }) => String(apply).endsWith(": "),
      icons: false,
      selectOnOpen: false, // So Enter begins a line, unless a word has been picked.
    }),
    hoverTooltip(({ state }, pos) => {
      const words = manual.explain(state, pos);
      const dom = element("p", { class: "explanation" }, words);
      return words ? { pos, create: () => ({ dom }) } : null;
    }),
    EditorView.updateListener.of(({ state, selectionSet }) => {
      if (selectionSet) {
        meaning.textContent = manual.explainCursor(state);
      }
    }),
  ];
}

/** Takes the word that was picked, or else the first. */
function complete(view: EditorView): boolean {
  return (
    (selectedCompletion(view.state) !== null || moveCompletionSelection(true)(view)) &&
    acceptCompletion(view)
  );
}

/** The line after a key with no value is indented under that key. After a comment, the indent is kept. */
function openBlock(view: EditorView): boolean {
  const { head, empty } = view.state.selection.main;
  const line = view.state.doc.lineAt(head);
  const [content = "", comment] = line.text.split(/(?:^| )#/);
  const opens = /: *[|>]? *$/.test(content);
  const indents = empty && head === line.to && (opens || comment !== undefined);
  if (indents) {
    const margin = /^ *(- +(?=[^{["']*:))?/.exec(line.text)?.[0].length ?? 0;
    const typed = view.state.replaceSelection(`\n${" ".repeat(margin + (opens ? 2 : 0))}`);
    view.dispatch(typed, { scrollIntoView: true, userEvent: "input" });
  }
  return indents;
}

export class Code {
  /** What the key at the cursor means. */
  readonly meaning = element("p", { class: "meaning faint" });
  private readonly view: EditorView;
  private readonly resumed: boolean;
  /** The line with the id that the editor has written into this text, or "". */
  private idLine: string;

  /** `changed` is told whether more is likely to follow, as it is in typing. */
  constructor(
    parent: HTMLElement,
    doc: string,
    manual: Manual,
    changed: (typing: boolean) => void,
  ) {
    const before = left?.doc.toString() === doc ? left : undefined;
    this.resumed = before !== undefined;
    this.idLine = before ? leftIdLine : "";
    this.view = new EditorView({
      parent,
      doc,
      selection: before?.selection,
      extensions: [
        before ? historyField.init(() => before.field(historyField)) : [],
        EditorView.lineWrapping,
        // An undo by its button must not scroll the page away from under the finger.
        EditorView.scrollHandler.of((view) => !view.hasFocus),
        lineNumbers(),
        lintGutter(),
        highlightActiveLine(),
        EditorView.domEventHandlers({ beforeinput: (event) => this.undoFromMenu(event) }),
        history(),
        yaml(),
        syntaxHighlighting(classHighlighter),
        helpFrom(manual, this.meaning),
        keymap.of([
          { key: "Tab", run: complete },
          { key: "Enter", run: openBlock },
          indentWithTab,
          ...historyKeymap.map((key) => ({ ...key, run: () => this.travel(key.run) })),
        ]),
        keymap.of(defaultKeymap.filter(({ key }) => key !== "Mod-Enter")),
        EditorView.contentAttributes.of({ "aria-label": "The world, in YAML", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions: [first] }) => {
          if (docChanged) {
            changed(["input", "delete"].some((event) => first?.isUserEvent(event)));
          }
        }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Only the part that differs is replaced, as a step of its own for undo. */
  replace(text: string): void {
    const old = this.text;
    const shorter = Math.min(old.length, text.length);
    let from = 0;
    let tail = 0;
    while (from < shorter && old[from] === text[from]) {
      from++;
    }
    while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) {
      tail++;
    }
    const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    this.view.scrollDOM.scrollTop =
      this.view.lineBlockAt(from).top - this.view.dom.clientHeight / 2;
  }

  private changeUnrecorded(changes: ChangeSpec): void {
    this.view.dispatch({ changes, annotations: Transaction.addToHistory.of(false) });
  }

  /** Takes on a text that differs only in having an id. No undo will take that away. */
  identify(text: string): void {
    const { 0: line = "", index: from = 0 } = ID_LINE.exec(text) ?? {};
    if (text.replace(line, "") === this.text) {
      this.idLine = line;
      this.changeUnrecorded({ from, insert: line });
    } else {
      this.replace(text);
    }
  }

  /**
   * Undoes or redoes. The history knows nothing of the id's line, so that is lifted out meanwhile.
   * It is put back unless the text that comes has an id of its own.
   */
  private travel(command: Command | undefined): boolean {
    const { idLine } = this;
    const from = idLine ? this.text.indexOf(idLine) : -1;
    if (from >= 0) {
      this.changeUnrecorded({ from, to: from + idLine.length });
    }
    command?.(this.view);
    if (idLine && !ID_LINE.test(this.text)) {
      this.changeUnrecorded({ from: Math.max(this.text.search(FIRST_KEY), 0), insert: idLine });
    }
    return true;
  }

  undo(again: boolean): void {
    this.travel(again ? redo : undo);
  }

  private undoFromMenu({ inputType }: InputEvent): boolean {
    const command = { historyUndo: undo, historyRedo: redo }[inputType];
    return command !== undefined && this.travel(command);
  }

  /** The loader ends a line at more characters than CodeMirror does, and counts whole characters
   * where JavaScript counts halves of some. */
  private span({ line, column }: Problem): { from: number; to: number } {
    const lines = this.text.split(/[\n\u0085\u2028\u2029]/, line);
    const text = lines.pop() ?? "";
    const start = lines.reduce((sum, { length }) => sum + length + 1, 0);
    return {
      from: start + [...text].slice(0, column - 1).join("").length,
      to: start + text.length,
    };
  }

  lineOf(problem: Problem): number {
    return this.view.state.doc.lineAt(this.span(problem).from).number;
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

  /** What is typed after coming back is a step of its own for undo, however soon that is. */
  destroy(): void {
    left = this.view.state.update({ annotations: isolateHistory.of("after") }).state;
    leftIdLine = this.idLine;
    this.view.destroy();
  }
}
