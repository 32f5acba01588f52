/**
 * Reads the parts of a zip archive a piece at a time. fflate's own `unzipSync` trusts the sizes that an
 * archive declares and cannot be stopped, so a crafted or merely huge workbook would run for minutes.
 */
import { Inflate } from 'fflate'
import { InputError } from '../../problem'
import { concatBytes } from '../encoding'
import { checkUnpackedSize } from '../limits'

export interface ZipEntry {
  readonly packed: Uint8Array
  readonly isDeflated: boolean
  readonly size: number
}

const END_OF_DIRECTORY = 0x06054b50
const DIRECTORY_ENTRY = 0x02014b50
const SEE_ZIP64 = 0xffffffff
const PIECE_BYTES = 16_384

export function damagedWorkbook(): InputError {
  return new InputError(
    'The workbook is damaged or incomplete. Open it in a spreadsheet and save it as .xlsx.',
  )
}

export function readDirectory(bytes: Uint8Array): Map<string, ZipEntry> {
  try {
    const entries = new Map(directoryEntries(bytes))
    checkUnpackedSize([...entries.values()].reduce((total, { size }) => total + size, 0))
    return entries
  } catch (error) {
    throw error instanceof RangeError ? damagedWorkbook() : error
  }
}

function* directoryEntries(bytes: Uint8Array): Generator<[string, ZipEntry]> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const u16 = (at: number): number => view.getUint16(at, true)
  const u32 = (at: number): number => view.getUint32(at, true)
  const u64 = (at: number): number => Number(view.getBigUint64(at, true))

  let end = bytes.length - 22
  while (u32(end) !== END_OF_DIRECTORY) end--
  let at = u32(end + 16) === SEE_ZIP64 ? u64(u64(end - 12) + 48) : u32(end + 16)
  while (u32(at) === DIRECTORY_ENTRY) {
    const nameEnd = at + 46 + u16(at + 28)
    const extraEnd = nameEnd + u16(at + 30)
    let zip64 = nameEnd
    while (zip64 < extraEnd && u16(zip64) !== 1) zip64 += 4 + u16(zip64 + 2)
    let wideFields = 0
    const [size, packedSize, header] = [24, 20, 42].map((field) =>
      u32(at + field) === SEE_ZIP64 ? u64(zip64 + 4 + 8 * wideFields++) : u32(at + field),
    )
    const start = header + 30 + u16(header + 26) + u16(header + 28)
    const name = new TextDecoder().decode(bytes.subarray(at + 46, nameEnd))
    yield [name, { size, isDeflated: u16(at + 10) !== 0, packed: bytes.subarray(start, start + packedSize) }]
    at = extraEnd + u16(at + 32)
  }
}

export function* unpackPieces({ packed, isDeflated, size }: ZipEntry): Generator<Uint8Array> {
  const pieces: Uint8Array[] = []
  const inflater = new Inflate((piece) => void pieces.push(piece))
  let total = 0
  for (let start = 0; start < packed.length; start += PIECE_BYTES) {
    const piece = packed.subarray(start, start + PIECE_BYTES)
    try {
      if (isDeflated) inflater.push(piece, start + PIECE_BYTES >= packed.length)
      else pieces.push(piece)
    } catch {
      throw damagedWorkbook()
    }
    for (const unpacked of pieces.splice(0)) {
      total += unpacked.length
      if (total > size) throw damagedWorkbook()
      yield unpacked
    }
  }
  if (total < size) throw damagedWorkbook()
}

export function unpack(entry: ZipEntry): Uint8Array {
  return concatBytes([...unpackPieces(entry)])
}
