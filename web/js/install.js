// The static site's service worker, which keeps it for use offline, and word of a new version.

import { button } from "./dom.js";
import { announce } from "./notice.js";
import { language, say } from "./words.js";

export async function keepOffline() {
  // A site on plain HTTP has no service workers, and works all the same while it can be reached.
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("offline.js").catch(() => null);
  if (!registration) return;
  // Of the languages, it keeps only those that are used.
  workers.ready.then(({ active }) => active?.postMessage({ language }));

  const offer = () => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    const update = () => {
      // Another tab may have let it take over already.
      if (waiting.state !== "installed") return location.reload();
      workers.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage({ takeOver: true });
    };
    const words = say("web-new-version");
    announce("version", "note", words, " ", button(say("web-use-new-version"), update, { class: "link" }));
  };
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  // An installed copy may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
