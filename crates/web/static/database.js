// Opens the database of src/effects/database.rs. It is JavaScript so that it can start while the page downloads.

const NAME = "hoshi";
const STORES = ["games", "variations", "state", "set-aside"];

const missingStores = (database) => STORES.filter((name) => !database.objectStoreNames.contains(name));

function open(version) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, version);
    request.onupgradeneeded = () => missingStores(request.result).forEach((name) => request.result.createObjectStore(name));
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // Another tab must be able to upgrade or delete the database. `close` sends no event of its own.
      request.result.onversionchange = () => {
        request.result.close();
        request.result.onclose?.();
      };
      resolve(request.result);
    };
  });
}

/** Opens whatever version is there, even a newer Hoshi's. An upgrade only adds the stores that are missing. */
export async function openDatabase() {
  const database = await open();
  if (missingStores(database).length === 0) return database;
  database.close();
  return open(database.version + 1);
}
