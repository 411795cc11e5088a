// The fixed date and the repeatable randomness of a tab and its workers. This runs in the browser.

/**
 * It is sent as text, so it can use nothing from outside itself. `shift` is what to add to the real
 * clock, in milliseconds. Each `tab` has its own series of random numbers, which a reload goes on with.
 */
export function fixTab({ shift, tab }) {
  function fixScope(state, noteDraw) {
    const RealDate = Date;
    globalThis.Date = class extends RealDate {
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [Date.now()]));
      }
      static now() {
        return RealDate.now() + state.shift;
      }
    };
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      let number = state.tab * 1_000_000 + state.draws++;
      for (let i = 0; i < bytes.length; i++) {
        number = Math.imul(number + 1, 0x9e3779b1);
        number = Math.imul(number ^ (number >>> 15), 0x85ebca6b);
        bytes[i] = number >>> 24;
      }
      noteDraw?.();
      return array;
    };
  }

  /** A worker is given the tab's state with each request, and tells the tab of each draw. */
  function fixWorker(fix) {
    const state = { shift: 0 };
    addEventListener("message", ({ data }) => Object.assign(state, data.fixed));
    fix(state, () => postMessage({ fixedDraws: state.draws }));
  }

  let draws = 0;
  const state = {
    shift,
    tab,
    get draws() {
      try {
        return Math.max(draws, Number(sessionStorage.fixedDraws ?? 0));
      } catch {
        return draws; // A blank page has no storage, and some tests turn it off.
      }
    },
    set draws(count) {
      draws = Math.max(this.draws, count);
      try {
        sessionStorage.fixedDraws = draws;
      } catch {
        // The count then lasts until a reload.
      }
    },
  };
  globalThis.fixed = state;
  fixScope(state);

  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) =>
    createObjectURL(
      blob.type === "text/javascript"
        ? new Blob([`(${fixWorker})(${fixScope});\n`, blob], { type: blob.type })
        : blob,
    );
  globalThis.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", (event) => {
        if (event.data.fixedDraws) {
          state.draws = event.data.fixedDraws;
          event.stopImmediatePropagation();
        }
      });
    }
    postMessage(data) {
      super.postMessage({ ...data, fixed: { ...state } });
    }
  };
}
