// Takes the place of the `punycode.js` package in the page, since a browser encodes a link's host name itself.
const unchanged = (hostName: string): string => hostName;

export default { toASCII: unchanged, toUnicode: unchanged };
