import { isIPv6, type AddressInfo } from 'node:net';
import type { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';
export const DEFAULT_PORT = 4173;

/** A wildcard listens on every address of these families, but is not itself an address that a browser can open. */
const WILDCARDS: Record<string, string[] | undefined> = { '0.0.0.0': ['IPv4'], '::': ['IPv4', 'IPv6'] };
/** An adapter gives itself such an address when no network assigns one. A browser cannot open the IPv6 kind at all. */
const LINK_LOCAL = /^(169\.254\.|fe80:)/i;
/** Adapters for containers, virtual machines and tunnels, which seldom lead to the classroom. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tailscale|wg)/i;

function networkAddresses(families: string[], adapters: ReturnType<typeof networkInterfaces>): string[] {
  const all = Object.entries(adapters)
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ internal, address }) => !internal && !LINK_LOCAL.test(address));
  return families.flatMap((wanted) =>
    all.filter(({ family }) => family === wanted).map(({ address }) => address),
  );
}

/** The URLs of a server that was asked to listen on `host`, the likeliest first. */
export function addressesOf(
  { address, port }: AddressInfo,
  host: string,
  adapters: typeof networkInterfaces,
): string[] {
  const families = WILDCARDS[address];
  const hosts = families ? networkAddresses(families, adapters()) : [host];
  if (hosts.length === 0) hosts.push(LOOPBACK);
  return hosts.map((each) => `http://${isIPv6(each) ? `[${each}]` : each}:${port}/`);
}
