/** Whether a host name or an address means "this computer", and so leads any other device to itself. */
export function isLocalName(host: string): boolean {
  return /^((.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/i.test(host);
}
