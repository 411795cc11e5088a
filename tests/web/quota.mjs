// Chromium's own limit on what the page may store.

const ORIGIN = "file://";
const ROOMY = 4_000_000;

/** Chromium remembers for a while how much room it found. A write that needs more makes it look again. */
function writeTooMuch(size) {
  return new Promise((resolve) => {
    const request = indexedDB.open("treasure");
    request.onsuccess = () => {
      const transaction = request.result.transaction("rows", "readwrite");
      const bytes = new Uint8Array(size).map(() => 256 * Math.random());
      transaction.objectStore("rows").put({ key: "ballast", bytes });
      transaction.onabort = transaction.oncomplete = () => resolve(transaction.error?.name);
      request.result.close();
    };
  });
}

/** This must be called before the page first writes. The limit lasts while this tab is open. */
export async function limitStorage(page, bytes = ROOMY) {
  const session = await page.context().newCDPSession(page);
  const limit = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: ORIGIN, quotaSize });
  await limit(bytes);
  return {
    /** Leaves the browser just over its quota. */
    async fill() {
      const { usage } = await session.send("Storage.getUsageAndQuota", { origin: ORIGIN });
      await limit(usage - 1);
      if ((await page.evaluate(writeTooMuch, ROOMY + 1)) !== "QuotaExceededError") {
        throw new Error("The browser has ignored its quota.");
      }
    },
    free: () => limit(ROOMY),
  };
}

export const withNoRoom = (page) => limitStorage(page, 1);
