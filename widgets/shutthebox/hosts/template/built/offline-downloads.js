{% raw %}
"use strict";(()=>{document.addEventListener("click",async t=>{let e=t.target.closest("a[download]");if(!(e instanceof HTMLAnchorElement)||!navigator.serviceWorker?.controller)return;t.preventDefault();let n=await fetch(e.href).catch(()=>null);if(!n?.ok)return location.assign(e.href);let o=URL.createObjectURL(await n.blob());Object.assign(document.createElement("a"),{href:o,download:e.download}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4)});})();
{% endraw %}
