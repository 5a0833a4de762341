// IndexedDB as promises. Unlike localStorage, it keeps what it wrote when the browser is killed.

let connection = null;

export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// A tablet may hold unsent changes from any earlier release. So a released step is never edited:
// a new shape of store or record takes a new step, which converts what is there.
const UPGRADES = [
  (database) => {
    const changes = database.createObjectStore("changes", { keyPath: "seq", autoIncrement: true });
    for (const index of ["state", "match", "scope"]) changes.createIndex(index, index);
    database.createObjectStore("matches", { keyPath: "id" });
    database.createObjectStore("notes");
  },
];

function connect() {
  const request = indexedDB.open("scorepad", UPGRADES.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    for (const upgrade of UPGRADES.slice(oldVersion)) upgrade(request.result, request.transaction);
  };
  return result(request);
}

async function begin(names, mode, durability) {
  const attempt = async () => {
    connection ??= connect();
    const database = await connection;
    database.onversionchange = () => database.close();
    return database.transaction(names, mode, { durability });
  };
  // Safari drops the connection of a tab that has been in the background.
  return attempt().catch(() => {
    connection = null;
    return attempt();
  });
}

// Resolves with what `work(stores)` gave, once the transaction has been committed.
export async function transact(names, mode, durability, work) {
  const transaction = await begin(names, mode, durability);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
  const working = work(stores).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, committed]))[0];
}

// Notes are conveniences (copies from the server, half-typed hands), so losing one is no error.
export const recall = (name) =>
  transact(["notes"], "readonly", "relaxed", ({ notes }) => result(notes.get(name))).catch(
    () => undefined,
  );

export const remember = (name, value) =>
  transact(["notes"], "readwrite", "relaxed", ({ notes }) => result(notes.put(value, name))).catch(
    () => undefined,
  );
