import { signal } from "@preact/signals";

/** False is certain. True only means that the device has some network. */
export const isOnline = signal(navigator.onLine);

for (const change of ["online", "offline"]) {
  addEventListener(change, () => {
    isOnline.value = navigator.onLine;
  });
}
