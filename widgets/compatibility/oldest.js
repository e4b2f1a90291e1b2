/** The oldest browsers that docs/teachers/browsers.md promises, under MDN's names for them. */
export const OLDEST = { safari: "15.4", safari_ios: "15.4", chrome: "105", chrome_android: "105", edge: "105", firefox: "121" };
