// The page's rows in IndexedDB, and a connection that is opened again whenever it has been lost.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

export interface Row {
  key: string;
  /** Null in a row that an earlier release has removed. */
  bytes: Uint8Array | null;
  time: number;
  /** Each row that is written gets the next number, so that other tabs can read just what is new. */
  revision: number;
}

interface Schema extends DBSchema {
  rows: { key: string; value: Row; indexes: { revision: number } };
}

export type Transaction = IDBPTransaction<Schema, ["rows"], "readwrite">;

export interface Reading {
  transaction: Transaction;
  rows: Row[];
  /** These are all the rows, so any other has been removed. */
  whole: boolean;
  /** The database had to be made: this is the first visit, or the browser has dropped it. */
  isNew: boolean;
}

let connection: IDBPDatabase<Schema> | undefined;

async function read(after: number): Promise<Reading> {
  let isNew = false;
  connection ??= await openDB<Schema>("treasure", 1, {
    upgrade(created): void {
      isNew = true;
      created.createObjectStore("rows", { keyPath: "key" }).createIndex("revision", "revision");
    },
  });
  const transaction = connection.transaction("rows", "readwrite");
  transaction.done.catch(() => {}); // The request that fails tells of it.
  const { store } = transaction;
  const rows = await (after === 0
    ? store.getAll()
    : store.index("revision").getAll(IDBKeyRange.lowerBound(after, true)));
  return { transaction, rows, whole: after === 0, isNew };
}

/**
 * Begins a transaction, and reads the rows that were written after a revision; with 0, all of them.
 * A browser may close a connection at any time, as iOS does in a tab that is not shown.
 */
export async function begin(after: number): Promise<Reading> {
  try {
    return await read(after);
  } catch {
    connection?.close();
    connection = undefined;
    return await read(0);
  }
}
