/** Has a form refuse a file that is too big, as the server would just close the connection. @param {HTMLInputElement | null} chooser */
export function refuseIfTooBig(chooser) {
  chooser?.addEventListener("change", () => {
    const isTooBig = (chooser.files?.[0]?.size ?? 0) > Number(chooser.dataset.mostMb) * 1e6;
    chooser.setCustomValidity(isTooBig ? (chooser.dataset.tooBig ?? "") : "");
    chooser.reportValidity();
  });
}
