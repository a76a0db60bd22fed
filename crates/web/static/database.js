// Opens the database of src/store/, which takes long enough to be worth doing while the page downloads.

const NAME = "hoshi";
const VERSION = 1;
const STORES = ["games", "state", "set-aside"];

/** Gives `undefined` where storage is blocked. */
export function openDatabase() {
  const opening = new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
    request.onerror = reject;
    request.onsuccess = () => {
      // A newer Hoshi in another tab must be able to upgrade.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
  return opening.catch(() => undefined);
}
