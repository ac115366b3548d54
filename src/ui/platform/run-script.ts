/** Runs a classic script, and gives the global of that name, if it has set one. */
export function runScript<Value>(src: string, name: string): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.onload = script.onerror = () => {
      script.remove();
      resolve(Reflect.get(window, name));
    };
    document.head.append(script);
  });
}
