// Added to every page of the desk's copy of the site, where it runs before the page's own modules.
// Links to "today" have no date, so such a page takes the day that the editor was playing.
{
  const key = "threebythree-desk:day";
  const { dataset } = /** @type {HTMLElement} */ (document.getElementById("preview-today"));
  // A link that opens in a new tab has its referrer, but none of the old tab's storage.
  const playing = document.referrer.match(/\d{4}-\d\d-\d\d/)?.[0] ?? sessionStorage.getItem(key);
  if (!dataset.date && playing) {
    dataset.date = playing;
    const address = new URL(location.href);
    address.searchParams.set("date", playing);
    history.replaceState(null, "", address);
  }
  if (dataset.date) sessionStorage.setItem(key, dataset.date);
}
