import { expect, test } from 'vitest';
import { addressesOf } from '../../src/cli/addresses';

const on = (address, internal = false) => ({
  address,
  internal,
  family: address.includes(':') ? 'IPv6' : 'IPv4',
});
const UNPLUGGED = { lo: [on('127.0.0.1', true), on('::1', true)], eth0: [on('169.254.3.4'), on('fe80::1')] };
const LAPTOP = {
  ...UNPLUGGED,
  docker0: [on('172.17.0.1')],
  'vEthernet (WSL)': [on('172.20.0.1')],
  'Wi-Fi': [on('2001:db8::7'), on('192.0.2.7'), on('fe80::7')],
};
const IPV4 = ['192.0.2.7', '172.17.0.1', '172.20.0.1'];

test.each([
  ['0.0.0.0', '0.0.0.0', LAPTOP, IPV4],
  ['0', '0.0.0.0', LAPTOP, IPV4],
  ['::', '::', LAPTOP, [...IPV4, '[2001:db8::7]']],
  ['0.0.0.0', '0.0.0.0', UNPLUGGED, ['127.0.0.1']],
  ['127.0.0.1', '127.0.0.1', LAPTOP, ['127.0.0.1']],
  ['::1', '::1', LAPTOP, ['[::1]']],
  ['teacher.example', '192.0.2.7', LAPTOP, ['teacher.example']],
])('--host %s prints addresses that can be opened (%#)', (host, address, adapters, hosts) => {
  expect(addressesOf({ address, port: 4173 }, host, () => adapters)).toEqual(
    hosts.map((each) => `http://${each}:4173/`),
  );
});
