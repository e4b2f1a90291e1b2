// Stands in for a device's voice and its loudspeaker, and records what a child would hear.
window.said = [];
window.lit = [];
window.notes = 0;
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: !window.voiceIsRemote }];
speechSynthesis.speak = (utterance) => {
  utterance.onstart();
  said.push(utterance.text);
  lit.push(document.querySelector("[data-spoken]"));
  utterance.onend();
};
OscillatorNode.prototype.start = () => notes++;
OscillatorNode.prototype.stop = () => {};
