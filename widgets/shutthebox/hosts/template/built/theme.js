{% raw %}
"use strict";(()=>{{let a=matchMedia("screen and (prefers-color-scheme: dark)"),r=()=>{let s=/dark|light/i.exec(new URLSearchParams(location.search).get("theme")??""),e=s?s[0].toLowerCase()==="dark":a.matches;document.body.dataset.jpThemeLight=String(!e);let t=document.getElementById("jp-dark");t?.setAttribute("media",e?"screen":"not all"),e&&t?.setAttribute("href",t.dataset.href??"")};a.addEventListener("change",r),r()}})();
{% endraw %}
