import { inflateSync } from 'node:zlib'

/** Reads an RGBA PNG's size, and its top left pixel, which every filter leaves as it is. */
export function readPng(bytes: Buffer) {
  if (bytes.toString('latin1', 1, 4) !== 'PNG') throw new Error('Not a PNG')
  const data = []
  for (let at = 8; at < bytes.length; at += bytes.readUInt32BE(at) + 12) {
    if (bytes.toString('latin1', at + 4, at + 8) === 'IDAT')
      data.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)))
  }
  const corner = [...inflateSync(Buffer.concat(data)).subarray(1, 5)]
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20), corner }
}
