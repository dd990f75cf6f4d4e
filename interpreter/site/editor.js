// CodeMirror, with the language server's faults, colours, completions and hovers. Each key goes straight into the project.

import { autocompletion, closeBrackets, completionKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { attempt, h, pause } from "../src/web/page/dom.js";
import { encoded } from "./bytes.js";
import { Engine } from "./engine.js";
import { oneAtATime } from "./workshop.js";

/** @import { Text } from "@codemirror/state" */
/** @import { About, Fault, Range, Suggestions } from "./types.js" */
/** @import { Workshop } from "./workshop.js" */

/** How long typing may pause before it is checked. */
const TYPING_PAUSE = 250;
const CARRIAGE_RETURN = 13;

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const recolour = StateEffect.define();
/** Of the scripts, which YAML takes for plain text. */
const colours = StateField.define({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(recolour))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** @param {Text} text @param {Range} range */
function offsets(text, [firstLine, firstColumn, lastLine, lastColumn]) {
  /** @param {number} number @param {number} column */
  const offset = (number, column) => {
    const line = text.line(Math.min(number, text.lines));
    return Math.min(line.from + column, line.to);
  };
  return { from: offset(firstLine, firstColumn), to: offset(lastLine, lastColumn) };
}

/** Its text is Markdown with nothing but code and escapes. @param {About} about */
function aboutBox({ heading, text }) {
  const parts = text
    .split(/(?:^|\n)```\w*\n?/)
    .flatMap((block, index) => (index % 2 ? h("pre", block) : inline(block)));
  return h(".about", heading && h("pre", heading), h("p", parts));
}

/** @param {string} markdown @returns {(string | HTMLElement)[]} */
function inline(markdown) {
  const piece = (/** @type {string} */ part) =>
    part.startsWith("`") ? h("code", part.slice(1, -1)) : part.replace(/^\\/, "");
  return markdown.split(/(\\.|`[^`]*`)/).map(piece);
}

export class TextEditor {
  element = h(".editor");
  view = new EditorView({ parent: this.element });
  /** @type {string | null} */
  #path = null;
  /** What the editor last made of each file, with the bytes that this stands for. @type {Map<string, { state: EditorState, contents?: Uint8Array }>} */
  #known = new Map();
  /** Counts what would put an answer out of date. */
  #changes = 0;
  #check = oneAtATime(() => this.#checkWhenQuiet());

  /** @param {Workshop} workshop @param {(faults: Fault[]) => void} tell */
  constructor(workshop, tell) {
    this.workshop = workshop;
    this.project = workshop.project;
    this.tell = tell;
    // Its own, so that drawing a large game holds up no key.
    this.engine = new Engine(workshop.source, this.project.files);
    this.project.addEventListener("change", () => attempt(() => this.#followProject()));
    workshop.addEventListener("load", () => this.view.hasFocus && this.#viewCard());
  }

  /** @param {string | null} path @param {number} [line] */
  async open(path, line) {
    this.#path = path;
    this.#changes += 1;
    if (path && !(await this.#show(path))) return;
    if (path && line) {
      const { from } = offsets(this.view.state.doc, [line, 0, line, 0]);
      const anchor = this.view.state.doc.lineAt(from).to;
      this.view.dispatch({ selection: { anchor } });
      // The editor alone scrolls, and not the page round it.
      this.view.requestMeasure({
        read: (view) => view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 2,
        write: (top, view) => view.scrollDOM.scrollTo({ top }),
      });
    }
    void attempt(this.#check);
    if (path && !this.workshop.card) await this.#viewCard();
  }

  /** False if another file has been opened meanwhile. @param {string} path */
  async #show(path) {
    const contents = this.project.files.get(path);
    const known = this.#known.get(path);
    let state = known?.state;
    if (!state || known?.contents !== contents) {
      // No key may go into a text that is about to be replaced.
      this.element.inert = true;
      try {
        state = this.#newState(path, await this.engine.ask("studio.text", path));
      } catch (error) {
        this.view.setState(EditorState.create({ extensions: EditorState.readOnly.of(true) }));
        throw error;
      } finally {
        this.element.inert = false;
      }
      this.#known.set(path, { state, contents });
    }
    if (path === this.#path && state !== this.view.state) this.view.setState(state);
    return path === this.#path;
  }

  /** The form, another tab or a dropped file may have changed the open file. */
  async #followProject() {
    this.#changes += 1;
    const path = this.#path;
    const contents = path && this.project.files.get(path);
    if (path && contents && this.#known.get(path)?.contents !== contents) {
      await this.open(path, this.view.state.doc.lineAt(this.view.state.selection.main.head).number);
    }
    await this.#check();
  }

  /** @param {string} path @param {string} doc */
  #newState(path, doc) {
    const isSheet = /\.(csv|tsv|tab)$/i.test(path);
    const extensions = [
      [lineNumbers(), lintGutter(), highlightActiveLine(), history(), search(), bracketMatching(), colours],
      /\.ya?ml$/i.test(path) ? [yaml(), syntaxHighlighting(classHighlighter)] : [],
      isSheet ? [] : [EditorView.lineWrapping, closeBrackets(), hoverTooltip((_, at) => this.#hover(at))],
      isSheet ? [] : autocompletion({ override: [(context) => this.#complete(context)], icons: false }),
      keymap.of([
        ...completionKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
        indentWithTab,
      ]),
      EditorView.theme({}, { dark: true }),
      EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" }),
      EditorState.readOnly.of(!this.project.files.has(path)),
      // A dropped file is for the project, and not for the text.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ state, docChanged, selectionSet }) => {
        const old = this.project.files.get(path);
        const contents = docChanged && old ? encoded(asSaved(state.doc.toString(), old, isSheet)) : undefined;
        this.#known.set(path, { state, contents: contents ?? this.#known.get(path)?.contents });
        if (contents) this.project.write([[path, contents]]);
        else if (selectionSet && this.view.hasFocus) void this.#viewCard();
      }),
    ];
    return EditorState.create({ doc, extensions });
  }

  /** @param {number} offset */
  #place(offset) {
    const line = this.view.state.doc.lineAt(offset);
    return [this.#path, line.number, offset - line.from];
  }

  #viewCard = oneAtATime(async () => {
    const [path, line] = this.#place(this.view.state.selection.main.head);
    this.workshop.view(await this.workshop.engine.ask("studio.card-at", [path, line]).catch(() => null));
  });

  /** What is quick comes first, and then each slower check, until there is another change. */
  async #checkWhenQuiet() {
    const changes = this.#changes;
    const path = this.#path;
    await pause(TYPING_PAUSE);
    for (let round = 0; changes === this.#changes; round++) {
      /** @type {{ faults: Fault[], is_whole: boolean }} */
      const { faults, is_whole } = await this.engine.ask("studio.faults", [path ?? "", round > 0]);
      /** @type {[Range, string][] | null} */
      const tones = round === 0 && path ? await this.engine.ask("studio.colours", path) : null;
      if (changes !== this.#changes) return;
      if (tones) this.#colour(tones);
      if (path) this.#underline(faults.filter(({ file }) => file === path));
      if (faults.length || round > 0 || is_whole) this.tell(faults);
      if (is_whole) return;
    }
  }

  /** @param {[Range, string][]} tones */
  #colour(tones) {
    const marks = tones.flatMap(([range, tone]) => {
      const { from, to } = offsets(this.view.state.doc, range);
      return from < to ? [Decoration.mark({ class: `tone-${tone}` }).range(from, to)] : [];
    });
    this.view.dispatch({ effects: recolour.of(Decoration.set(marks, true)) });
  }

  /** @param {Fault[]} faults */
  #underline(faults) {
    const { doc } = this.view.state;
    /** @param {NonNullable<Fault["fix"]>} fix */
    const action = ({ range, text }) => ({
      name: `Write ${text}`,
      apply: () =>
        doc === this.view.state.doc && this.view.dispatch({ changes: { ...offsets(doc, range), insert: text } }),
    });
    const diagnostics = faults.map(({ range, is_error, message, help, fix }) => ({
      ...offsets(doc, range),
      severity: is_error ? /** @type {const} */ ("error") : /** @type {const} */ ("warning"),
      message: help ? `${message}\n${help}` : message,
      actions: fix ? [action(fix)] : [],
    }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** @param {import("@codemirror/autocomplete").CompletionContext} context */
  async #complete(context) {
    const isInWord = context.matchBefore(/[\p{L}_][\p{L}\p{N}_-]*/u) !== null;
    if (!context.explicit && !isInWord && !context.matchBefore(/[."'{]/)) return null;
    /** @type {Suggestions | null} */
    const found = await this.engine.ask("studio.suggestions", this.#place(context.pos));
    if (!found || !(context.explicit || isInWord || found.follow_a_sign)) return null;
    const options = found.all.map((one, index) => ({
      label: one.name,
      apply: one.name + one.ending,
      sortText: String(index).padStart(4, "0"),
      info: one.heading || one.text ? () => aboutBox(one) : undefined,
    }));
    return { from: offsets(context.state.doc, found.range).from, options };
  }

  /** @param {number} offset */
  async #hover(offset) {
    /** @type {(About & { range: Range }) | null} */
    const found = await this.engine.ask("studio.hover", this.#place(offset));
    if (!found) return null;
    const { from, to } = offsets(this.view.state.doc, found.range);
    return { pos: from, end: to, above: true, create: () => ({ dom: aboutBox(found) }) };
  }
}

/** With the line ends that the file had. Excel reads a sheet as UTF-8 only if it is marked. @param {string} text @param {Uint8Array} old @param {boolean} isSheet */
function asSaved(text, old, isSheet) {
  const mark = isSheet && /[\u0080-\uffff]/.test(text) ? "\ufeff" : "";
  return mark + (old.includes(CARRIAGE_RETURN) ? text.replaceAll("\n", "\r\n") : text);
}
