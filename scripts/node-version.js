/** Whether a version is in a range such as "^20.19 || >=22.12". It is needed before any package is installed. */
export function isInRange(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split('||').some((part) => {
    const [, sign, leastMajor, leastMinor] = /^(\^|>=)(\d+)\.(\d+)$/.exec(part.trim());
    return major === Number(leastMajor) ? minor >= Number(leastMinor) : sign === '>=' && major > leastMajor;
  });
}
