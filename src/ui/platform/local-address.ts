/** Names for "this computer". A server listens on 0.0.0.0 or :: to let others in, but nobody else can open those. */
const OWN_HOST = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether a link to this page would be of no use on another device. */
export function opensOnlyHere({ protocol, hostname }: Pick<URL, 'protocol' | 'hostname'>): boolean {
  return !/^https?:$/.test(protocol) || OWN_HOST.test(hostname);
}
