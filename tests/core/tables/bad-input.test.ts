import fc from 'fast-check'
import { unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { InputError } from '../../../src/core/problem'
import { resolveProject } from '../../../src/core/project/resolve'
import { parseMapping } from '../../../src/core/tables/mapping'
import { edited, EMPTY, importInto, STUDIO, workbookOf, writeBack } from './support'

const MEGABYTE = 1024 * 1024
const SAMPLES = {
  'table.csv': 'Name;Tier;HP;AC;Dmg;Tags\nWolf;1;1.200;+2;"2d6 + 3";a, b\nRat;2;8;0,5;4–9;\n',
  'table.json':
    '{"monsters":[{"id":"wolf","hp":55,"damage":{"min":4,"max":9},"tags":["a"]},{"id":"rat","hp":8,"dmg":"1d4"}]}',
}
const PIECES = [
  '"',
  ',',
  ';',
  '\t',
  '\n',
  '\r',
  '\0',
  '{',
  '}',
  '[',
  ']',
  ':',
  '<',
  '>',
  '/',
  '&#x110000;',
  '-',
  '%',
  '9 ^ 9 ^ 9',
  '1e999',
  '99999999',
  '__proto__',
  'null',
  '\ufeff',
  '\ud800',
  '',
]
const mutations = fc.array(fc.tuple(fc.nat(100_000), fc.nat(6), fc.constantFrom(...PIECES)), {
  minLength: 1,
  maxLength: 4,
})

function mutate(text, changes) {
  return changes.reduce((result, [at, length, piece]) => {
    const start = at % (result.length + 1)
    return result.slice(0, start) + piece + result.slice(start + length)
  }, text)
}

/** Either a clear error, or a project with no error in it, which can then be tuned and written back. */
function expectSound(bytes, name) {
  try {
    const { document } = importInto(EMPTY, bytes, {}, name)
    expect(resolveProject(document).problems.filter(({ severity }) => severity === 'error')).toEqual([])
    if (!document.enemies) return
    const { changes, skipped, ...written } = writeBack(
      edited(document, ['enemies', 0, 'health'], 4321),
      bytes,
      {},
      name,
    )
    expect([...changes, ...skipped].map(({ field }) => field)).toEqual(['health'])
    if (changes.length > 0)
      expect(importInto(EMPTY, written.bytes, {}, name).document.enemies[0].health).toBe(4321)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    expect(error.message).toContain(name)
    if (!name.endsWith('.xlsx')) expect(error.message).not.toContain('read back')
  }
}

describe('fuzzing', () => {
  const settings = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 150) }

  it.each(Object.entries(SAMPLES))('survives damaged text in %s', (name, text) => {
    fc.assert(
      fc.property(mutations, (changes) => expectSound(mutate(text, changes), name)),
      settings,
    )
  })

  it('survives damaged XML in a workbook', () => {
    const parts = unzipSync(STUDIO)
    const names = fc.constantFrom(
      'xl/worksheets/sheet2.xml',
      'xl/sharedStrings.xml',
      'xl/workbook.xml',
      'xl/styles.xml',
    )
    fc.assert(
      fc.property(names, mutations, (name, changes) => {
        const part = Buffer.from(mutate(Buffer.from(parts[name]).toString(), changes))
        expectSound(zipSync({ ...parts, [name]: part }, { level: 0 }), 'studio.xlsx')
      }),
      settings,
    )
  })

  it('survives a damaged archive, and plain noise', () => {
    const damaged = fc
      .tuple(fc.nat(STUDIO.length - 1), fc.nat(255))
      .map(([at, byte]) => Uint8Array.from(STUDIO).with(at, byte))
    const cut = fc.nat(STUDIO.length).map((length) => STUDIO.subarray(0, length))
    fc.assert(
      fc.property(fc.oneof(damaged, cut, fc.uint8Array()), (bytes) => expectSound(bytes, 'studio.xlsx')),
      settings,
    )
  })
})

describe('limits', () => {
  const rows = (count) =>
    `id,HP,Dmg\n${Array.from({ length: count }, (_, index) => `e${index},5,1\n`).join('')}`

  function declaring(size, workbook) {
    const bytes = Buffer.from(workbook)
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24)
    return bytes
  }

  it.each([
    ['a file over 50 MB', () => Buffer.alloc(50 * MEGABYTE + 1, 'a'), '50 MB'],
    ['a workbook that unpacks to over 200 MB', () => declaring(201 * MEGABYTE, workbookOf('')), '200 MB'],
    [
      'a workbook that is larger than it says',
      () => declaring(100, workbookOf(' '.repeat(MEGABYTE))),
      'damaged',
    ],
    ['20,001 rows of CSV', () => rows(20_001), '20,000 rows'],
    ['too many rows of JSON', () => `[${'{"id":1},'.repeat(20_001)}]`, '20,000 rows'],
    ['too many rows of XLSX', () => workbookOf('<row><c><v>1</v></c></row>'.repeat(21_000)), '20,000 rows'],
    [
      'too many cells',
      () =>
        `id,${Array.from({ length: 200 }, (_, index) => `stats.s${index}`).join()}\n${'a\n'.repeat(10_000)}`,
      '2,000,000 cells',
    ],
    ['too many columns', () => 'a,'.repeat(1001), '1,000 columns'],
    ['JSON nested without end', () => '['.repeat(100_000), '64 deep'],
  ])('refuses %s', (_, contents, limit) => {
    expect(() => importInto(EMPTY, contents())).toThrow(limit)
  })

  it('takes 20,000 rows, but no more in the list', () => {
    const { document } = importInto(EMPTY, rows(20_000))
    expect(document.enemies).toHaveLength(20_000)
    expect(() => importInto(document, 'id,HP,Dmg\nlast,5,1\n')).toThrow('20,000 rows')
  })
})

it('names the fault of a damaged link', () => {
  const [link] = importInto(EMPTY, SAMPLES['table.csv']).document.imports
  expect(parseMapping(link, 'a.link.json')).toEqual(link)
  const damaged = edited(link, ['columns', 0, 'as'], '__proto__')
  expect(() => parseMapping(damaged, 'a.link.json')).toThrow('a.link.json, columns')
})
