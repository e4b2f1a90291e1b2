/** Gives out and looks up a device's animals. As in nicknames.py, they are numbered once all are taken. */

/** @param {AnimalView[]} animals @param {string[]} taken */
export function freeAnimal(animals, taken) {
  for (let number = 1; animals.length; number++) {
    const free = animals.map(({ value }) => (number > 1 ? `${value} ${number}` : value)).filter((one) => !taken.includes(one));
    if (free.length) return free[Math.floor(Math.random() * free.length)];
  }
  return "";
}

/** Finds an animal's picture, and its nickname in the page's language. @param {AnimalView[]} animals @param {string} animal */
export function lookOf(animals, animal) {
  const [, plain, number] = /(.*?)( \d+|)$/s.exec(animal) ?? [];
  const { picture = "🐾", nickname = plain } = animals.find(({ value }) => value === plain) ?? {};
  return { picture: picture + number.trim(), nickname: nickname + number };
}
