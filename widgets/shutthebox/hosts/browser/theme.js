// Marks the body as JupyterLab does: from ?theme=dark or ?theme=light, or else as the device is set.
{
  const deviceIsDark = matchMedia("screen and (prefers-color-scheme: dark)");
  const follow = () => {
    const asked = /dark|light/i.exec(new URLSearchParams(location.search).get("theme") ?? "");
    const dark = asked ? asked[0].toLowerCase() === "dark" : deviceIsDark.matches;
    document.body.dataset.jpThemeLight = String(!dark);
    // Jupyter's dark colours are fetched only by a device that wants them.
    const sheet = document.getElementById("jp-dark");
    sheet?.setAttribute("media", dark ? "screen" : "not all");
    if (dark) sheet?.setAttribute("href", sheet.dataset.href ?? "");
  };
  deviceIsDark.addEventListener("change", follow);
  follow();
}
