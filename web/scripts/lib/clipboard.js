/**
 * Puts text on the clipboard, and returns whether that worked.
 * @param {string} text
 * @param {() => void} select selects the same text in the page
 */
export async function copyText(text, select) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard object, but the old command works.
    select();
    return document.execCommand("copy");
  }
}
