// Making elements. A string only ever becomes a text node, so a stranger's text stays text.

export type Child = Node | string | false | null | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Whether an event's target lies within an element of some kind. */
export const isOn = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** A key's letter or name, in lower case. A key of another script has QWERTY's letter for its place. */
export function letterOf({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~\p{Script=Latin}]$/u.test(key);
  return (isLatin || !code.startsWith("Key") ? key : code.slice(3)).toLowerCase();
}

/** A paragraph, or nothing if there is no text. */
export function paragraph(kind: string, text: string | null | undefined): Child {
  return text ? element("p", { class: kind }, text) : null;
}

export function button(label: Child, act: () => unknown, kind = ""): HTMLButtonElement {
  const made = element("button", { type: "button", class: kind }, label);
  made.addEventListener("click", () => act());
  return made;
}

/** A button that shows only a sign, and has its name for a screen reader and a tooltip. */
export function signButton(
  sign: string,
  name: string,
  act: () => unknown,
  kind = "",
): HTMLButtonElement {
  return Object.assign(button(sign, act, kind), { ariaLabel: name, title: name });
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return element("label", { class: "field" }, element("span", {}, label), control);
}

/** A bar, of which a share from 0 to 1 is full. */
export function gauge(tone: string, share: number): HTMLElement {
  const bar = element("div", { class: `gauge ${tone}` }, element("span"));
  bar.style.setProperty("--full", String(share));
  return bar;
}

export function closeDialog(): void {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    dialog.remove();
  }
}

export function showDialog(title: string, ...children: Child[]): void {
  const close = button("Close", () => dialog.close(), "quiet");
  const heading = element("div", { class: "tools" }, element("h2", {}, title), close);
  const dialog: HTMLDialogElement = element(
    "dialog",
    { "aria-label": title },
    heading,
    ...children,
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) {
      dialog.close();
    }
  });
  document.body.append(dialog);
  dialog.showModal();
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fileButton(label: string, take: (file: File) => unknown): HTMLButtonElement {
  const input = element("input", { type: "file" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) {
      take(file);
    }
  });
  return button(label, () => input.click());
}

/** A text in a box, with a button that copies it. Where that is refused, it is copied by hand. */
export function copyBox(label: string, text: string): HTMLElement {
  const lines = text.split("\n").length;
  const attributes = { readonly: "", "aria-label": label };
  const input =
    lines > 1
      ? element("textarea", { ...attributes, rows: String(lines + 1) })
      : element("input", attributes);
  input.value = text;
  const copy = button(
    "Copy",
    async () => {
      input.select();
      try {
        await navigator.clipboard.writeText(text);
        copy.textContent = "Copied";
      } catch {
        copy.textContent = "Selected: now copy it";
      }
    },
    "primary",
  );
  return element("div", { class: "copy" }, input, copy);
}
