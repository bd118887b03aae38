/**
 * Words each `time` element in the page's language. For Persian, Intl gives the
 * Solar Hijri date.
 * @param {Intl.DateTimeFormatOptions} options
 */
export function wordDates(options) {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, options);
  for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
}
