{% raw %}
"use strict";(()=>{var t=-1/0;for(let e of["submit","stb-reloading"])addEventListener(e,()=>t=performance.now());addEventListener("beforeunload",e=>{let n=document.body.matches("[data-alive]:not([data-nobody])"),o=document.querySelector(".stb-lost:not([hidden])");n&&!o&&performance.now()-t>1e3&&e.preventDefault()});})();
{% endraw %}
