{% raw %}
"use strict";(()=>{function e(){return JSON.parse(document.getElementById("stb-book")?.textContent??"null")}function t(){let[o]=performance.getEntriesByType("navigation");return o?.type??"navigate"}function n(){document.documentElement.style.display="none",location.replace(`${e()?.base}shutthebox/who?then=${encodeURIComponent(location.pathname+location.search)}`)}var r=t()==="navigate"&&document.referrer.startsWith(location.origin+e()?.base);t()==="reload"||r||e()?.is_just_through||n();addEventListener("pageshow",o=>o.persisted&&n());})();
{% endraw %}
