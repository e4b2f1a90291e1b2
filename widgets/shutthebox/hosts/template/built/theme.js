{% raw %}
"use strict";(()=>{{let e=matchMedia("screen and (prefers-color-scheme: dark)"),t=()=>{let a=/dark|light/i.exec(new URLSearchParams(location.search).get("theme")??""),c=a?a[0].toLowerCase()==="dark":e.matches;document.body.dataset.jpThemeLight=String(!c),document.getElementById("jp-dark")?.setAttribute("media",c?"screen":"not all")};e.addEventListener("change",t),t()}})();
{% endraw %}
