{% raw %}
"use strict";(()=>{function o(){let[e]=performance.getEntriesByType("navigation");return e?.type??"navigate"}function t(){document.documentElement.style.display="none",location.replace(`/shutthebox/who?then=${encodeURIComponent(location.pathname+location.search)}`)}function n(){return JSON.parse(document.getElementById("stb-book")?.textContent??"null")}var r=o()==="navigate"&&document.referrer.startsWith(`${location.origin}/`);o()==="reload"||r||n()?.is_just_through||t();addEventListener("pageshow",e=>e.persisted&&t());})();
{% endraw %}
