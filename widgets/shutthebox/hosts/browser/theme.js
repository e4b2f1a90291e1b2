// Sets the theme from ?theme=dark or ?theme=light, or else from the device. It uses JupyterLab's own attribute.
{
  const deviceIsDark = matchMedia("screen and (prefers-color-scheme: dark)");
  const applyTheme = () => {
    const asked = /dark|light/i.exec(new URLSearchParams(location.search).get("theme") ?? "");
    const dark = asked ? asked[0].toLowerCase() === "dark" : deviceIsDark.matches;
    document.body.dataset.jpThemeLight = String(!dark);
    // Jupyter's dark colours are fetched only by a device that wants them.
    const darkStyles = document.getElementById("jp-dark");
    darkStyles?.setAttribute("media", dark ? "screen" : "not all");
    if (dark) darkStyles?.setAttribute("href", darkStyles.dataset.href ?? "");
  };
  deviceIsDark.addEventListener("change", applyTheme);
  applyTheme();
}
