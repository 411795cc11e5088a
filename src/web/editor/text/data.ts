// A value that is to be written into a YAML text, and how it is spelt there.

/** Some lines, which are written as a block after `|` where there is room for one. */
export interface Lines {
  lines: string[];
  inline: string;
}

/** A string here is a scalar as it is spelt, so that a copy of `007` or `"a"` stays just that. */
export type Data = string | Lines | Data[] | Map<string, Data>;

/** The habits of a text, which whatever is added to it keeps to. */
export interface Style {
  json: boolean;
  /** The spaces of one level of indentation. */
  step: number;
}

export const styleOf = (text: string): Style => ({
  json: /^\s*\{\s*"/.test(text),
  step: /^ +(?=[^\s#])/m.exec(text)?.[0].length ?? 2,
});

export const isLines = (data: Data): data is Lines => typeof data === "object" && "lines" in data;

export const rowsOf = (lines: string[]): Lines => ({
  lines,
  inline: `[${lines.map((line) => JSON.stringify(line)).join(", ")}]`,
});

/** A word goes without quotes, unless YAML would take it for something else. */
export function spell(word: string, { json }: Style): string {
  const bare = /^[a-z]\w*$/i.test(word) && !/^(null|true|false|yes|no|on|off)$/i.test(word);
  return bare && !json ? word : JSON.stringify(word);
}

export const indented = (text: string, spaces: number): string =>
  text.replace(/^(?=.)/gm, " ".repeat(spaces));

/** A value on one line. */
export function inlineOf(data: Data, style: Style): string {
  if (data instanceof Map) {
    const pairs = [...data].map(
      ([key, value]) => `${spell(key, style)}: ${inlineOf(value, style)}`,
    );
    return `{${pairs.join(", ")}}`;
  }
  if (Array.isArray(data)) {
    return `[${data.map((item) => inlineOf(item, style)).join(", ")}]`;
  }
  return isLines(data) ? data.inline : data;
}

/** The entries of a mapping, or of a list of mappings. Anything else has none. */
function entriesOf(data: Data, style: Style): string[] {
  if (data instanceof Map) {
    return [...data].map(([key, value]) => blockOf(`${spell(key, style)}:`, value, style));
  }
  const nested = Array.isArray(data) && data.some((item) => item instanceof Map);
  return nested ? data.map((item) => blockOf("-", item, style)) : [];
}

/** An entry on as many lines as it needs. Its head is a key with its colon, or a dash. */
export function blockOf(head: string, data: Data, style: Style): string {
  if (isLines(data)) {
    return `${head} |\n${indented(data.lines.join("\n"), style.step)}`;
  }
  const body = entriesOf(data, style).join("\n");
  if (body === "") {
    return `${head} ${inlineOf(data, style)}`;
  }
  return head === "-"
    ? `- ${indented(body, 2).trimStart()}`
    : `${head}\n${indented(body, style.step)}`;
}
