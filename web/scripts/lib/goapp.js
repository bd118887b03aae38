// go-app expects to own the page. These steps let it own one element instead.

/** Call just before go-app starts. Package app undoes the rest once it has mounted. */
export function prepareForGoApp() {
  // It mounts in place of the body's first child, wherever that is moved later.
  const root = document.createElement("div");
  document.body.prepend(root);

  // It crashes on a fragment with a broken escape, such as #100%.
  const repaired = location.hash.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (repaired !== location.hash) history.replaceState(history.state, "", repaired);

  // It stops handling events if reading localStorage throws. This stand-in
  // is empty and refuses writes, so the draft still reports itself unsaved.
  try {
    void localStorage.length;
  } catch (error) {
    const refuse = () => {
      throw error;
    };
    const empty = { length: 0, key: () => null, getItem: () => null, setItem: refuse, removeItem: refuse };
    Object.defineProperty(window, "localStorage", { value: empty });
  }
}
