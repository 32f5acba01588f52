import iconv from 'iconv-lite'
import { expect, it } from 'vitest'
import { decodeText, EncodingError } from '../../../src/core/tables/encoding'
import { aboutFile } from '../../../src/core/problem'
import { openTable } from '../../../src/core/tables/open-table'

const table = (name) => `Name,HP\n${name},5\n`

it.each([
  ['Żołnierz', 'windows-1250'],
  ['Серый волк', 'windows-1251'],
  ['Café – ogre', 'windows-1252'],
  ['スライム', 'shift_jis'],
  ['史莱姆', 'gbk'],
  ['Kröte', 'cp850'],
])('asks for the encoding of %s in %s, then reads and writes it', (name, encoding) => {
  const bytes = iconv.encode(table(name), encoding)
  expect(() => aboutFile('a.csv', () => openTable(bytes, 'a.csv'))).toThrow(EncodingError)
  const file = decodeText(bytes, encoding)
  expect(file.text).toBe(table(name))
  const start = file.text.indexOf('5')
  expect(iconv.decode(file.splice([{ start, end: start + 1, text: '60' }]), encoding)).toContain(`${name},60`)
})

it.each(['utf-16le', 'utf-16be'])('reads %s with no byte order mark once it is named', (encoding) => {
  const bytes = iconv.encode(table('Wolf'), encoding)
  expect(() => openTable(bytes, 'a.csv')).toThrow('UTF-16')
  expect(openTable(bytes, 'a.csv', encoding).sheet('').rows[1].cells[0].text).toBe('Wolf')
})

it('trusts a byte order mark over the encoding that was named', () => {
  const bytes = iconv.encode(table('Żołnierz'), 'utf-8', { addBOM: true })
  expect(decodeText(bytes, 'windows-1250').text).toBe(table('Żołnierz'))
})

it('fails on bytes that the named encoding lacks, and keeps a replacement character that was typed', () => {
  expect(() => decodeText(iconv.encode(table('é'), 'latin1'), 'shift_jis')).toThrow('Line 2')
  expect(decodeText(Buffer.from(table('\ufffd'))).text).toBe(table('\ufffd'))
})
