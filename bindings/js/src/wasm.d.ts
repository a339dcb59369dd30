// build.js writes the module itself.
export const BASE64: string;
