export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // A component's class stands on most of its elements and in all of its rules.
    cssHash: ({ hash, filename }) => `s${hash(filename)}`,
  },
};
