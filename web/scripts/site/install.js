import { element, show } from "../lib/dom.js";

/** Whether the page runs as the installed app. */
export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Connects the install button to the browser's prompt, or else to instructions. */
export function startInstall() {
  /** @type {Event & {prompt?: () => Promise<unknown>} | undefined} */
  let offer;
  addEventListener("beforeinstallprompt", (event) => (offer = event));
  addEventListener("appinstalled", () => show("installing", false));
  show("installing", isSecureContext && !isInstalled());

  const button = element("install", HTMLButtonElement);
  button.addEventListener("click", () => {
    const open = !offer && element("install-help", HTMLElement).hidden;
    show("install-help", open);
    button.ariaExpanded = String(open);
    // A prompt can be shown only once.
    void offer?.prompt?.();
    offer = undefined;
  });
}
