// Node finds this folder's packages only from inside it, so the tests import them from here.

export { ESLint } from "eslint";
export { parseHTML } from "linkedom";
